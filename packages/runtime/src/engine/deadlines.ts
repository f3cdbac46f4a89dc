/** The clock of a `timeout` stands still while the engine itself holds its member back. */
import { isDurableWait } from "./effects/effect.js";
import { type Activation, within } from "./state/activation.js";
import type { Effect } from "./state/effect.js";
import { isHeld, type Run } from "./state/run.js";
import { arm, disarm, type Timer } from "./state/timer.js";

/** Stops and starts the clocks that the last input may have a bearing on. */
export function reviewDeadlines(run: Run): void {
  const held = isHeld(run);
  const changed = held === run.wasHeld ? run.changedDeadlines : within(run);
  run.wasHeld = held;
  run.changedDeadlines = undefined;
  for (const scope of changed ?? []) {
    if (scope.timer?.purpose !== "timeout") continue;
    if ((held || run.queued > 0) && isHeldBack(scope, held)) stopClock(run, scope.timer);
    else startClock(run, scope.timer);
  }
}

/** An open question counts as work under way, so a person's deadline stays absolute. */
function isHeldBack(timeout: Activation, held: boolean): boolean {
  let waitsToStart = false;
  let isAtWork = false;
  for (const { hosted, catchingUp = false, effects = [] } of within(timeout)) {
    const isComputing =
      hosted && effects.every(({ phase }) => phase === "delivered" || phase === "cancelled");
    // Whatever goes on beside it, a kind that has diverged must get the time to be found out.
    if (isComputing && catchingUp) return true;
    isAtWork ||= isComputing;
    waitsToStart ||= catchingUp;
    for (const effect of effects) {
      const { phase, via } = awaited(effect);
      const waitsForTimer = phase === "backoff" || (phase === "running" && via === "timer");
      isAtWork ||= waitsForTimer ? !held : phase === "running";
      waitsToStart ||= phase === "queued";
    }
  }
  return !isAtWork && (held || waitsToStart);
}

/** The question about an effect that waits for approval, which may not have been put yet. */
function awaited(effect: Effect): Effect {
  return (effect.phase === "approval" && effect.question) || effect;
}

/**
 * While no process has the run a deadline is absolute, if its member was waiting for the world. It is not if the
 * member had all its results and only lacked a process, or if a fallback would deny a write that it has made.
 */
export function stopClocksAtCrash(run: Run): void {
  for (const timer of [...(run.timers ?? [])]) {
    if (timer.purpose !== "timeout") continue;
    const timeout = timer.owner as Activation;
    const inside = [...within(timeout)];
    const open = inside.flatMap(({ effects = [] }) => effects.map(awaited).filter(isUnderWay));
    const isParked =
      open.some((effect) => effect.phase !== "running" || isDurableWait(effect)) ||
      inside.some((member) => member.timer?.purpose === "backoff");
    const writes = timeout.wrote || open.some(({ write }) => write);
    if (!isParked && (writes || open.length === 0)) stopClock(run, timer);
  }
  run.wasHeld = undefined;
}

function isUnderWay({ phase }: Effect): boolean {
  return phase === "running" || phase === "backoff";
}

function stopClock(run: Run, timer: Timer): void {
  if (timer.leftMs !== undefined || timer.due < run.now) return;
  disarm(run, timer.owner);
  timer.owner.timer = { ...timer, leftMs: timer.due - run.now };
}

export function startClock(run: Run, timer: Timer): Timer {
  return timer.leftMs === undefined ? timer : arm(run, timer.purpose, timer.id, timer.leftMs, timer.owner);
}
