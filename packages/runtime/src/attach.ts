import { setTimeout as delay } from "node:timers/promises";
import type { Store } from "@ain/journal";
import { ainError, CodedError, hasCode, jsonEqual, type RunResult, type StartEvent } from "@ain/spec/model";
import type { RunOptions } from "./options.js";
import { resume } from "./resume.js";

const POLL_MS = { first: 10, longest: 500 };

async function storedStart(store: Store, runId: string): Promise<StartEvent | undefined> {
  try {
    for await (const [first] of store.read(runId)) if (first?.type === "start") return first;
  } catch (error) {
    const isUnwritten =
      error instanceof CodedError && (error.code === "file_not_found" || error.details.reason === "no_run");
    if (!isUnwritten) throw error;
  }
  return undefined;
}

/**
 * Joins the run that already has this id: it waits for its owner, and takes over if that one dies.
 * The run keeps the flow that it began with. Undefined means that nothing is stored under the id yet.
 */
export async function attach(
  store: Store,
  wanted: StartEvent,
  options: RunOptions,
): Promise<RunResult | undefined> {
  const { run_id: runId } = wanted;
  const stored = await storedStart(store, runId);
  if (!stored) return delay(POLL_MS.first, undefined);
  if (stored.spec.main !== wanted.spec.main || !jsonEqual(stored.input, wanted.input)) {
    throw ainError("flow_mismatch", `the run \`${runId}\` exists already, with another flow or input`, {
      fix: "Give this request a run id of its own.",
    });
  }
  // The first request's budget stands: repeating a request must not undo a raise.
  const { journal: _store, budget: _budget, ...hostOptions } = options;
  for (let wait = POLL_MS.first; ; wait = Math.min(2 * wait, POLL_MS.longest)) {
    try {
      return await resume({ store, runId }, hostOptions);
    } catch (error) {
      if (!hasCode(error, "run_locked") || options.signal?.aborted) throw error;
    }
    await delay(wait);
  }
}
