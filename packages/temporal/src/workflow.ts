/** The workflow that hosts a run. Temporal's worker bundles this file, so it reaches nothing from Node. */
import { ainError, CodedError, type RunResult } from "@ain/spec/model";
import { CancellationScope, ContinueAsNew, upsertMemo } from "@temporalio/workflow";
import { bytesOf, type Continuation, failureOf, PAYLOAD_BYTES, type RunRequest } from "./protocol.js";
import { HostedRun } from "./workflow/hosted-run.js";
import { RunHandlers } from "./workflow/run-handlers.js";

/** Null stands for a result too large to return, which the `page` query gives instead. */
export async function ainFlow(given: RunRequest | Continuation): Promise<RunResult | null> {
  const handlers = new RunHandlers("earlier" in given ? given.earlier : []);
  CancellationScope.current().cancelRequested.catch(() => handlers.close());
  try {
    const result = await CancellationScope.nonCancellable(async () => {
      const hosted = await ("earlier" in given
        ? HostedRun.continued(given, handlers)
        : HostedRun.begun(given, handlers));
      return hosted.runToEnd();
    });
    return bytesOf(result) <= PAYLOAD_BYTES ? result : null;
  } catch (error) {
    if (error instanceof ContinueAsNew) throw error;
    if (handlers.isUnstarted) upsertMemo({ refused: true });
    // Temporal would try the task again for ever on any error but its own kind.
    throw failureOf(
      error instanceof CodedError ? error : ainError("worker_crashed", `the workflow failed: ${error}`),
    );
  }
}
