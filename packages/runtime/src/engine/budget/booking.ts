/**
 * The arithmetic of a budget: a call's worst case must fit an account, is held there, and is settled at what the
 * call used. It knows nothing of runs, so a run's budgets and a batch's total follow the same rules.
 */

import { costNanos, type Outcome, type Rates, toNanos, type Usage, worstRates } from "@ain/spec/model";
import { type Account, type Shortfall, tallyOf } from "../state/account.js";
import type { Reservation } from "../state/effect.js";
import type { EffectLimits } from "../state/limits.js";

/** What an attempt used: as its provider or handler reported, a bound, its full price, nothing, or an amount that nobody knows. */
export type Spending =
  Usage | { readonly atMost: Usage } | { readonly usd: number } | "price" | "nothing" | "unknown";

export interface Cost {
  readonly nanos: number;
  readonly usage?: Usage | undefined;
  /** It is the reservation, for want of a report. */
  readonly estimated?: boolean | undefined;
}

const free: Rates = { input: 0, output: 0 };

export function tokensOf({ usage }: Cost): number {
  return usage ? usage.input_tokens + usage.output_tokens : 0;
}

function limitsFor(account: Account, effect: string): EffectLimits | undefined {
  return account.limits.effects.find(({ name }) => name === effect);
}

export function limitsUsd(account: Account, effect: string): boolean {
  return (account.limits.nanos ?? limitsFor(account, effect)?.nanos) !== undefined;
}

export function modelReservation(usage: Usage, rates: Rates | null): Reservation {
  return { nanos: costNanos(worstRates(rates ?? free, usage.input_tokens), usage), usage, rates };
}

/** The output that what is left buys, or one of so many `shares` of it. What is held mostly comes back, and is left out. */
export function affordableOutput(
  account: Account,
  effect: string,
  input_tokens: number,
  rates: Rates | null,
  shares = 1,
): number {
  const worst = worstRates(rates ?? free, input_tokens);
  const inputNanos = costNanos(worst, { input_tokens, output_tokens: 0 });
  const nanosPerToken = costNanos(worst, { input_tokens: 0, output_tokens: 1e6 }) / 1e6;
  const buys = (limit: number | undefined, spent: number): number =>
    limit === undefined || nanosPerToken === 0
      ? Infinity
      : ((limit - spent) / shares - inputNanos - 1) / nanosPerToken;
  return Math.floor(
    Math.min(
      ((account.limits.tokens ?? Infinity) - account.tokens) / shares - input_tokens,
      buys(account.limits.nanos, account.nanos),
      buys(limitsFor(account, effect)?.nanos, tallyOf(account, effect).nanos),
    ),
  );
}

/** The first limit that has no room for the reservation, and for `calls` more calls, beside all that is held. */
export function shortfallIn(
  account: Account,
  effect: string,
  reservation: Reservation,
  calls: number,
): Shortfall | undefined {
  const { limits } = account;
  const own = limitsFor(account, effect);
  const tally = tallyOf(account, effect);
  return (
    passes(account, "usd", limits.nanos, account.nanos + account.heldNanos, reservation.nanos) ??
    passes(account, "tokens", limits.tokens, account.tokens + account.heldTokens, tokensOf(reservation)) ??
    (own &&
      (passes(account, `${effect}.calls`, own.calls, tally.calls, calls) ??
        passes(account, `${effect}.usd`, own.nanos, tally.nanos + tally.heldNanos, reservation.nanos)))
  );
}

function passes(
  account: Account,
  field: string,
  limit: number | undefined,
  spent: number,
  needed: number,
): Shortfall | undefined {
  return limit !== undefined && needed > 0 && spent + needed > limit
    ? { account, field, limit, spent, needed }
    : undefined;
}

export function holdIn(account: Account, effect: string, reservation: Reservation): void {
  account.inFlight++;
  account.heldNanos += reservation.nanos;
  account.heldTokens += tokensOf(reservation);
  tallyOf(account, effect).heldNanos += reservation.nanos;
}

export function settleIn(account: Account, effect: string, held: Reservation, cost: Cost): void {
  const tally = tallyOf(account, effect);
  account.inFlight--;
  account.heldNanos -= held.nanos;
  tally.heldNanos -= held.nanos;
  account.heldTokens -= tokensOf(held);
  account.nanos += cost.nanos;
  tally.nanos += cost.nanos;
  account.tokens += tokensOf(cost);
}

export function spendingOf(outcome: Outcome): Spending {
  if (!("error" in outcome))
    return outcome.usd === undefined ? (outcome.usage ?? "price") : { usd: outcome.usd };
  const { error } = outcome;
  if (error.usd !== undefined) return { usd: error.usd };
  if (error.most_usage) return { atMost: error.most_usage };
  return error.usage ?? ({ none: "nothing", answered: "price", unknown: "unknown" } as const)[error.delivery];
}

export function costOf({ nanos, usage, rates }: Reservation, spending: Spending): Cost {
  if (spending === "nothing") return { nanos: 0 };
  if (typeof spending === "object" && "usd" in spending) return { nanos: toNanos(spending.usd) };
  if (typeof spending === "object" && usage) {
    const [used, estimated] = "atMost" in spending ? [spending.atMost, true] : [spending, false];
    return { nanos: costNanos(rates ?? free, used), usage: used, ...(estimated && { estimated }) };
  }
  return { nanos, usage, estimated: usage !== undefined || (spending === "unknown" && nanos > 0) };
}
