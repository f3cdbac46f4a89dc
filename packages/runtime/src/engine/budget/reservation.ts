/** Before a call its worst case is held in every enclosing budget. Afterwards it is settled at what it used. */
import { type Charge, inputTokenBound, type ModelRequest, type Rates, toNanos, toUsd } from "@ain/spec/model";
import { type Account, chainOf, type Shortfall, tallyOf } from "../state/account.js";
import { type Effect, LEAST_OUTPUT_TOKENS, type Reservation } from "../state/effect.js";
import { newQueue, peek, push } from "../state/queue.js";
import type { Run } from "../state/run.js";
import {
  affordableOutput,
  type Cost,
  costOf,
  holdIn,
  limitsUsd,
  modelReservation,
  type Spending,
  settleIn,
  shortfallIn,
} from "./booking.js";
import { timeShortfall } from "./time.js";

export type { Spending };

export function isUnderUsdBudget({ owner, name }: Effect): boolean {
  return [...chainOf(owner.account)].some((account) => limitsUsd(account, name));
}

/**
 * The open effects share what is left equally, so that they can run side by side. One share is kept back, since
 * an attempt that is lost is booked in full. A call that its share cut off may then take everything.
 */
function flexibleOutput(run: Run, effect: Effect, input_tokens: number, rates: Rates | null): number {
  const accounts = [...chainOf(effect.owner.account)];
  const affordable = (shares: number): number =>
    Math.min(...accounts.map((each) => affordableOutput(each, effect.name, input_tokens, rates, shares)));
  const all = affordable(1);
  if (all === Infinity || effect.leastOutput > LEAST_OUTPUT_TOKENS) return all;
  return Math.min(all, Math.max(affordable((run.effects?.size ?? 1) + 1), run.defaults.leastSharedTokens));
}

export function modelWorstCase(
  run: Run,
  effect: Effect,
  request: ModelRequest,
  rates: Rates | null,
): Reservation {
  const input_tokens = inputTokenBound(request) + effect.extraInput;
  const affordable = request.flexible ? flexibleOutput(run, effect, input_tokens, rates) : Infinity;
  const output_tokens = Math.min(request.max_tokens, Math.max(affordable, effect.leastOutput));
  return modelReservation({ input_tokens, output_tokens }, rates);
}

export function shortfallOf(run: Run, effect: Effect, reservation: Reservation): Shortfall | undefined {
  const calls = effect.attempt === 0 ? 1 : 0;
  for (let account: Account | undefined = effect.owner.account; account; account = account.parent) {
    const shortfall = timeShortfall(run, account) ?? shortfallIn(account, effect.name, reservation, calls);
    if (shortfall) return shortfall;
  }
  return undefined;
}

export function countCall(run: Run, effect: Effect, change: 1 | -1): void {
  run.effectCount += change;
  for (const account of chainOf(effect.owner.account)) tallyOf(account, effect.name).calls += change;
}

export function hold(effect: Effect, reservation: Reservation): void {
  effect.reservation = reservation;
  for (let account: Account | undefined = effect.owner.account; account; account = account.parent)
    holdIn(account, effect.name, reservation);
}

/** In a replay, the `recorded` charge stands. */
export function settle(run: Run, effect: Effect, spent: Spending, recorded?: Charge): Charge {
  const held = effect.reservation;
  if (!held) return {};
  effect.reservation = undefined;
  const cost: Cost = recorded
    ? { nanos: toNanos(recorded.usd ?? 0), usage: recorded.usage, estimated: recorded.estimated === true }
    : costOf(held, spent);
  for (let account: Account | undefined = effect.owner.account; account; account = account.parent) {
    settleIn(account, effect.name, held, cost);
    if (account.blocked && peek(account.blocked)) {
      run.admissions ??= newQueue();
      push(run.admissions, account);
    }
  }
  const { nanos, usage, estimated } = cost;
  run.inputTokens += usage?.input_tokens ?? 0;
  run.outputTokens += usage?.output_tokens ?? 0;
  if (estimated) run.estimatedNanos += nanos;
  const unpriced = usage !== undefined && held.rates === null && nanos === 0;
  if (unpriced) run.unpricedCalls++;
  return {
    ...(usage && { usage }),
    ...(nanos > 0 && { usd: toUsd(nanos) }),
    ...(estimated && { estimated }),
    ...(unpriced && { unpriced }),
  };
}
