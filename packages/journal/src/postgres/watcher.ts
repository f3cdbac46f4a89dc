import { pause } from "../store/cursor.js";
import type { Database } from "./database.js";
import { COUNT_PIECES } from "./sql.js";

const POLL_MS = 50;

/** Tells followers when their runs grow, with one query for all of them. `NOTIFY` would slow every commit. */
export class Watcher {
  #next: { readonly runIds: Set<string>; readonly counts: Promise<Map<string, number>> } | undefined;

  constructor(private readonly database: Database) {}

  /** Gives the run's count of rows once it is past `pieces`, or undefined if the signal aborts first. */
  async grown(runId: string, pieces: number, signal: AbortSignal | undefined): Promise<number | undefined> {
    while (!signal?.aborted) {
      this.#next ??= this.#poll(new Set());
      this.#next.runIds.add(runId);
      const count = (await this.#next.counts).get(runId) ?? 0;
      if (count > pieces) return count;
    }
    return undefined;
  }

  #poll(runIds: Set<string>): { runIds: Set<string>; counts: Promise<Map<string, number>> } {
    const counts = pause(POLL_MS, undefined).then(async () => {
      this.#next = undefined;
      const rows = await this.database.query<{ id: string; pieces: number }>(COUNT_PIECES, [[...runIds]]);
      return new Map(rows.map((row) => [row.id, row.pieces]));
    });
    return { runIds, counts };
  }
}
