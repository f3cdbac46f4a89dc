import type { Json, RunEvent, RunResult, RunStatus, StartEvent } from "@ain/spec/model";

/** Where runs are kept. Each method fails with a `CodedError`. */
export interface Store {
  /** Takes ownership of a new run. Fails with `journal_exists` if the id is taken. */
  create(runId: string): Promise<RunLog>;
  /** Takes ownership of a stored run. Fails with `file_not_found`, or `run_locked` if it has a live owner. */
  open(runId: string): Promise<RunLog>;
  /** The run's events, in batches, without owning or changing it. */
  read(runId: string, options?: ReadOptions): AsyncIterable<readonly RunEvent[]>;
  /** The stored runs, in the order of their ids. */
  list(options?: ListOptions): Promise<RunSummary[]>;
  /** Removes all that is stored of a run, which frees its id. Fails as `open` does. */
  delete(runId: string): Promise<void>;
  /** Durably marks a run as to be cancelled, for its owner or else its next one. Fails with `file_not_found`. */
  requestCancel?(runId: string): Promise<void>;
}

/** Beside how a run last finished: `running` has a live owner, and `interrupted` lost its owner unfinished. */
export type StoredStatus = RunStatus | "running" | "interrupted";

export interface ListOptions {
  readonly status?: StoredStatus | readonly StoredStatus[];
  /** Only runs with no owner that can go on unasked: their `wake_at` has come, or they were interrupted. */
  readonly due?: boolean;
  /** Only runs whose last event is at least, or less than, this old. */
  readonly olderThanMs?: number;
  readonly newerThanMs?: number;
  /** Only the run of this id. */
  readonly runId?: string;
}

/** The fields of a result are those of the `finish` event, while that is the run's last. */
export interface RunSummary extends Pick<RunResult, "flow" | "waiting" | "in_doubt" | "wake_at" | "error"> {
  readonly run_id: string;
  readonly status: StoredStatus;
  /** The ISO 8601 times of its first and last events. A row of format 1 has them only if an age or id is asked for. */
  readonly started_at?: string;
  readonly updated_at?: string;
}

export interface ReadOptions {
  /** A cursor: the number of events to skip. */
  readonly after?: number;
  /** Keeps waiting for more events, until the signal aborts or the caller stops iterating. */
  readonly follow?: boolean;
  readonly signal?: AbortSignal;
}

export interface Snapshot {
  readonly state: Json;
  /** How many events come before it, the start included. */
  readonly events: number;
}

export interface Latest {
  readonly start: StartEvent;
  readonly snapshot?: Snapshot;
  /** The events after the snapshot, or else after the start. Read them to their end before the first `append`. */
  readonly events: AsyncIterable<readonly RunEvent[]>;
}

/** One run, held by its one owner. */
export interface RunLog {
  /** The file, if it is one. */
  readonly path?: string;
  /** What is stored already, with a torn tail mended. Read it to its end before the first `append`. */
  events(): AsyncIterable<readonly RunEvent[]>;
  /** In place of `events`: the last whole snapshot and what follows it, without reading all that came before. */
  latest?(): Promise<Latest>;
  /** Buffers the run's state after the events so far. It must not change afterwards. Only `latest` gives it back. */
  snapshot?(state: Json): void;
  /** Buffers an event. Its values must not change afterwards. */
  append(event: RunEvent): void;
  /** Passes what is buffered to the system now, if it can, so that it outlives the process though not a power cut. */
  write?(): void;
  /**
   * Resolves once all that was appended is durable, and only while this is still the run's owner.
   * Calls that overlap share a commit. The first failure is final: every later call fails too.
   */
  sync(): Promise<void>;
  /**
   * Calls the listener once if the run is marked by `requestCancel`: at once if it is already, and else within a
   * moment, and before any `sync` that began after the mark resolves.
   */
  onCancelRequest?(listener: () => void): void;
  /** Gives the run up. What was not synced may be lost. */
  close(): Promise<void>;
}
