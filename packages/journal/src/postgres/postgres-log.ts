import { ainError, type RunEvent } from "@ain/spec/model";
import { GroupCommit } from "../group-commit.js";
import type { RunLog } from "../store.js";
import { notStarted, progressAfter } from "../summary.js";
import type { Database } from "./database.js";
import type { Lease, Leases } from "./leases.js";
import { RowReader } from "./row-reader.js";

export class PostgresLog implements RunLog {
  readonly #rows: RowReader;
  readonly #commits: GroupCommit;
  #progress = notStarted;
  #writable: boolean;
  #closed: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly leases: Leases,
    private readonly lease: Lease,
  ) {
    this.#rows = new RowReader(database, lease.runId);
    this.#writable = lease.pieces === 0;
    this.#commits = new GroupCommit(this.#rows.journal.codec, (lines) =>
      leases.commit(lease, lines, this.#progress),
    );
  }

  async *events(): AsyncIterable<readonly RunEvent[]> {
    if (this.#writable) return yield* new RowReader(this.database, this.lease.runId).catchUp();
    for await (const events of this.#rows.catchUp(this.lease.pieces)) {
      this.#progress = events.reduce(progressAfter, this.#progress);
      yield events;
    }
    this.#writable = true;
  }

  append(event: RunEvent): void {
    if (!this.#writable) throw ainError("storage_failed", "Read a run's events before appending to it.");
    this.#commits.append(event);
    this.#progress = progressAfter(this.#progress, event);
  }

  /** Until the events are read there is nothing to commit, and no summary to store. */
  sync(): Promise<void> {
    return this.#writable ? this.#commits.sync() : Promise.resolve();
  }

  close(): Promise<void> {
    this.#closed ??= this.#commits.close().then(() => this.leases.release(this.lease));
    return this.#closed;
  }
}
