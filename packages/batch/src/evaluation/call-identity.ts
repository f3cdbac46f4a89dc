/** What makes two calls of a flow the same call, and which of its calls are writes. */
import { hash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createOutside, type Outside } from "@ain/effects";
import { descriptors } from "@ain/effects/descriptors";
import type { HostOptions } from "@ain/runtime";
import { essenceOf } from "@ain/runtime/host";
import {
  canonicalJson,
  constantValue,
  type EffectCall,
  type FlowSpec,
  fieldOf,
  type Json,
  type JsonObject,
  type ModelRequest,
} from "@ain/spec/model";

export const digestOf = (...parts: readonly unknown[]): string =>
  hash("sha256", canonicalJson(JSON.parse(JSON.stringify(parts))), "base64url");

export class CallIdentity {
  readonly #outside: Outside;
  readonly #files = new Map<string, string>();

  constructor(
    private readonly spec: FlowSpec,
    private readonly options: HostOptions,
    private readonly allowWrites: readonly string[],
  ) {
    this.#outside = createOutside(options);
  }

  /** An `idempotent` effect is safe to repeat, and may change the world all the same. */
  isWrite({ via, request }: EffectCall): boolean {
    const { waits, isRepeatable } = descriptors[via];
    const onlyPrints = via === "shell" && ["echo", "printf"].includes(String((request as JsonObject).cmd));
    return !waits && !onlyPrints && !isRepeatable(request);
  }

  isAllowed(call: EffectCall): boolean {
    return this.allowWrites.includes(call.effect) || this.allowWrites.includes(nameOf(call));
  }

  /** A mock's digest is never a real call's, nor is one server's another's. */
  digest(call: EffectCall, isMock: boolean): string {
    const { effect, via, for_model, result_schema } = call;
    const source = isMock ? ["mock", result_schema] : ["real", this.#sourceOf(call)];
    return digestOf(effect, via, for_model, source, this.#essenceOf(call));
  }

  #sourceOf(call: EffectCall): string {
    const handler = fieldOf(this.options.effects, call.effect);
    if (handler) return String(typeof handler === "function" ? handler : handler.execute);
    if (call.via !== "module") return this.#outside.destinationOf(call);
    const declared = this.spec.effects?.find(({ name }) => name === call.effect);
    return this.#fileDigest(String(constantValue(declared?.args?.path, this.spec)));
  }

  /** Without what is never sent, and with the content of the files that it names. */
  #essenceOf({ effect, via, request }: EffectCall): unknown {
    if (via !== "llm") return essenceOf(effect, request);
    const { alias: _alias, price: _price, retries: _retries, ...sent } = request as unknown as ModelRequest;
    const files = sent.messages.flatMap((message) => (message.role === "user" && message.files) || []);
    return [sent, files.map((file) => this.#fileDigest(file))];
  }

  /** Empty for a URL, and for whatever else is no file that can be read. */
  #fileDigest(name: string): string {
    const path = resolve(this.options.baseDir ?? ".", name);
    try {
      const digest =
        this.#files.get(path) ?? (statSync(path).isFile() ? hash("sha256", readFileSync(path)) : "");
      this.#files.set(path, digest);
      return digest;
    } catch {
      return "";
    }
  }
}

/** As `allowWrites` names it. */
export function nameOf({
  effect,
  via,
  request,
}: Pick<EffectCall, "effect" | "via"> & { request: Json }): string {
  return via === "mcp" ? `${effect}.${(request as JsonObject).tool}` : effect;
}
