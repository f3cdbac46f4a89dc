import { costOfOutcome, type ReservedCall } from "@ain/runtime/host";
import { type Ledger, type Outcome, toUsd } from "@ain/spec/model";
import { Spending } from "../results/tally.js";

const nothing: Ledger = { input_tokens: 0, output_tokens: 0, usd: 0, effects: 0, steps: 0 };

/** What this command really spends. A run's own ledger counts its reused calls too. */
export class Meter {
  readonly calls = { made: 0, reused: 0, mock: 0 };
  readonly #spending = new Spending();

  /** What it books goes to `whole` too. */
  constructor(private readonly whole?: Meter) {}

  get ledger(): Ledger {
    return this.#spending.ledger;
  }

  book(call: ReservedCall, outcome: Outcome): void {
    const { nanos, usage, estimated } = costOfOutcome(call, outcome);
    this.calls.made++;
    this.#add({
      ...nothing,
      input_tokens: usage?.input_tokens ?? 0,
      output_tokens: usage?.output_tokens ?? 0,
      usd: toUsd(nanos),
      effects: 1,
      estimated_usd: estimated ? toUsd(nanos) : 0,
      unpriced_calls: usage && call.reservation?.rates === null ? 1 : 0,
    });
  }

  countSteps(steps: number): void {
    this.#add({ ...nothing, steps });
  }

  #add(ledger: Ledger): void {
    this.#spending.add(ledger);
    if (this.whole) this.whole.#add(ledger);
  }
}
