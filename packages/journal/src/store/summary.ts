import { ainError, type RunEvent } from "@ain/spec/model";
import type { ListOptions, RunSummary } from "./store.js";

/** What a run's events say about it. */
export interface Progress {
  /** An unfinished run is `running` here, whatever became of its owner. */
  readonly summary: Omit<RunSummary, "run_id">;
  /** From when the run can go on unasked, if nobody owns it: 0 for at once, and undefined for never. */
  readonly dueAt: number | undefined;
  /** The times of its first and last events. */
  readonly startedAt?: number;
  readonly updatedAt?: number;
  /** A signal, not `stopAfter`, is stopping it. */
  readonly signalled?: boolean;
}

export const notStarted: Progress = { summary: { flow: "", status: "running" }, dueAt: undefined };

export function progressAfter(progress: Progress, event: RunEvent): Progress {
  const { summary, dueAt, signalled } = statusAfter(progress, event);
  return { summary, dueAt, signalled, startedAt: progress.startedAt ?? event.at, updatedAt: event.at };
}

function statusAfter(progress: Progress, event: RunEvent): Progress {
  const flow = event.type === "start" ? event.spec?.main : progress.summary.flow;
  if (event.type === "stop") return { ...progress, signalled: true };
  if (event.type !== "finish") {
    const same = progress.summary.status === "running" && event.type !== "start" && event.type !== "resume";
    return same ? progress : { summary: { flow, status: "running" }, dueAt: 0 };
  }
  const { status, waiting, in_doubt, wake_at, error } = event;
  const summary = {
    flow,
    status,
    ...(waiting && { waiting }),
    ...(in_doubt && { in_doubt }),
    ...(wake_at && { wake_at }),
    ...(error && { error }),
  };
  if (status === "stopped" && progress.signalled) return { summary, dueAt: 0 };
  // A write in doubt stops the whole run, so no timer of it can fire before someone decides.
  const sleeps = status === "waiting" && wake_at !== undefined && !in_doubt?.length;
  return { summary, dueAt: sleeps ? Date.parse(wake_at) : undefined };
}

/** A run's summary with its times, whatever became of its owner. */
export function datedSummary({ summary, startedAt, updatedAt }: Progress): Progress["summary"] {
  const [started_at, updated_at] = [startedAt, updatedAt].map((at) => new Date(at ?? Number.NaN).toJSON());
  return started_at && updated_at ? { ...summary, started_at, updated_at } : summary;
}

export function summaryOf(runId: string, progress: Progress, owned: boolean): RunSummary {
  const summary = datedSummary(progress);
  const status = summary.status === "running" && !owned ? "interrupted" : summary.status;
  return { run_id: runId, ...summary, status };
}

export function statusesOf({ status }: ListOptions): readonly string[] | undefined {
  return typeof status === "string" ? [status] : status;
}

/** Whether a run has the status and the age that are asked for. */
export function filterOf(options: ListOptions): (run: RunSummary) => boolean {
  const { olderThanMs, newerThanMs } = options;
  if ([olderThanMs, newerThanMs].some((ms) => ms !== undefined && !(typeof ms === "number" && ms >= 0))) {
    throw ainError("invalid_argument", "`olderThanMs` and `newerThanMs` must be 0 or more.");
  }
  const statuses = statusesOf(options);
  const now = Date.now();
  return ({ status, updated_at = "" }) => {
    // A mocked run's clock may be ahead of the real one.
    const ageMs = Math.max(0, now - Date.parse(updated_at));
    return (
      (statuses?.includes(status) ?? true) &&
      (olderThanMs === undefined || ageMs >= olderThanMs) &&
      (newerThanMs === undefined || ageMs < newerThanMs)
    );
  };
}
