/** What follows an attempt: a delivery, another attempt, a doubt, or a halt until the operator acts. */
import {
  type EffectFailure,
  errorCatalogue,
  fieldOf,
  type ModelReply,
  type ModelRequest,
  type Outcome,
  type ResultEvent,
  type Success,
} from "@ain/spec/model";
import { spendingOf } from "../budget/booking.js";
import { settle } from "../budget/reservation.js";
import { type Activation, pathOf } from "../state/activation.js";
import { effectError } from "../state/failure.js";
import { push } from "../state/queue.js";
import type { Run } from "../state/run.js";
import { arm } from "../state/timer.js";
import { type Effect, effectPlace, enqueue, markWrite, moveTo } from "./effect.js";
import { digest } from "./key.js";

export type Origin = Pick<ResultEvent, "source" | "mock">;

const FIRST_BACKOFF_MS = 500;

export function succeed(run: Run, effect: Effect, { value, usage }: Success, origin?: Origin): void {
  const limit = effect.reservation?.usage?.output_tokens;
  const charge = settle(run, effect, origin?.source === "reuse" ? "nothing" : (usage ?? "price"));
  run.record?.({ type: "result", at: run.now, ...effectPlace(effect), value, ...charge, ...origin });
  if (effect.write) markWrite(effect);
  if (limit !== undefined && wasCutByBudget(effect, value as unknown as ModelReply, limit)) {
    // Asking for more than was left makes the next admission a BudgetExceeded, which a resume can mend.
    effect.leastOutput = limit + 1;
    enqueue(run, effect);
    return;
  }
  const problem = run.program.operation(effect.name).checkResult?.(value, "the result");
  const message = `\`${effect.name}\` gave a value of the wrong type: ${problem}`;
  conclude(
    run,
    effect,
    problem ? { error: { code: "invalid_message", message, delivery: "answered" } } : { value },
  );
}

function wasCutByBudget(effect: Effect, reply: ModelReply, limit: number): boolean {
  return reply.finish === "length" && limit < (effect.request as unknown as ModelRequest).max_tokens;
}

type Verdict = "doubt" | "reserve" | "retry" | "halt" | "fail";

function verdictOn(run: Run, effect: Effect, error: EffectFailure): Verdict {
  if (effect.write && error.delivery !== "none") return error.delivery === "unknown" ? "doubt" : "fail";
  if (error.needs_input_tokens !== undefined && error.needs_input_tokens > 0) return "reserve";
  // A host may hold a budget of its own, as a batch does for all its rows.
  if (error.code === "budget_exceeded") return "halt";
  if (error.transient && effect.failures < run.defaults.retries) return "retry";
  if (effect.owner.node.behaviour.absorbs?.(effect.owner, effect, error)) return "fail";
  if (error.code === "provider_unavailable") return isRecoverable(effect.owner) ? "fail" : "halt";
  return fieldOf<{ exit: number }>(errorCatalogue, error.code)?.exit === 2 ? "halt" : "fail";
}

function isRecoverable({ parent }: Activation): boolean {
  return parent !== undefined && (parent.node.behaviour.onFailure !== undefined || isRecoverable(parent));
}

export function failAttempt(run: Run, effect: Effect, error: EffectFailure): void {
  const charge = settle(run, effect, spendingOf(error));
  const verdict = verdictOn(run, effect, error);
  const delay = verdict === "retry" ? retryDelay(effect, error) : undefined;
  run.record?.({
    type: "error",
    at: run.now,
    ...effectPlace(effect),
    error,
    ...charge,
    ...(delay !== undefined && { retry_at: run.now + delay }),
    ...(verdict === "doubt" && { in_doubt: true }),
  });
  if (delay !== undefined) {
    effect.failures++;
    moveTo(run, effect, "backoff");
    arm(run, "retry", effect.id, delay, effect);
  } else if (verdict === "doubt") {
    effect.doubtedFor = error.message;
    moveTo(run, effect, "doubt");
  } else if (verdict === "reserve") {
    effect.extraInput += error.needs_input_tokens ?? 0;
    enqueue(run, effect);
  } else if (verdict === "halt") {
    effect.failures = 0;
    enqueue(run, effect);
    run.halt ??= { ...effectError(error).failure, agent: pathOf(effect.owner) };
  } else {
    if (effect.write && error.delivery === "answered") markWrite(effect);
    conclude(run, effect, { error });
  }
}

/** The jitter comes from the id, so branches spread out and a replay waits the same. */
function retryDelay(effect: Effect, error: EffectFailure): number {
  const jitter = 1 - (digest(`${effect.id}:${effect.failures}`) % 250) / 1000;
  return Math.ceil(error.retry_after_ms ?? FIRST_BACKOFF_MS * 2 ** effect.failures * jitter);
}

function conclude(run: Run, effect: Effect, outcome: Outcome): void {
  effect.outcome = outcome;
  moveTo(run, effect, "settled");
  if (effect.owner.phase !== "ended") push(run.ready, effect);
  else if (run.repeats > 0) recountRepeats(run);
}

/** The flow goes on only once every cancelled write that the user chose to repeat has landed. */
export function recountRepeats(run: Run): void {
  run.repeats = [...(run.effects?.values() ?? [])].filter(({ owner }) => owner.phase === "ended").length;
  if (run.repeats > 0) return;
  for (const effect of run.deferred?.splice(0) ?? []) if (effect.phase === "queued") enqueue(run, effect);
}
