import { hasCode } from "@ain/spec/model";
import { checkedRunId } from "../store/run-id.js";
import type { ListOptions, RunSummary } from "../store/store.js";
import { filterOf, type Progress, statusesOf, summaryOf } from "../store/summary.js";
import type { Database } from "./database.js";
import { RowReader } from "./row-reader.js";
import { LIST_RUNS } from "./sql.js";

export async function listRuns(database: Database, options: ListOptions): Promise<RunSummary[]> {
  const isWanted = filterOf(options);
  const { due, runId, olderThanMs, newerThanMs } = options;
  const stored = statusesOf(options)?.map((status) => (status === "interrupted" ? "running" : status));
  const values = [stored ?? null, due === true, runId === undefined ? null : checkedRunId(runId)];
  const rows = await database.query<{ id: string; summary: string; owned: boolean }>(LIST_RUNS, values);
  const needsTimes = (runId ?? olderThanMs ?? newerThanMs) !== undefined;
  const runs: RunSummary[] = [];
  for (const { id, summary: text, owned } of rows) {
    const summary: Progress["summary"] = JSON.parse(text);
    const times = needsTimes && !summary.updated_at ? await timesOf(database, id) : undefined;
    runs.push(summaryOf(id, { summary, dueAt: undefined, ...times }, owned));
  }
  return runs.filter(isWanted);
}

/** Format 1 kept no times beside a run, so its lines are read. One that is damaged has those of its sound part. */
async function timesOf(database: Database, runId: string): Promise<Partial<Progress>> {
  const rows = new RowReader(database, runId);
  try {
    for await (const _ of rows.catchUp());
  } catch (error) {
    if (!hasCode(error, "journal_corrupt")) throw error;
  }
  const { startedAt, updatedAt } = rows.journal.codec.progress;
  return { startedAt, updatedAt };
}
