/** The journals in a batch's folder, and what each row has done. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FlowSpec, RunEvent, RunResult, StartEvent } from "@ain/spec/model";
import { eventsOf, unlessUnwritten } from "../node/stored-run.js";

export interface StoredRow {
  readonly path: string;
  readonly start: StartEvent;
  /** The flow that it began with, and those that it was migrated to. */
  readonly flows: FlowSpec[];
  /** Unset if its last process never let go of it. */
  result?: RunResult | undefined;
}

export function journalOf(folder: string, id: string): string {
  return join(folder, `${encodeURIComponent(id)}.jsonl`);
}

export async function readStoredRow(path: string): Promise<StoredRow | undefined> {
  if (!existsSync(path)) return undefined;
  let row: StoredRow | undefined;
  const add = (event: RunEvent): void => {
    if (event.type === "start") row ??= { path, start: event, flows: [event.spec] };
    if (!row) return;
    if (event.type === "resume" && event.migrate) row.flows.push(event.migrate.spec);
    row.result = undefined;
    if (event.type !== "finish") return;
    const { type: _type, at: _at, ...result } = event;
    row.result = { ...result, run_id: row.start.run_id, journal: path };
  };
  try {
    for await (const events of await eventsOf(path)) events.forEach(add);
  } catch (error) {
    unlessUnwritten(error);
  }
  return row;
}
