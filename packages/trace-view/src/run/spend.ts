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
  /** Attempts at a model of unknown price, which `nanos` leaves out. */
  unpricedCalls = 0;

  add(call: Call): this {
    if (call.isCounted) this.calls++;
    for (const { outcome } of call.attempts) if (outcome) this.book(outcome);
    return this;
  }

  book({ usage, usd = 0, estimated, unpriced }: Charge): this {
    this.inputTokens += usage?.input_tokens ?? 0;
    this.outputTokens += usage?.output_tokens ?? 0;
    this.nanos += toNanos(usd);
    if (estimated) this.estimatedNanos += toNanos(usd);
    if (unpriced) this.unpricedCalls++;
    return this;
  }
}

export function spendOf(calls: Iterable<Call>, before?: Spend): Spend {
  const spend = Object.assign(new Spend(), before);
  for (const call of calls) spend.add(call);
  return spend;
}

export interface Group {
  readonly name: string;
  readonly calls: readonly Call[];
  readonly spend: Spend;
}

/** What has no price comes first, since it may be the dearest of all. */
function dearestFirst({ spend: a }: Group, { spend: b }: Group): number {
  return (
    Math.sign(b.unpricedCalls) - Math.sign(a.unpricedCalls) ||
    b.nanos - a.nanos ||
    b.inputTokens + b.outputTokens - a.inputTokens - a.outputTokens
  );
}

export function spendBy(calls: Iterable<Call>, keyOf: (call: Call) => string): Group[] {
  const groups = new Map<string, Call[]>();
  for (const call of calls) entryOf(groups, keyOf(call), () => []).push(call);
  return Array.from(groups, ([name, calls]) => ({ name, calls, spend: spendOf(calls) })).sort(dearestFirst);
}
