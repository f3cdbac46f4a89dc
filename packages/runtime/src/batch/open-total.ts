/** The main thread's part in a batch's total: it sets the limits, and starts no more rows than they can finish. */
import fs from "node:fs";
import { toNanos } from "@ain/spec/model";
import { Total } from "../shared-limits/total.js";
import { totalFileIn } from "../shared-limits/total-file.js";
import { limitsIn, type TotalState } from "../shared-limits/total-state.js";
import type { BatchOptions } from "./options.js";

/** Before any row has ended, a whole row is taken to need this many times what one has needed so far. */
const CAUTION = 16;

/** A folder that has had a total keeps count from then on, even while no limit is set. */
export async function openTotal(
  folder: string,
  { budget = {}, spent }: BatchOptions,
): Promise<Total | undefined> {
  const { steps: _steps, time: _time, ...limits } = budget;
  if (Object.keys(limits).length === 0 && !fs.existsSync(totalFileIn(folder))) return undefined;
  const total = await Total.open(folder, limits);
  const { usd = 0, input_tokens = 0, output_tokens = 0 } = spent ?? {};
  const usage = { input_tokens, output_tokens };
  total.log.append({ type: "open", budget: limits, spent: { nanos: toNanos(usd), usage } });
  total.bookAbandoned();
  await total.log.sync();
  return total;
}

/** Rows that have no journals leave nothing behind. */
export async function closeTotal(total: Total, isOwnFolder: boolean): Promise<void> {
  const { folder } = total;
  await total.log.close();
  const entries = fs.opendirSync(folder);
  const isAlone = entries.readSync() && !entries.readSync();
  entries.closeSync();
  if (!isAlone) return;
  fs.rmSync(total.log.path);
  if (isOwnFolder) fs.rmdirSync(folder);
}

/**
 * How many rows may be in flight. The budget holds without this, but it would be spent on the first calls of
 * many rows, and finish none of them.
 */
export function affordableRows({ account, peaks, refused }: TotalState, hasSeenWholeRow: boolean): number {
  const limits = limitsIn(account);
  if (refused !== undefined || limits.length === 0) return Infinity;
  const fitting = limits.flatMap(({ limit, spent }, place) =>
    peaks[place] ? (limit - spent) / peaks[place] : [],
  );
  if (!hasSeenWholeRow && fitting.length === 0) return 1;
  return Math.max(1, Math.floor(Math.min(...fitting) / (hasSeenWholeRow ? 1 : CAUTION)));
}
