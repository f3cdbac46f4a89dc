import type { Run } from "../engine/state/run.js";
import type { Timer } from "../engine/state/timer.js";

/** While this process has the run, nobody else can answer its questions. So it then waits only briefly. */
const WITH_OPEN_QUESTIONS_MS: Record<Timer["purpose"], number> = {
  sleep: 1000,
  retry: 60_000,
  backoff: 60_000,
  timeout: 0,
  expiry: 0,
  budget: 0,
};

/** Whether an idle run has a timer near enough to stay in this process for. */
export function shouldWait(run: Run, now: number, hasQuestions: boolean, parkAfterMs: number): boolean {
  for (const { purpose, due } of run.timers ?? []) {
    const patience = hasQuestions ? Math.min(WITH_OPEN_QUESTIONS_MS[purpose], parkAfterMs) : parkAfterMs;
    if (due - now <= patience) return true;
  }
  return false;
}
