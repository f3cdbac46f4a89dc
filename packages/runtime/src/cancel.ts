import { setTimeout as delay } from "node:timers/promises";
import type { RunLog } from "@ain/journal";
import { ainError, hasCode, type RunEvent, type RunResult } from "@ain/spec/model";
import * as input from "./engine/inputs.js";
import { isOver, resultOf } from "./engine/result.js";
import { checkSource } from "./node/check-options.js";
import { sha256 } from "./node/node-world.js";
import { type OpenRun, withRun } from "./node/open-run.js";
import { stored } from "./node/session.js";
import { storedRun } from "./node/stored-run.js";
import type { RunSource } from "./options.js";

/** An owner lets its writes in flight land before it lets go. The lease of a dead one runs out in this time too. */
const OWNER_WAIT = { mostMs: 60_000, pollMs: 50 };

/**
 * Ends a run for good: it starts no effect again, and its status is `cancelled`. A write that may have happened is in
 * the result's `in_doubt`. A run that is done stays so. It needs none of the run's handlers or permissions.
 * A run that has an owner, in whatever process, is cancelled by that owner, and this waits for it.
 */
export async function cancel(source: RunSource): Promise<RunResult> {
  checkSource(source);
  return withRun(source, { open: takeFromOwner }, cancelStored);
}

async function takeFromOwner(source: RunSource): Promise<RunLog> {
  const { store, runId } = await storedRun(source);
  for (let giveUpAt: number | undefined; ; await delay(OWNER_WAIT.pollMs)) {
    try {
      return await store.open(runId);
    } catch (error) {
      if (!hasCode(error, "run_locked") || !store.requestCancel) throw error;
    }
    if (giveUpAt === undefined) await store.requestCancel(runId);
    giveUpAt ??= performance.now() + OWNER_WAIT.mostMs;
    if (performance.now() < giveUpAt) continue;
    throw ainError("run_locked", `${runId} is marked to be cancelled, but its owner has not let go yet`, {
      fix: "Cancel it again once its writes in flight have ended, or once that process has.",
    });
  }
}

async function cancelStored({ replayer: { run, start, finish }, log }: OpenRun): Promise<RunResult> {
  const at = Math.max(run.now, start.mock ? 0 : Date.now());
  const record = (event: RunEvent): void => log?.append(event);
  run.record = record;
  if (!isOver(run)) {
    // No process has had the run since its last event, so its clocks stand still.
    input.stop(run, run.now);
    if (!run.cancelled) input.cancel(run, at);
  }
  const result = resultOf(run, sha256);
  if (finish?.status !== result.status) record({ type: "finish", at, ...result });
  await log?.sync();
  return stored(result, start.run_id, log?.path);
}
