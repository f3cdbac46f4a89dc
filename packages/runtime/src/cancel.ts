import type { RunEvent, RunResult } from "@ain/spec/model";
import * as input from "./engine/inputs.js";
import { isOver, resultOf } from "./engine/result.js";
import { checkSource } from "./node/check-options.js";
import { sha256 } from "./node/node-world.js";
import { type OpenRun, withRun } from "./node/open-run.js";
import { stored } from "./node/session.js";
import type { RunSource } from "./options.js";

/**
 * Ends a run for good: it starts no effect again, and its status is `cancelled`. A write that may have happened is in
 * the result's `in_doubt`. A run that is done stays so. It needs none of the run's handlers or permissions.
 */
export async function cancel(source: RunSource): Promise<RunResult> {
  checkSource(source);
  return withRun(source, {}, cancelStored);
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
