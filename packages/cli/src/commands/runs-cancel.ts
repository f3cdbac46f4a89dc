import type { Command } from "../command.js";
import { resultText } from "../run/result-text.js";
import { findRun, type StoreFlags, storeOption, withStore } from "../runs/store.js";

export const runsCancel: Command<StoreFlags> = {
  name: "runs cancel",
  summary: "end a run for good, even one that another process is working on",
  operands: "<run>",
  options: [storeOption],
  run: (invocation) =>
    withStore(invocation.options, async (store) => {
      const { cancel } = await import("@ain/runtime");
      const run = await findRun(store, invocation.operand, invocation);
      // By its path, a checkpoint leads to its journal.
      const { error, ...result } = await cancel(run.store === store ? run : run.runId);
      const heading =
        result.status === "cancelled" ? "cancelled" : `not cancelled: it is ${result.status} already`;
      return { data: { ...result, run_error: error }, text: `${heading}\n${resultText(result)}` };
    }),
};
