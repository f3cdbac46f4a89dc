import { setTimeout as sleep } from "node:timers/promises";
import { ainError, type RunEvent } from "@ain/spec/model";
import type { ReadOptions } from "./store.js";

/** Applies `after` and `signal`. Lines build on earlier ones, so every store reads from the start and skips. */
export async function* fromCursor(
  batches: AsyncIterable<readonly RunEvent[]>,
  { after = 0, signal }: ReadOptions,
): AsyncIterable<readonly RunEvent[]> {
  if (!Number.isSafeInteger(after) || after < 0) {
    throw ainError("invalid_argument", `A cursor is a number of events, not ${after}.`);
  }
  let toSkip = after;
  for await (const batch of batches) {
    if (signal?.aborted) return;
    if (toSkip < batch.length) yield toSkip > 0 ? batch.slice(toSkip) : batch;
    toSkip = Math.max(0, toSkip - batch.length);
  }
}

/** Gives false if the signal ended the wait. */
export function pause(ms: number, signal: AbortSignal | undefined): Promise<boolean> {
  return sleep(ms, true, { signal }).catch(() => false);
}
