/** Loads the earlier run that a run reuses, when it starts and whenever it resumes. */
import { resolve } from "node:path";
import type { Store } from "@ain/journal";
import { ainError, hasCode, type ReuseRecord } from "@ain/spec/model";
import { EarlierRun, Reuse } from "../driver/reuse.js";
import type { RunSource } from "../options.js";
import { type Batches, eventsOf } from "./stored-run.js";

async function read(source: RunSource): Promise<EarlierRun> {
  const earlier = new EarlierRun();
  for await (const batch of await eventsOf(source)) for (const event of batch) earlier.add(event);
  return earlier;
}

/** A run that may yet go on would make the writes that the new one makes. */
function refuseUnfinished({ start, finish }: EarlierRun, source: RunSource): void {
  const status = finish?.status ?? "still running, or was interrupted";
  const mayGoOn = status === "waiting" || (start?.real && !["done", "failed", "cancelled"].includes(status));
  if (!mayGoOn) return;
  throw ainError(
    "invalid_argument",
    `the run to reuse is ${status}, and both could go on to make the same writes`,
    {
      fix: "Resume that run with the edited flow and `migrate: true`, or cancel it first.",
      details: { unfinished: typeof source === "string" ? source : source.runId },
    },
  );
}

export async function beginReuse(source: RunSource): Promise<{ reuse: Reuse; record: ReuseRecord }> {
  const earlier = await read(source);
  earlier.refuseDoubts();
  refuseUnfinished(earlier, source);
  const { writes } = earlier;
  const place = typeof source === "string" ? { journal: resolve(source) } : { run_id: source.runId };
  return { reuse: new Reuse(writes, earlier), record: { ...place, writes } };
}

/** If the earlier run is gone, only its reads are made again. */
export async function resumeReuse(
  record: ReuseRecord,
  store: Store | undefined,
  own: Batches,
): Promise<Reuse> {
  const { journal, run_id: runId, writes } = record;
  const source = journal ?? (store && runId !== undefined ? { store, runId } : undefined);
  const earlier =
    source && (await read(source).catch((error) => (isGone(error) ? undefined : Promise.reject(error))));
  const taken = new Set<string>();
  for await (const batch of own) {
    for (const event of batch)
      if ((event.type === "result" || event.type === "error") && event.origin) taken.add(event.origin);
  }
  return new Reuse(writes, earlier || undefined, taken);
}

function isGone(error: unknown): boolean {
  return hasCode(error, "file_not_found") || hasCode(error, "journal_corrupt");
}
