import {
  type EffectEvent,
  fieldOf,
  type ModelRequest,
  mockRates,
  type Rates,
  raisedRates,
} from "@ain/spec/model";
import type { Account } from "../budget/account.js";
import { exhaust } from "../budget/exhaustion.js";
import {
  countCall,
  hold,
  isUnderUsdBudget,
  modelWorstCase,
  type Reservation,
  shortfallOf,
} from "../budget/reservation.js";
import { pathOf } from "../state/activation.js";
import { newQueue, peek, push, shift } from "../state/queue.js";
import { factFor, isHeld, type Run } from "../state/run.js";
import { arm } from "../state/timer.js";
import { type Effect, effectPlace, enqueue, isDurableWait, moveTo } from "./effect.js";

/** Starts each queued effect whose worst case fits. */
export function admitQueued(run: Run): void {
  const { admissions } = run;
  if (!admissions || run.resuming) return;
  while (!isHeld(run)) {
    const next = shift(admissions);
    if (!next) return;
    if (next.is === "account") admitBlocked(run, next);
    else block(next, admit(run, next));
  }
}

function block(effect: Effect, account: Account | undefined): void {
  if (!account) return;
  account.blocked ??= newQueue();
  push(account.blocked, effect);
}

/** Stops at the first that still has to wait, so a settlement costs the same however many do. */
function admitBlocked(run: Run, account: Account): void {
  const { blocked } = account;
  if (!blocked) return;
  for (let effect = peek(blocked); effect; effect = peek(blocked)) {
    if (isHeld(run)) {
      if (run.admissions) push(run.admissions, account);
      return;
    }
    const blocker = admit(run, effect);
    if (blocker === account) return;
    shift(blocked);
    block(effect, blocker);
  }
}

/** Returns the budget that the effect must wait for, if any. */
function admit(run: Run, effect: Effect): Account | undefined {
  if (effect.phase !== "queued") return undefined;
  if (run.repeats > 0 && effect.owner.phase !== "ended") {
    run.deferred ??= [];
    run.deferred.push(effect);
    return undefined;
  }
  const rates = effect.via === "llm" ? ratesOf(run, effect) : null;
  if (rates === undefined) return undefined;
  const reservation = worstCase(run, effect, rates);
  const shortfall = shortfallOf(run, effect, reservation);
  if (!shortfall) {
    launch(run, effect, reservation);
  } else if (shortfall.account.inFlight > 0) {
    return shortfall.account;
  } else {
    enqueue(run, effect);
    exhaust(run, effect.owner, shortfall);
  }
  return undefined;
}

/** Starts a TypeScript kind's effect if nothing stands in its way. One event then records the ask and the intent. */
export function launchAtOnce(run: Run, effect: Effect): boolean {
  if (effect.via === "llm" || run.resuming || run.repeats > 0 || isHeld(run)) return false;
  const reservation = worstCase(run, effect, null);
  if (shortfallOf(run, effect, reservation)) return false;
  launch(run, effect, reservation, true);
  return true;
}

function modelRequest(effect: Effect): ModelRequest {
  return effect.request as unknown as ModelRequest;
}

function worstCase(run: Run, effect: Effect, rates: Rates | null): Reservation {
  if (effect.via === "llm") return modelWorstCase(run, effect, modelRequest(effect), rates);
  return { nanos: run.program.operation(effect.name).costNanos };
}

/** Undefined if the effect cannot start yet: its price is being looked up, or is needed and unknown. */
function ratesOf(run: Run, effect: Effect): Rates | null | undefined {
  const { model, price } = modelRequest(effect);
  const mock = fieldOf(mockRates, model);
  if (mock) return raisedRates(mock, price);
  const fact = factFor(run, `price:${model}`, effect);
  if (!fact) return undefined;
  const rates = raisedRates((fact.value ?? null) as Rates | null, price);
  if (rates || !isUnderUsdBudget(effect)) return rates;
  run.facts?.delete(`price:${model}`);
  enqueue(run, effect);
  run.halt ??= {
    code: "unpriced_model",
    message: `the price of \`${model}\` is unknown, so a USD budget cannot hold it`,
    agent: pathOf(effect.owner),
  };
  return undefined;
}

function launch(run: Run, effect: Effect, reservation: Reservation, host?: true): void {
  if (effect.attempt++ === 0) countCall(run, effect, 1);
  if (!isDurableWait(effect)) hold(effect, reservation);
  moveTo(run, effect, "running");
  if (effect.via === "timer") arm(run, "sleep", effect.id, (effect.request as { for: number }).for, effect);
  run.record?.(intentOf(run, effect, host));
  run.commands.push({ type: "start", effect });
}

function intentOf(run: Run, effect: Effect, host: true | undefined): EffectEvent {
  const { name, via, request, attempt, write, timer } = effect;
  return {
    type: "effect",
    at: run.now,
    ...effectPlace(effect),
    effect: name,
    ...(via !== name && { via }),
    request,
    ...(attempt > 1 && { attempt }),
    ...(write && { write }),
    ...(timer && { wake_at: timer.due }),
    ...(host && { host }),
  };
}
