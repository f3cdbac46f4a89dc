import type { Path } from "../checker/report.js";

/** One reason why a figure has no upper bound. */
export interface Opening {
  readonly cause: "loop" | "list" | "text" | "kind" | "model" | "argument";
  readonly message: string;
  readonly fix: string;
  /** The part of the spec, as in a `Problem`. */
  readonly path: Path;
}

/** An upper bound, or the reasons why there is none. */
export type Amount = number | readonly Opening[];

const keptOpenings = 16;

function reasons(first: Amount, second: Amount): Amount {
  if (typeof first === "number" || first === second) return second;
  if (typeof second === "number" || first.length >= keptOpenings) return first;
  const fresh = second.filter(({ message }) => !first.some((known) => known.message === message));
  return fresh.length > 0 ? [...first, ...fresh] : first;
}

export function plus(...amounts: readonly Amount[]): Amount {
  return amounts.reduce(
    (a, b) => (typeof a === "number" && typeof b === "number" ? a + b : reasons(a, b)),
    0,
  );
}

export function times(a: Amount, b: Amount): Amount {
  if (a === 0 || b === 0) return 0;
  return typeof a === "number" && typeof b === "number" ? a * b : reasons(a, b);
}

export function larger(a: Amount, b: Amount): Amount {
  return typeof a === "number" && typeof b === "number" ? Math.max(a, b) : reasons(a, b);
}

/** The tighter of two bounds on one thing. `Infinity` is no bound. */
export function atMost(a: Amount, b: Amount): Amount {
  if (typeof b !== "number" || b === Infinity) return a;
  return typeof a === "number" ? Math.min(a, b) : b;
}

export function mapped(amount: Amount, change: (bound: number) => number): Amount {
  return typeof amount === "number" ? change(amount) : amount;
}
