/** How large a model's request may be: by its window, by what it has refused, and by its budgets. */
import {
  costNanos,
  type EffectFailure,
  fieldOf,
  inputTokenBound,
  type Json,
  type ModelRequest,
  mockRates,
  type Rates,
  worstRates,
} from "@ain/spec/model";
import { type Account, chainOf, tallyOf } from "../state/account.js";
import type { Effect, SizeLimit } from "../state/effect.js";
import { factFor, type Run } from "../state/run.js";

/** Prose has about four. Denser text than this is refused once, which costs nothing, and then trimmed further. */
const BYTES_PER_TOKEN = 3;
/** Hardly any window is too small for this, so a request within it needs no lookup. */
const SMALL_REQUEST = 8192;
/** A budget that has no room for this much is used up, and trimming would only hide that. */
const LEAST_ROOM_IN_BUDGET = 4096;
const LEAST_ROOM_IN_WINDOW = 1024;
/** Of a request that was refused, the part that is tried next. */
const AFTER_REFUSAL = 2 / 3;

function bytesInWindow(window: number, { flexible, max_tokens }: ModelRequest): number {
  const output = Math.min(max_tokens, window / (flexible ? 8 : 2));
  return Math.floor((window - output) * BYTES_PER_TOKEN);
}

/** It falls in a few large steps as the budget is spent, so that cuts stay few. */
function shareOf(limit: number | undefined, spent: number, output: number): number {
  if (limit === undefined || limit <= output) return Infinity;
  const whole = limit - output;
  const left = 1 - spent / whole;
  return whole / (left >= 3 / 4 ? 2 : left >= 3 / 8 ? 4 : 8);
}

function bytesInBudget(account: Account, effect: string, request: ModelRequest, rates: Rates | null): number {
  const { limits, tokens, nanos } = account;
  const output_tokens = request.flexible ? 0 : request.max_tokens;
  const byTokens = shareOf(limits.tokens, tokens, output_tokens);
  const own = limits.effects.find(({ name }) => name === effect)?.nanos;
  if (!rates || (limits.nanos ?? own) === undefined) return byTokens;
  const worst = worstRates(rates, inputTokenBound(request));
  const output = costNanos(worst, { input_tokens: 0, output_tokens });
  const money = Math.min(
    shareOf(limits.nanos, nanos, output),
    shareOf(own, tallyOf(account, effect).nanos, output),
  );
  return Math.min(byTokens, (money * 1e6) / costNanos(worst, { input_tokens: 1e6, output_tokens: 0 }));
}

const refusedAbove = (bytes: number): SizeLimit => ({ of: "window", bytes, leastRoom: LEAST_ROOM_IN_WINDOW });

/** Undefined while the model's window is being looked up. */
function sizeLimits(
  run: Run,
  effect: Effect,
  request: ModelRequest,
  rates: Rates | null,
): SizeLimit[] | undefined {
  const limits: SizeLimit[] = [];
  const isLarge = request.trimmed !== undefined || inputTokenBound(request) > SMALL_REQUEST;
  const listed =
    isLarge && !fieldOf(mockRates, request.model) ? factFor(run, `window:${request.model}`, effect) : {};
  if (!listed) return undefined;
  if (typeof listed.value === "number") {
    const bytes = bytesInWindow(listed.value, request);
    limits.push({ of: "window", bytes, leastRoom: bytes / 8 });
  }
  const learnt = Math.min(effect.capacity ?? Infinity, fieldOf(run.capacities, request.model) ?? Infinity);
  if (learnt < Infinity) limits.push(refusedAbove(learnt));
  for (const account of chainOf(effect.owner.account)) {
    const bytes = bytesInBudget(account, effect.name, request, rates);
    if (bytes < Infinity)
      limits.push({ of: "budget", bytes, leastRoom: Math.max(bytes / 2, LEAST_ROOM_IN_BUDGET) });
  }
  return limits;
}

/** Trims the effect's conversation afresh, as its limits now stand. False if the effect has to wait for a lookup. */
export function fitRequest(run: Run, effect: Effect, rates: Rates | null): boolean {
  const { owner } = effect;
  const { fitted } = owner.node.behaviour;
  if (!fitted || !run.defaults.trims) return true;
  const request = effect.request as unknown as ModelRequest;
  if (request.messages.length === 1 && !request.trimmed) return true;
  const limits = sizeLimits(run, effect, request, rates);
  if (!limits) return false;
  if (request.trimmed || limits.some(({ bytes }) => bytes < inputTokenBound(request)))
    effect.request = fitted(run, owner, effect, limits);
  return true;
}

function capacityAfter(effect: Effect, { window }: EffectFailure): number {
  const request = effect.request as unknown as ModelRequest;
  const refused = Math.min(inputTokenBound(request), effect.capacity ?? Infinity);
  return Math.min(Math.floor(refused * AFTER_REFUSAL), window ? bytesInWindow(window, request) : Infinity);
}

/** An `llm` handler of the host's says so by its error's `code`, which may be the one of OpenAI's clients. */
function isTooLarge({ code, reason }: EffectFailure): boolean {
  return [code, reason].some((each) => each === "context_exceeded" || each === "context_length_exceeded");
}

/** Whether the model refused the request for its size, and a shorter one can be made. */
export function canTrimFurther(run: Run, effect: Effect, error: EffectFailure): boolean {
  const { owner } = effect;
  const { fitted } = owner.node.behaviour;
  if (!fitted || !run.defaults.trims || owner.phase === "ended" || !isTooLarge(error)) return false;
  const shorter = fitted(run, owner, effect, [refusedAbove(capacityAfter(effect, error))]);
  const sizeOf = (request: Json): number => inputTokenBound(request as unknown as ModelRequest);
  return sizeOf(shorter) < sizeOf(effect.request);
}

export function learnCapacity(run: Run, effect: Effect, error: EffectFailure): void {
  const { model, messages } = effect.request as unknown as ModelRequest;
  effect.capacity = capacityAfter(effect, error);
  // Files fill a window and have no bytes here, so their request says nothing of others.
  if (messages.some((message) => message.role === "user" && message.files)) return;
  const known = fieldOf(run.capacities, model) ?? Infinity;
  run.capacities = { ...run.capacities, [model]: Math.min(known, effect.capacity) };
}
