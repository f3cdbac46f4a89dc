import { ainError, type Json, type RunEvent } from "@ain/spec/model";
import { GroupCommit } from "../codec/group-commit.js";
import { latestOf } from "../codec/latest.js";
import type { Latest, RunLog } from "../store/store.js";
import type { Database } from "./database.js";
import type { Lease, Leases } from "./leases.js";
import { RowReader } from "./row-reader.js";

export class PostgresLog implements RunLog {
  /** Missing until the stored lines are read, since new ones build on them. */
  #commits: GroupCommit | undefined;
  #closed: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly leases: Leases,
    private readonly lease: Lease,
  ) {
    if (lease.pieces === 0) this.#appendAfter(this.#newReader());
  }

  events(): AsyncIterable<readonly RunEvent[]> {
    return this.#rest(this.#newReader());
  }

  async latest(): Promise<Latest> {
    const rows = this.#newReader();
    await rows.skipToSnapshot();
    return latestOf(rows.journal, this.#rest(rows));
  }

  append(event: RunEvent): void {
    this.#writable().append(event);
  }

  snapshot(state: Json): void {
    this.#writable().snapshot(state);
  }

  /** Until the events are read there is nothing to commit, and no summary to store. */
  sync(): Promise<void> {
    return this.#commits?.sync() ?? Promise.resolve();
  }

  onCancelRequest(listener: () => void): void {
    this.lease.cancel.listen(listener);
    this.leases.pollForCancels();
  }

  close(): Promise<void> {
    this.#closed ??= Promise.resolve(this.#commits?.close()).then(() => this.leases.release(this.lease));
    return this.#closed;
  }

  #newReader(): RowReader {
    return new RowReader(this.database, this.lease.runId);
  }

  async *#rest(rows: RowReader): AsyncIterable<readonly RunEvent[]> {
    yield* rows.catchUp(this.lease.pieces);
    if (!this.#commits) this.#appendAfter(rows);
  }

  #appendAfter({ journal: { codec } }: RowReader): void {
    this.#commits = new GroupCommit(codec, (lines) => this.leases.commit(this.lease, lines, codec.progress));
  }

  #writable(): GroupCommit {
    if (this.#commits) return this.#commits;
    throw ainError("storage_failed", "Read a run's events before appending to it.");
  }
}
