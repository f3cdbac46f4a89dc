import type { EffectCall, Json, JsonObject, ModelRequest, Type } from "@ain/spec/model";
import type { MockResult } from "../mock/result.js";

export interface EffectDescriptor {
  /** The request for an input that a model or a TypeScript kind gives, which is data throughout. */
  request(input: Json): Json;
  /** The request for arguments that the flow writes. Only an effect that has this can be given secrets. */
  fromArguments?(args: JsonObject): JsonObject;
  /** Whether the receiver could take one of the request's `args` for an option. */
  readsOptions?(request: JsonObject): boolean;
  /** How it is offered to a model as a tool. */
  readonly tool?: { readonly description: string; readonly input: Type };
  /** Whether it is safe to send again. A declaration can say that it is, with `idempotent`. */
  isRepeatable(request: Json): boolean;
  /** The model call that it is reserved and booked as. Without this, a call reserves its declared `cost`. */
  pricedAs?(request: Json): ModelRequest;
  /** It reserves nothing, needs no handler, and goes on while no process has the run. */
  readonly waits?: boolean;
  /** What the operator must allow, as far as the arguments tell before the run. */
  permissions(args: KnownArguments): readonly Permission[];
  /** An offline answer, which is a pure function of the call. */
  mock(call: EffectCall): MockResult;
}

export interface KnownArguments {
  has(name: string): boolean;
  /** The strings that an argument may be or list, with `undefined` for one that data decides. */
  choices(name: string): readonly (string | undefined)[];
  /** The origin of a URL, unless data decides it. */
  origin(name: string): string | undefined;
}

export interface Permission {
  /** `handler` is a function that the caller supplies. */
  readonly to: "model" | "search" | "network" | "command" | "module" | "handler";
  /** The model, origin, command or file. It is absent if data decides it. */
  readonly target?: string;
  /** The flow states the model's price. */
  readonly priced?: boolean;
  /** The command only prints its arguments. */
  readonly harmless?: boolean;
}
