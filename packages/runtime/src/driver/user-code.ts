/** What the kinds, handlers and askers that a user writes are given. */
import type { Question } from "@ain/spec/model";

// biome-ignore lint/suspicious/noExplicitAny: a flow's values have no TypeScript type until `ain flow types` gives them one
export type Untyped = any;

/** What `ctx.port` returns. Return it from the kind. */
export interface PortAnswer<Port extends string = string, Value = unknown> {
  readonly port: Port;
  readonly value: Value;
}

export interface KindContext<State = Untyped> {
  /** Outlives the message. It starts as `{}`, and is committed when the kind answers. */
  state: State;
  /** The agent's arguments, evaluated for this message. */
  readonly args: Untyped;
  /** Aborts when the answer is no longer wanted. */
  readonly signal: AbortSignal;
  /** Performs an effect. On resume the kind runs again, and gets the recorded results. */
  perform(effect: string, args?: unknown): Promise<Untyped>;
  port<Port extends string, Value>(name: Port, value: Value): PortAnswer<Port, Value>;
}

/** The message is frozen. The value returned goes to port `out`, unless it comes from `ctx.port`. */
export type Kind = (msg: Untyped, ctx: KindContext) => unknown;

export interface EffectContext {
  readonly signal: AbortSignal;
  /** The idempotency key: the same on every attempt. */
  readonly key: string;
  readonly attempt: number;
  /** Says what this attempt cost, in USD, where that is less than the declared `cost`. Reports add up. */
  reportCost(usd: number): void;
}

export type EffectHandler = (args: Untyped, context: EffectContext) => unknown;

/** A handler with a schema: an AI SDK `tool(...)`, or a function beside a Standard Schema such as Zod's. */
export interface Tool<Args = Untyped, Result = unknown> {
  readonly description?: string;
  readonly inputSchema: object;
  readonly outputSchema?: object;
  /**
   * Gets what the schema made of the arguments, and an `EffectContext` that also has the AI SDK's `toolCallId` and
   * `abortSignal`. Of an async iterable, the last value is the result. It is optional only because the SDK's is.
   */
  readonly execute?: (args: Args, context: Untyped) => Result | PromiseLike<Result> | AsyncIterable<Result>;
}

/** Asks a person. `problem` says why the previous answer was refused. */
export type Asker = (
  question: Question,
  context: { signal: AbortSignal; problem?: string },
) => Promise<unknown>;
