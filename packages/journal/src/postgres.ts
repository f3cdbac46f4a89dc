/** The store for a service of several processes. It needs the package `pg`, and makes its two tables itself. */
import { ainError, type RunEvent } from "@ain/spec/model";
import { Database, type Pool } from "./postgres/database.js";
import { Leases } from "./postgres/leases.js";
import { listRuns } from "./postgres/listing.js";
import { PostgresLog } from "./postgres/postgres-log.js";
import { noSuchRun, RowReader, storedPieces } from "./postgres/row-reader.js";
import { MARK_RUN } from "./postgres/sql.js";
import { Watcher } from "./postgres/watcher.js";
import { fromCursor } from "./store/cursor.js";
import { checkedRunId } from "./store/run-id.js";
import type { ReadOptions, Store } from "./store/store.js";

export interface PostgresOptions {
  /** Give this or `pool`. */
  readonly connectionString?: string;
  /** A `pg.Pool` of your own. The store never ends it. */
  readonly pool?: Pool;
  /** How long a silent owner keeps its runs. 15 seconds by default. */
  readonly leaseMs?: number;
  /** How long to keep trying while the server is away, before `store_unavailable`. 30 seconds by default. */
  readonly retryMs?: number;
}

export interface PostgresStore extends Store {
  /** Runs a statement that is safe to repeat on the store's connections, and repeats it while the server is away. */
  query<Row>(text: string, values: unknown[]): Promise<Row[]>;
  /** Gives up the runs that are still owned, and closes the store's own connections. */
  close(): Promise<void>;
}

export function postgresStore(options: PostgresOptions): PostgresStore {
  const { connectionString, pool, leaseMs = 15_000, retryMs = 30_000 } = options;
  const connection = pool ? { pool } : connectionString && { connectionString };
  if (!connection || (pool && connectionString)) {
    throw ainError("invalid_argument", "postgresStore needs either a `connectionString` or a `pool`.");
  }
  if (!(leaseMs >= 100 && leaseMs <= 86_400_000 && retryMs >= 0)) {
    throw ainError("invalid_argument", "`leaseMs` must be from 100 to a day, and `retryMs` 0 or more.");
  }
  const database = new Database(connection, retryMs);
  const leases = new Leases(database, leaseMs);
  const watcher = new Watcher(database);
  return {
    create: async (runId) => new PostgresLog(database, leases, await leases.create(checkedRunId(runId))),
    open: async (runId) => new PostgresLog(database, leases, await leases.open(checkedRunId(runId))),
    read: (runId, options = {}) => fromCursor(readRun(database, watcher, runId, options), options),
    list: (options = {}) => listRuns(database, options),
    delete: async (runId) => leases.delete(checkedRunId(runId)),
    requestCancel: (runId) => markRun(database, runId),
    query: (text, values) => database.query(text, values),
    close: () => leases.releaseAll().then(() => database.close()),
  };
}

async function* readRun(
  database: Database,
  watcher: Watcher,
  runId: string,
  { follow, signal }: ReadOptions,
): AsyncIterable<readonly RunEvent[]> {
  const rows = new RowReader(database, runId);
  let pieces: number | undefined = await storedPieces(database, checkedRunId(runId));
  while (pieces !== undefined) {
    yield* rows.catchUp(pieces);
    pieces = follow ? await watcher.grown(runId, rows.pieces, signal) : undefined;
  }
}

async function markRun(database: Database, runId: string): Promise<void> {
  const marked = await database.query(MARK_RUN, [checkedRunId(runId)]);
  if (marked.length === 0) throw noSuchRun(runId);
}
