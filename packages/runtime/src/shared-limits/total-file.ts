import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { RowGate } from "./gate.js";

/** A batch's total is kept beside the journals of its rows. */
export function totalFileIn(folder: string): string {
  return join(folder, "batch-total.log");
}

/** For a row that is resumed by itself: what binds it to its batch's total, if that has one. */
export async function totalGateFor(journal: string): Promise<RowGate | undefined> {
  const path = realpathSync(journal);
  if (!existsSync(totalFileIn(dirname(path)))) return undefined;
  const [{ RowGate }, { Total }] = await Promise.all([import("./gate.js"), import("./total.js")]);
  return new RowGate({ total: new Total(dirname(path)) }, basename(path));
}
