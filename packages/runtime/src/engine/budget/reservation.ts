/** Before a call its worst case is held in every enclosing budget. Afterwards it is settled at what it used. */
import {
  type Charge,
  costNanos,
  inputTokenBound,
  type ModelRequest,
  type Rates,
  toUsd,
  type Usage,
  worstRates,
} from "@ain/spec/model";
import type { Effect } from "../effects/effect.js";
import { newQueue, peek, push } from "../state/queue.js";
import type { Run } from "../state/run.js";
import { type Account, chainOf, type Shortfall, tallyOf } from "./account.js";
import { timeShortfall } from "./time.js";

export interface Reservation {
  readonly nanos: number;
  /** These two are for a model call. Null rates mean that its price is unknown. */
  readonly usage?: Usage;
  readonly rates?: Rates | null;
}

const free: Rates = { input: 0, output: 0 };

function tokensOf(usage: Usage | undefined): number {
  return usage ? usage.input_tokens + usage.output_tokens : 0;
}

function limitsFor(account: Account, effect: Effect): Account["limits"]["effects"][number] | undefined {
  return account.limits.effects.find(({ name }) => name === effect.name);
}

export function isUnderUsdBudget(effect: Effect): boolean {
  return [...chainOf(effect.owner.account)].some(
    (account) => (account.limits.nanos ?? limitsFor(account, effect)?.nanos) !== undefined,
  );
}

export function modelWorstCase(effect: Effect, request: ModelRequest, rates: Rates | null): Reservation {
  const input_tokens = inputTokenBound(request) + effect.extraInput;
  const worst = worstRates(rates ?? free, input_tokens);
  const affordable = request.flexible ? affordableOutput(effect, input_tokens, worst) : request.max_tokens;
  const output_tokens = Math.min(request.max_tokens, Math.max(affordable, effect.leastOutput));
  const usage = { input_tokens, output_tokens };
  return { nanos: costNanos(worst, usage), usage, rates };
}

/** What is held is left out, so that a call's limit does not depend on which others happen to be in flight. */
function affordableOutput(effect: Effect, input_tokens: number, rates: Rates): number {
  const inputNanos = costNanos(rates, { input_tokens, output_tokens: 0 });
  const nanosPerToken = costNanos(rates, { input_tokens: 0, output_tokens: 1e6 }) / 1e6;
  const buys = (limit: number | undefined, spent: number): number =>
    limit === undefined || nanosPerToken === 0 ? Infinity : (limit - spent - inputNanos - 1) / nanosPerToken;
  let tokens = Infinity;
  for (const account of chainOf(effect.owner.account)) {
    tokens = Math.min(
      tokens,
      (account.limits.tokens ?? Infinity) - account.tokens - input_tokens,
      buys(account.limits.nanos, account.nanos),
      buys(limitsFor(account, effect)?.nanos, tallyOf(account, effect.name).nanos),
    );
  }
  return Math.floor(tokens);
}

export function shortfallOf(run: Run, effect: Effect, { nanos, usage }: Reservation): Shortfall | undefined {
  for (let account: Account | undefined = effect.owner.account; account; account = account.parent) {
    const own = limitsFor(account, effect);
    const tally = tallyOf(account, effect.name);
    const shortfall =
      timeShortfall(run, account) ??
      passes(account, "usd", account.limits.nanos, account.nanos + account.heldNanos, nanos) ??
      passes(
        account,
        "tokens",
        account.limits.tokens,
        account.tokens + account.heldTokens,
        tokensOf(usage),
      ) ??
      (own &&
        (passes(account, `${own.name}.calls`, own.calls, tally.calls, effect.attempt === 0 ? 1 : 0) ??
          passes(account, `${own.name}.usd`, own.nanos, tally.nanos + tally.heldNanos, nanos)));
    if (shortfall) return shortfall;
  }
  return undefined;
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

export function countCall(run: Run, effect: Effect, change: 1 | -1): void {
  run.effectCount += change;
  for (const account of chainOf(effect.owner.account)) tallyOf(account, effect.name).calls += change;
}

export function hold(effect: Effect, reservation: Reservation): void {
  effect.reservation = reservation;
  for (let account: Account | undefined = effect.owner.account; account; account = account.parent) {
    account.inFlight++;
    account.heldNanos += reservation.nanos;
    account.heldTokens += tokensOf(reservation.usage);
    tallyOf(account, effect.name).heldNanos += reservation.nanos;
  }
}

/** What an attempt used: as its provider reported, its full price, nothing, or an amount that nobody knows. */
export type Spending = Usage | "price" | "nothing" | "unknown";

export function settle(run: Run, effect: Effect, spending: Spending): Charge {
  const held = effect.reservation;
  if (!held) return {};
  effect.reservation = undefined;
  const reported = typeof spending === "object" && held.usage ? spending : undefined;
  const usage = spending === "nothing" ? undefined : (reported ?? held.usage);
  const nanos = spending === "nothing" ? 0 : reported ? costNanos(held.rates ?? free, reported) : held.nanos;
  const estimated = !reported && (usage !== undefined || (spending === "unknown" && nanos > 0));

  for (let account: Account | undefined = effect.owner.account; account; account = account.parent) {
    const tally = tallyOf(account, effect.name);
    account.inFlight--;
    account.heldNanos -= held.nanos;
    tally.heldNanos -= held.nanos;
    account.heldTokens -= tokensOf(held.usage);
    account.nanos += nanos;
    tally.nanos += nanos;
    account.tokens += tokensOf(usage);
    if (account.blocked && peek(account.blocked)) {
      run.admissions ??= newQueue();
      push(run.admissions, account);
    }
  }
  run.inputTokens += usage?.input_tokens ?? 0;
  run.outputTokens += usage?.output_tokens ?? 0;
  if (estimated) run.estimatedNanos += nanos;
  if (usage && held.rates === null) run.unpricedCalls++;
  return {
    ...(usage && { usage }),
    ...(nanos > 0 && { usd: toUsd(nanos) }),
    ...(estimated && { estimated }),
  };
}
