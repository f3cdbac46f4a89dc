import type { Account, Shortfall } from "../state/account.js";
import type { Run } from "../state/run.js";
import { arm } from "../state/timer.js";

export function elapsedMs(run: Run, account: Account): number {
  return account.elapsedMs + (account.work > 0 ? run.clock - account.workingSince : 0);
}

export function timeShortfall(run: Run, account: Account): Shortfall | undefined {
  const limit = account.limits.timeMs;
  if (limit === undefined) return undefined;
  const spent = elapsedMs(run, account);
  return spent >= limit ? { account, field: "time", limit, spent, needed: 0 } : undefined;
}

/** The timer stays armed through pauses, so it may fire early. It is then armed again for what is left. */
export function watchTime(run: Run, account: Account): void {
  const limit = account.limits.timeMs;
  if (limit === undefined || account.timer || account.work === 0) return;
  arm(run, "budget", account.id, limit - elapsedMs(run, account), account);
}

export function beginWork(run: Run, innermost: Account): void {
  for (let account: Account | undefined = innermost; account; account = account.parent) {
    if (account.work++ > 0) continue;
    account.workingSince = run.clock;
    watchTime(run, account);
  }
}

export function endWork(run: Run, innermost: Account): void {
  for (let account: Account | undefined = innermost; account; account = account.parent) {
    if (--account.work === 0) account.elapsedMs += run.clock - account.workingSince;
  }
}
