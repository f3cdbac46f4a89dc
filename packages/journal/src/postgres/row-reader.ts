import { ainError, type RunEvent } from "@ain/spec/model";
import { JournalReader } from "../codec/reader.js";
import type { Database } from "./database.js";
import { FIND_RUN, READ_LINES } from "./sql.js";

const PAGE_ROWS = 256;

/** Reads a run's rows. Joined in order, they are a journal. */
export class RowReader {
  readonly journal: JournalReader;
  pieces = 0;

  constructor(
    private readonly database: Database,
    private readonly runId: string,
  ) {
    this.journal = new JournalReader(`Run ${runId}`);
  }

  /** The events added since the last call. There must be at least `expected` rows in all. */
  async *catchUp(expected = 0): AsyncIterable<readonly RunEvent[]> {
    for (let more = true; more; ) {
      const values = [this.runId, this.pieces, PAGE_ROWS];
      const rows = await this.database.query<{ lines: string }>(READ_LINES, values, { name: "ain_read" });
      this.pieces += rows.length;
      more = rows.length === PAGE_ROWS;
      const events = rows.flatMap((row) => this.journal.push(Buffer.from(row.lines)));
      if (events.length > 0) yield events;
    }
    this.journal.end();
    // A transaction is whole or absent, so here even a torn tail is damage.
    if (this.pieces >= expected && (this.pieces === 0 || this.journal.verdict === "sound")) return;
    throw (
      this.journal.refusal ?? ainError("journal_corrupt", `The last lines of run ${this.runId} are lost.`)
    );
  }
}

/** A run that was given up before its first commit does not count as stored. */
export async function storedPieces(database: Database, runId: string): Promise<number> {
  const [row] = await database.query<{ pieces: number }>(FIND_RUN, [runId]);
  if (!row) throw ainError("file_not_found", `The store has no run ${runId}.`, { fix: "Check the run id." });
  return row.pieces;
}
