import { ainError, type RunResult } from "@ain/spec/model";
import type { BatchItem, BatchOptions } from "./options.js";
import { unrun } from "./results.js";

/**
 * Runs independent flows on worker threads, and gives their results in the order of the items. A row that is
 * refused, fails or crashes its worker has that as its result. After a signal, what is left is `stopped`.
 */
export async function runBatch(items: Iterable<BatchItem>, options: BatchOptions = {}): Promise<RunResult[]> {
  if (!(Symbol.iterator in Object(items)))
    throw ainError("invalid_argument", "`runBatch` takes a list of items");
  const { inOrder, partsOf } = await import("./batch.js");
  const all = [...items];
  const results: RunResult[] = [];
  for await (const ready of inOrder(all, options)) for (const result of ready) results.push(result);
  const unread = all.slice(results.length).map(partsOf);
  return results.concat(unread.map(({ spec, result }) => result ?? unrun(spec?.main)));
}

/** The same in flat memory: items are read as workers want them. A signal ends it after the rows that were read. */
export async function* streamBatch(
  items: Iterable<BatchItem> | AsyncIterable<BatchItem>,
  options: BatchOptions = {},
): AsyncGenerator<RunResult> {
  const { inOrder } = await import("./batch.js");
  for await (const ready of inOrder(items, options)) for (const result of ready) yield result;
}
