/** The limits of a batch's total budget, as lines of whole numbers, and what they mean to the main thread. */
import { ainError, type Budget, type RunError, toUsd } from "@ain/spec/model";
import { limitsOf } from "../engine/budget/limits.js";
import { type Amounts, at, type SharedLimits } from "./shared-limits.js";

export interface Line {
  /** As `--budget` names it. */
  readonly field: string;
  readonly limit: number;
  readonly unit: "nanos" | "tokens" | "calls";
  /** The one effect that it counts. */
  readonly effect?: string;
}

export type Spend = Readonly<Record<Line["unit"], number>>;

/** Marks the errors that come from the total, and not from a row's own budget. */
export const TOTAL_BUDGET = "batch_budget";

/** Before any row has ended, a whole row is taken to need this many times what one has needed so far. */
const CAUTION = 16;

export function linesOf(budget: Budget | undefined): Line[] {
  const { nanos, tokens, effects } = limitsOf(budget);
  const lines = [
    { field: "usd", limit: nanos, unit: "nanos" },
    { field: "tokens", limit: tokens, unit: "tokens" },
    ...effects.flatMap(({ name, nanos, calls }) => [
      { field: `${name}.usd`, limit: nanos, unit: "nanos", effect: name },
      { field: `${name}.calls`, limit: calls, unit: "calls", effect: name },
    ]),
  ];
  return lines.filter((line): line is Line => line.limit !== undefined);
}

export function amountsOf(lines: readonly Line[], effect: string | undefined, spend: Spend): number[] {
  return lines.map((line) => (line.effect === undefined || line.effect === effect ? spend[line.unit] : 0));
}

export function outOfBudget(lines: readonly Line[], limits: SharedLimits, index: number): RunError {
  const { field, limit, unit } = lines[index] as Line;
  const show = (amount: number): number => (unit === "nanos" ? toUsd(amount) : amount);
  const spent = limit - at(limits.left(), index);
  const message = `BudgetExceeded: the batch's budget has ${field} ${show(limit)}; ${show(spent)} is spent, and the next call does not fit`;
  return {
    ...ainError("budget_exceeded", message, { fix: "Run the batch again with a larger budget." }).toJSON(),
    reason: TOTAL_BUDGET,
    budget: { limit: field, value: show(limit), needed: show(spent + at(limits.peaks(), index)) },
  };
}

/**
 * How many rows may be in flight. The budget holds without this, but it would be spent on the first calls of
 * many rows, and finish none of them.
 */
export function affordableRows(limits: SharedLimits, hasSeenWholeRow: boolean): number {
  if (limits.refusedLine !== undefined) return Infinity;
  const left: Amounts = limits.left();
  const fitting = limits.peaks().flatMap((peak, line) => (peak > 0 ? at(left, line) / peak : []));
  if (!hasSeenWholeRow && fitting.length === 0) return 1;
  return Math.max(1, Math.floor(Math.min(...fitting) / (hasSeenWholeRow ? 1 : CAUTION)));
}
