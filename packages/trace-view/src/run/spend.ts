import { type Charge, toNanos } from "@ain/spec/model";
import type { Call } from "./calls.js";
import { entryOf } from "./lookup.js";

export class Spend {
  calls = 0;
  inputTokens = 0;
  outputTokens = 0;
  nanos = 0;
  /** The part of `nanos` that was booked at a reservation. */
  estimatedNanos = 0;

  add(call: Call): void {
    this.calls++;
    for (const { outcome } of call.attempts) if (outcome) this.#book(outcome);
  }

  #book({ usage, usd = 0, estimated }: Charge): void {
    this.inputTokens += usage?.input_tokens ?? 0;
    this.outputTokens += usage?.output_tokens ?? 0;
    this.nanos += toNanos(usd);
    if (estimated) this.estimatedNanos += toNanos(usd);
  }
}

/** The dearest comes first. */
export function spendBy(calls: Iterable<Call>, keyOf: (call: Call) => string): Map<string, Spend> {
  const groups = new Map<string, Spend>();
  for (const call of calls) entryOf(groups, keyOf(call), () => new Spend()).add(call);
  return new Map([...groups].sort(([, a], [, b]) => b.nanos - a.nanos));
}
