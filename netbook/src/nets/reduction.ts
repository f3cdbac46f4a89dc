import { type NetProgram, Stepper } from "@ain/net";

/** A page gives up on a net past this many interactions. */
export const MOST_INTERACTIONS = 20_000;

export const orders = {
  "Oldest pair first": (stepper: Stepper): void => stepper.step(0),
  "Newest pair first": (stepper: Stepper): void => stepper.step(stepper.activePairs - 1),
  "At random": (stepper: Stepper): void => stepper.step(Math.floor(Math.random() * stepper.activePairs)),
  "All pairs at once": (stepper: Stepper): void => {
    // New pairs join the end of the list, so this fires just those that were there at the start.
    for (let left = stepper.activePairs; left > 0; left--) stepper.step(0);
  },
};

export type Order = keyof typeof orders;

/** Takes rounds until the normal form, or the limit. Gives the number of pairs that were active before each. */
export function reduce(stepper: Stepper, order: Order): number[] {
  const widths: number[] = [];
  const limit = stepper.interactions + MOST_INTERACTIONS;
  while (stepper.activePairs > 0 && stepper.interactions < limit) {
    widths.push(stepper.activePairs);
    orders[order](stepper);
  }
  return widths;
}

export interface Comparison {
  readonly order: Order;
  readonly widths: readonly number[];
  readonly interactions: number;
  /** Absent if the net passed the limit. */
  readonly normalForm?: string;
}

export function compareOrders(program: NetProgram): Comparison[] {
  return (Object.keys(orders) as Order[]).map((order) => {
    const stepper = new Stepper(program);
    const widths = reduce(stepper, order);
    return {
      order,
      widths,
      interactions: stepper.interactions,
      normalForm: stepper.activePairs ? undefined : stepper.text(),
    };
  });
}
