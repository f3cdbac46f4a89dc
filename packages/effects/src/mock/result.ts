import { canonicalJson, type EffectCall, isRecord, type Json, type Outcome } from "@ain/spec/model";
import { Dice } from "./dice.js";
import { sample } from "./sample.js";

export interface MockResult {
  readonly outcome: Outcome;
  /** Virtual time: it orders the results, and nobody waits for it. */
  readonly latency_ms: number;
}

export function mockWith(call: EffectCall, make: (dice: Dice) => Json): MockResult {
  const dice = new Dice(call.effect, canonicalJson(call.request)).varied(call.variation);
  return { outcome: { value: make(dice) }, latency_ms: 5 };
}

/** A value of the declared type, or else some text. `wrap` makes a whole response of it, unless a body is expected. */
export function mockResult(call: EffectCall, wrap = (text: string): Json => text): MockResult {
  return mockWith(call, (dice) => {
    if (call.result_schema) return sample(call.result_schema, dice);
    const text = dice.literalText() ?? `mock ${call.effect} ${dice.mark()}`;
    return isRecord(call.request) && call.request.expect ? text : wrap(text);
  });
}
