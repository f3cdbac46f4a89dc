/** A batch is one workflow for each row. Temporal's task queue spreads them over the workers. */
import { randomUUID } from "node:crypto";
import type { BatchItem, BatchOptions } from "@ain/runtime";
import { partsOf, unrun } from "@ain/runtime/host";
import { ainError, CodedError, type FlowSpec, type RunResult } from "@ain/spec/model";
import { pMapIterable } from "p-map";
import type { StartOptions } from "./options.js";

export interface TemporalBatchOptions
  extends Pick<
    BatchOptions,
    "mock" | "models" | "baseDir" | "budget" | "rowBudget" | "signal" | "onResult" | "retryFailed" | "migrate"
  > {
  /** A row's run id is this, a dash and the row's id. Given again, the batch goes on where it was. */
  readonly batchId?: string;
  /** The most rows in flight: 100 by default. */
  readonly concurrency?: number;
}

/** How many rows may end while an earlier one has not. */
const WINDOW_ROWS = 8192;

/** Workflows share no memory, so nothing could hold a total for them. */
export function refuseTotal({ budget }: Pick<BatchOptions, "budget">): void {
  if (!budget || Object.keys(budget).length === 0) return;
  throw ainError("invalid_argument", "a batch on Temporal cannot hold one budget for all its rows", {
    fix: "Limit each row with `rowBudget: { usd: AMOUNT }`. The batch then spends that much a row at most.",
  });
}

export async function* streamRows(
  items: Iterable<BatchItem> | AsyncIterable<BatchItem>,
  options: TemporalBatchOptions,
  run: (spec: FlowSpec, options: StartOptions & { runId: string }) => Promise<RunResult>,
): AsyncGenerator<RunResult> {
  refuseTotal(options);
  const { batchId = randomUUID(), concurrency = 100, rowBudget, mock, models, baseDir, signal } = options;
  const runRow = async (item: BatchItem, index: number): Promise<RunResult> => {
    const began = performance.now();
    const { spec, input, id = String(index + 1), result: given } = partsOf(item);
    const start = { input, mock, models, baseDir, signal, budget: rowBudget, runId: `${batchId}-${id}` };
    let result = given ?? unrun(spec?.main);
    try {
      if (!given && !signal?.aborted) result = await run(spec as FlowSpec, start);
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      result = unrun(spec?.main, error);
    }
    options.onResult?.(result, { index, ms: performance.now() - began });
    return result;
  };
  yield* pMapIterable(until(signal, items), runRow, { concurrency, backpressure: concurrency + WINDOW_ROWS });
}

async function* until<T>(
  signal: AbortSignal | undefined,
  items: Iterable<T> | AsyncIterable<T>,
): AsyncGenerator<T> {
  for await (const item of items) {
    if (signal?.aborted) return;
    yield item;
  }
}
