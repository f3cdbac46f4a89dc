import { setTimeout as sleep } from "node:timers/promises";
import { ainError, CodedError } from "@ain/spec/model";
import { systemCode } from "../store/errors.js";
import { CREATE_TABLES, INSPECT } from "./sql.js";

/** What the store uses of a `pg.Pool`. */
export interface Pool {
  query(config: { text: string; values?: unknown[]; name?: string }): Promise<{ rows: unknown[] }>;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
  end(): Promise<void>;
}

export type Connection = { readonly connectionString: string } | { readonly pool: Pool };

interface QueryOptions {
  /** Prepares the statement under this name. */
  readonly name?: string;
  readonly retryMs?: number;
}

/** A connection that went silent is given up after this long. */
const SILENCE_MS = 30_000;

/** The pool drops an idle connection that breaks, but ends the process unless someone listens. */
const ignore = (): void => {};

/** Runs statements that are safe to repeat, and repeats them while the server is away. */
export class Database {
  #pool: Promise<Pool> | undefined;
  #ready: Promise<Pool> | undefined;
  #closed = false;
  #prepares = true;

  constructor(
    private readonly connection: Connection,
    private readonly retryMs: number,
  ) {}

  async query<Row>(text: string, values: unknown[], options: QueryOptions = {}): Promise<Row[]> {
    if (this.#closed) throw ainError("storage_failed", "The store was used after it was closed.");
    // A server that was never reached is more likely misnamed than restarting, so that fails at once.
    this.#ready ??= this.#prepare().catch((error: unknown) => {
      this.#ready = undefined;
      throw databaseError(error);
    });
    const pool = await this.#ready;
    let giveUpAt: number | undefined;
    for (let delayMs = 5; ; delayMs = Math.min(2 * delayMs, 250)) {
      const name = this.#prepares ? options.name : undefined;
      const config = { text, values, name, query_timeout: SILENCE_MS };
      try {
        return (await pool.query(config)).rows as Row[];
      } catch (error) {
        if (name && isFromPooler(error)) {
          this.#prepares = false;
          continue;
        }
        giveUpAt ??= performance.now() + (options.retryMs ?? this.retryMs);
        if (!isTransient(error) || this.#closed || performance.now() >= giveUpAt) throw databaseError(error);
        await sleep(delayMs);
      }
    }
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    const pool = await this.#pool?.catch(() => undefined);
    if ("pool" in this.connection) pool?.off("error", ignore);
    else await pool?.end();
  }

  async #prepare(): Promise<Pool> {
    this.#pool ??= poolOf(this.connection);
    const pool = await this.#pool;
    const { rows } = await pool.query({ text: INSPECT });
    const [{ ready, encoding }] = rows as [{ ready: boolean; encoding: string }];
    if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
      throw ainError(
        "storage_failed",
        `The database's encoding is ${encoding}, which cannot hold all text.`,
        {
          fix: "Use a database made with `ENCODING 'UTF8'`.",
        },
      );
    }
    if (!ready) await pool.query({ text: CREATE_TABLES });
    return pool;
  }
}

async function poolOf(connection: Connection): Promise<Pool> {
  const pool = "pool" in connection ? connection.pool : await newPool(connection.connectionString);
  pool.on("error", ignore);
  return pool;
}

async function newPool(connectionString: string): Promise<Pool> {
  const { default: pg } = await import("pg").catch((cause: unknown) => {
    throw ainError("missing_handler", "The PostgreSQL store needs the package `pg`.", {
      fix: "npm install pg",
      cause,
    });
  });
  return new pg.Pool({ connectionString, connectionTimeoutMillis: SILENCE_MS, allowExitOnIdle: true });
}

/** A pooler that lends each transaction another session loses a prepared statement, or has it already. */
function isFromPooler(error: unknown): boolean {
  return systemCode(error) === "26000" || systemCode(error) === "42P05";
}

/** A lost connection, a server that stops or starts, a conflict, too many clients, or a standby after a failover. */
function isTransient(error: unknown): boolean {
  const fromServer = typeof error === "object" && error !== null && "severity" in error;
  if (!fromServer) return !(error instanceof TypeError || error instanceof RangeError);
  return /^(08|57P|57014|40001|40P01|53300|55P03|25006)/.test(String(systemCode(error)));
}

function databaseError(cause: unknown): CodedError {
  if (cause instanceof CodedError) return cause;
  const why = (cause instanceof Error && cause.message) || String(systemCode(cause) ?? cause);
  if (isTransient(cause))
    return ainError("store_unavailable", `PostgreSQL is not available: ${why}`, { cause });
  if (systemCode(cause) === "53100") return ainError("disk_full", `PostgreSQL is full: ${why}`, { cause });
  return ainError("storage_failed", `PostgreSQL refused the store: ${why}`, {
    fix: "Check the connection string, and the role's rights to `ain_runs` and `ain_lines`.",
    cause,
  });
}
