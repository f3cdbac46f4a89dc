import type { EffectCall, EffectFailure, Json, Success, Via } from "@ain/spec/model";
import { onTestFinished } from "vitest";
import { type CallContext, createOutside, createRetryGate, type OutsideOptions } from "../src/index.js";

export function callOf(via: Via, request: object, more: Partial<EffectCall> = {}): EffectCall {
  const call = { id: "0/a:0", key: "run/0/a:0", effect: via, via, attempt: 1, repeatable: true };
  return { ...call, request: request as Json, ...more };
}

export function ask(model: string, more: object = {}) {
  return { model, messages: [{ role: "user", content: "Hello" }], max_tokens: 100, ...more };
}

/** Real handlers that see none of this process's variables, and share no Retry-After with other tests. */
export function handlers(options: OutsideOptions = {}) {
  const outside = createOutside({ realEffects: true, env: {}, retryGate: createRetryGate(), ...options });
  onTestFinished(() => outside.close());
  const perform = (via: Via, request: object, more: Partial<EffectCall & CallContext> = {}) => {
    const { signal = new AbortController().signal, onText, ...call } = more;
    const outcome = outside.perform(callOf(via, request, call), { signal, onText });
    return outcome as Promise<Partial<Success> & { error?: EffectFailure }>;
  };
  return { outside, perform };
}

export const secretAt = (path: (string | number)[], before = "", after = "") => [
  { path, parts: [before, { env: "TOKEN" }, after] },
];
