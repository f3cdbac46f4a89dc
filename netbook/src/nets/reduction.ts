import { type NetProgram, Stepper } from "@ain/net";

/** A page gives up on a net at this many interactions. */
export const MOST_INTERACTIONS = 20_000;
/** A browser takes many seconds to lay out the whole text of a large net. */
const MOST_CHARACTERS = 2000;

/** Given how many pairs are active, each names those to fire in one round, one after the other. */
export const orders = {
  "Oldest pair first": (): number[] => [0],
  "Newest pair first": (active: number): number[] => [active - 1],
  "At random": (active: number): number[] => [Math.floor(Math.random() * active)],
  // New pairs join the end of the list, so this fires just those that were there at the start.
  "All pairs at once": (active: number): number[] => Array(active).fill(0),
};

export type Order = keyof typeof orders;

/** A net on its way to its normal form, which remembers the way. */
export class Reduction {
  readonly stepper: Stepper;
  readonly #program: NetProgram;
  readonly #fired: number[] = [];

  constructor(program: NetProgram) {
    this.#program = program;
    this.stepper = new Stepper(program);
  }

  get canGoOn(): boolean {
    return this.stepper.activePairs > 0 && this.stepper.interactions < MOST_INTERACTIONS;
  }

  fire(pairs: readonly number[]): void {
    for (const pair of pairs) {
      if (!this.canGoOn) return;
      this.stepper.step(pair);
      this.#fired.push(pair);
    }
  }

  round(order: Order): void {
    this.fire(orders[order](this.stepper.activePairs));
  }

  /** Takes rounds until the normal form, or the limit. Gives the number of pairs that were active before each. */
  finish(order: Order): number[] {
    const widths: number[] = [];
    while (this.canGoOn) {
      widths.push(this.stepper.activePairs);
      this.round(order);
    }
    return widths;
  }

  /** The net as it was after this many interactions. A rule cannot be undone, so the net is reduced afresh. */
  after(interactions: number): Reduction {
    const earlier = new Reduction(this.#program);
    earlier.fire(this.#fired.slice(0, interactions));
    return earlier;
  }

  text(): string {
    const text = this.stepper.text();
    return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  }
}

export interface Comparison {
  readonly order: Order;
  readonly widths: readonly number[];
  readonly interactions: number;
  /** Absent if the net reached the limit. */
  readonly normalForm?: string;
}

export function compareOrders(program: NetProgram): Comparison[] {
  return (Object.keys(orders) as Order[]).map((order) => {
    const reduction = new Reduction(program);
    const widths = reduction.finish(order);
    const { interactions, activePairs } = reduction.stepper;
    return { order, widths, interactions, normalForm: activePairs ? undefined : reduction.text() };
  });
}
