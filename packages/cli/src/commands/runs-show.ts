import type { Ledger, RunEvent, RunResult } from "@ain/spec/model";
import type { Command } from "../command.js";
import { findRun, type StoreFlags, storeOption, summaryOf, withStore } from "../runs/store.js";

export const runsShow: Command<StoreFlags> = {
  name: "runs show",
  summary: "show a run's status and input, what it waits for, and its last result",
  operands: "<run>",
  options: [storeOption],
  run: (invocation) =>
    withStore(invocation.options, async (store) => {
      const { writesInDoubt } = await import("@ain/journal");
      const run = await findRun(store, invocation.operand, invocation);
      const recorded: Recorded = { events: 0 };
      const doubts = await writesInDoubt(noting(run.store.read(run.runId), recorded));
      const summary = await summaryOf(run);
      // A write that a live owner is waiting for is not in doubt.
      const isOpen = doubts.length > 0 && summary?.status !== "running";
      const data = { ...summary, ...recorded, ...(isOpen && { in_doubt: doubts }) };
      const lines = Object.entries(data).filter(([, value]) => value !== undefined);
      const shown = (key: string, value: unknown): unknown =>
        typeof value === "string" && key !== "input" ? value : JSON.stringify(value);
      // Under `error`, it would read as the command's own failure.
      const { error, ...rest } = data;
      return {
        data: { ...rest, run_error: error },
        text: () => lines.map(([key, value]) => `${key}=${shown(key, value)}\n`).join(""),
      };
    }),
};

interface Recorded {
  run_id?: string;
  input?: unknown;
  events: number;
  ledger?: Ledger;
  outputs?: RunResult["outputs"];
}

async function* noting(
  batches: AsyncIterable<readonly RunEvent[]>,
  recorded: Recorded,
): AsyncIterable<readonly RunEvent[]> {
  for await (const events of batches) {
    recorded.events += events.length;
    for (const event of events) {
      if (event.type === "start") Object.assign(recorded, { run_id: event.run_id, input: event.input });
      if (event.type === "finish") Object.assign(recorded, { ledger: event.ledger, outputs: event.outputs });
    }
    yield events;
  }
}
