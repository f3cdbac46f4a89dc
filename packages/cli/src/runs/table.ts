import type { RunSummary } from "@ain/journal";

const HEADINGS = ["RUN", "FLOW", "STATUS", "STARTED", "UPDATED", "NOTE"];

/** A line for each run, in columns. */
export function runsTable(runs: readonly RunSummary[]): string {
  if (runs.length === 0) return "no runs\n";
  const rows = [HEADINGS, ...runs.map(rowOf)];
  const widths = HEADINGS.map((_, i) => rows.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), 0));
  const lineOf = (row: string[]): string => row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  ");
  return rows.map((row) => `${lineOf(row).trimEnd()}\n`).join("");
}

function rowOf(run: RunSummary): string[] {
  const times = [run.started_at, run.updated_at].map((time) => time?.replace(/\.\d+Z$/, "Z") ?? "-");
  return [run.run_id, run.flow, run.status, ...times, noteOf(run)];
}

function noteOf({ in_doubt, error, waiting, wake_at }: RunSummary): string {
  if (in_doubt?.length) return `in doubt: ${in_doubt.map(({ id }) => id).join(" ")}`;
  if (error) return error.code;
  if (waiting?.length)
    return `asks ${waiting[0]?.id}${waiting.length > 1 ? ` and ${waiting.length - 1} more` : ""}`;
  return wake_at ? `wakes ${wake_at}` : "";
}
