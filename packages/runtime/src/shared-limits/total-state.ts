/**
 * A batch's total budget, as it follows from its records. A hold counts only if it fits after the records before it,
 * so every reader agrees on who got the room, and nobody needs a lock that a dead process could keep.
 */
import { ainError, type Budget, type RunError, toUsd } from "@ain/spec/model";
import { type Cost, holdIn, settleIn, shortfallIn } from "../engine/budget/booking.js";
import { type Account, newAccount, tallyOf } from "../engine/state/account.js";
import type { Reservation } from "../engine/state/effect.js";
import { budgetOption, limitsOf } from "../engine/state/limits.js";

/** Marks the errors that come from the total, and not from a row's own budget. */
export const TOTAL_BUDGET = "batch_budget";

export interface Attempt {
  /** The name of its journal in the batch's folder. What a row with none spends counts until the batch runs again. */
  readonly row?: string | undefined;
  readonly id: string;
  readonly attempt: number;
}

export interface Hold extends Attempt {
  readonly type: "hold";
  readonly key: string;
  readonly effect: string;
  readonly reservation: Reservation;
  /** By limit: what its row has spent and holds, with this call. */
  readonly needed: readonly number[];
  /** It is settled in the same breath, as a mock's is. */
  readonly settled?: true;
}

export interface Spent {
  readonly effect: string;
  readonly cost: Cost;
  readonly calls: number;
}

export type TotalRecord =
  /** A run of the batch begins. `spent` is of earlier rows that have no journal. */
  | { readonly type: "open"; readonly budget: Budget; readonly spent: Cost }
  /** What the folder's journals had spent before there was a total. Only the first such record counts. */
  | { readonly type: "begin"; readonly budget: Budget; readonly spent: readonly Spent[] }
  | ({ readonly type: "wait" } & Attempt)
  | Hold
  /** `again` says that the effect may have another attempt, which is not another call. */
  | { readonly type: "settle"; readonly key: string; readonly cost: Cost; readonly again?: boolean }
  | { readonly type: "refuse"; readonly field: string; readonly needed: Hold["needed"] };

export interface Limit {
  /** As `--budget` names it. */
  readonly field: string;
  readonly limit: number;
  readonly spent: number;
  readonly held: number;
}

export function limitsIn(account: Account): Limit[] {
  const { nanos, tokens, effects } = account.limits;
  return [
    { field: "usd", limit: nanos, spent: account.nanos, held: account.heldNanos },
    { field: "tokens", limit: tokens, spent: account.tokens, held: account.heldTokens },
    ...effects.flatMap(({ name, ...limits }) => {
      const tally = tallyOf(account, name);
      return [
        { field: `${name}.usd`, limit: limits.nanos, spent: tally.nanos, held: tally.heldNanos },
        { field: `${name}.calls`, limit: limits.calls, spent: tally.calls, held: 0 },
      ];
    }),
  ].filter((each): each is Limit => each.limit !== undefined);
}

export function emptyAccount(limits = limitsOf(undefined)): Account {
  return newAccount(limits, undefined, "batch");
}

export function book(account: Account, effect: string, cost: Cost, calls: number): void {
  holdIn(account, effect, cost);
  settleIn(account, effect, cost, cost);
  tallyOf(account, effect).calls += calls;
}

const placeOf = ({ row, id }: Omit<Attempt, "attempt">): string => `${row} ${id}`;

export class TotalState {
  hasBegun = false;
  account = emptyAccount();
  readonly holds = new Map<string, Hold>();
  /** By limit: the most that one row has needed in this run of the batch. */
  peaks: number[] = [];
  /** The first limit that turned a call away in this run of the batch. */
  refused: string | undefined;
  /** The part of the account that later runs of the batch keep. */
  readonly #journalled = emptyAccount();
  /** By place: the attempt that waited for room and has got none, and so was never sent. */
  readonly #waits = new Map<string, number>();
  readonly #counted = new Set<string>();

  /** False for a hold that does not fit. */
  apply(record: TotalRecord): boolean {
    if ("needed" in record)
      this.peaks = record.needed.map((each, place) => Math.max(each, this.peaks[place] ?? 0));
    if (record.type === "hold") return this.#hold(record);
    if (record.type === "open") this.#open(record.budget, record.spent);
    else if (record.type === "begin") this.#begin(record.budget, record.spent);
    else if (record.type === "wait") this.#waits.set(placeOf(record), record.attempt);
    else if (record.type === "settle") this.#settle(record.key, record.cost, record.again === true);
    else this.refused ??= record.field;
    return true;
  }

  /** How many calls an attempt adds to the count. */
  callsOf(attempt: Attempt): number {
    return this.#counted.has(placeOf(attempt)) ? 0 : 1;
  }

  isWaiting(attempt: Attempt): boolean {
    return this.#waits.get(placeOf(attempt)) === attempt.attempt;
  }

  /** Why no more rows start, if the total has run out. */
  exhaustion(field = this.refused): RunError | undefined {
    if (field === undefined) return undefined;
    const limits = limitsIn(this.account);
    const place = limits.findIndex((each) => each.field === field);
    const { limit = 0, spent = 0 } = limits[place] ?? {};
    const show = (amount: number): number => (field.endsWith("usd") ? toUsd(amount) : amount);
    const message = `BudgetExceeded: the batch's budget has ${field} ${show(limit)}; ${show(spent)} is spent, and the next call does not fit`;
    const needed = spent + (this.peaks[place] ?? 0);
    const fix = `Run the batch again with a larger total, such as ${budgetOption(field, show(2 * Math.max(limit, needed)))}.`;
    return {
      ...ainError("budget_exceeded", message, { fix }).toJSON(),
      reason: TOTAL_BUDGET,
      budget: { limit: field, value: show(limit), needed: show(needed) },
    };
  }

  #begin(budget: Budget, spent: readonly Spent[]): void {
    if (this.hasBegun) return;
    this.hasBegun = true;
    for (const { effect, cost, calls } of spent) book(this.#journalled, effect, cost, calls);
    this.#open(budget, { nanos: 0 });
  }

  #open(budget: Budget, spent: Cost): void {
    for (const { key, row } of this.holds.values()) if (row === undefined) this.holds.delete(key);
    this.account = { ...structuredClone(this.#journalled), limits: limitsOf(budget) };
    book(this.account, "", spent, 0);
    this.peaks = [];
    this.refused = undefined;
  }

  #hold(hold: Hold): boolean {
    const { key, effect, reservation } = hold;
    const calls = this.callsOf(hold);
    if (shortfallIn(this.account, effect, reservation, calls)) return false;
    for (const account of this.#accountsOf(hold)) {
      holdIn(account, effect, reservation);
      tallyOf(account, effect).calls += calls;
    }
    this.holds.set(key, hold);
    this.#waits.delete(placeOf(hold));
    if (hold.settled) this.#settle(key, reservation, false);
    return true;
  }

  #settle(key: string, cost: Cost, again: boolean): void {
    const hold = this.holds.get(key);
    if (!hold) return;
    this.holds.delete(key);
    for (const account of this.#accountsOf(hold)) settleIn(account, hold.effect, hold.reservation, cost);
    if (again && hold.row !== undefined) this.#counted.add(placeOf(hold));
    else this.#counted.delete(placeOf(hold));
  }

  #accountsOf({ row }: Hold): Account[] {
    return row === undefined ? [this.account] : [this.account, this.#journalled];
  }
}
