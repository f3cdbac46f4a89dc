import { ainError, type CodedError, type RunEvent } from "@ain/spec/model";
import { RESTART_OPENING, SNAPSHOT_OPENING } from "../codec/lines.js";
import { JournalReader } from "../codec/reader.js";
import type { Database } from "./database.js";
import { FIND_RUN, FIND_SNAPSHOT, READ_LINES } from "./sql.js";

const PAGE_ROWS = 256;

interface SnapshotRows {
  readonly start: string;
  readonly snapshot: number | null;
  readonly restart: number | null;
}

/** Where the last line with this opening begins, in a text that has one. */
const lastLineAt = (lines: string, opening: string): number => lines.lastIndexOf(`\n${opening}`) + 1;

/** Reads a run's rows. Joined in order, they are a journal. */
export class RowReader {
  readonly journal: JournalReader;
  pieces = 0;
  /** Text that was fetched and is not read yet, and whether the table had no more. */
  #ahead: { readonly texts: string[]; readonly isLast: boolean } | undefined;

  constructor(
    private readonly database: Database,
    private readonly runId: string,
  ) {
    this.journal = new JournalReader(`Run ${runId}`);
  }

  /** Passes over all up to the end of the last snapshot, if there is one. */
  async skipToSnapshot(): Promise<void> {
    const values = [this.runId, SNAPSHOT_OPENING, RESTART_OPENING];
    const [found] = await this.database.query<SnapshotRows>(FIND_SNAPSHOT, values, { name: "ain_snapshot" });
    if (!found || found.snapshot === null) return;
    if (found.restart !== null) {
      this.journal.skip(Buffer.from(`${found.start}\n`));
      this.journal.jumpTo(0);
      this.pieces = found.restart;
    }
    for (let isLast = false; !isLast; ) {
      const first = this.pieces;
      const page = await this.#page();
      for (const [i, whole] of page.texts.entries()) {
        const text = first + i === found.restart ? whole.slice(lastLineAt(whole, RESTART_OPENING)) : whole;
        const isFound = first + i === found.snapshot;
        const end = isFound ? text.indexOf("\n", lastLineAt(text, SNAPSHOT_OPENING)) + 1 : text.length;
        this.journal.skip(Buffer.from(text.slice(0, end)));
        if (!isFound) continue;
        this.#ahead = { texts: [text.slice(end), ...page.texts.slice(i + 1)], isLast: page.isLast };
        return;
      }
      isLast = page.isLast;
    }
  }

  async #page(): Promise<{ texts: string[]; isLast: boolean }> {
    const values = [this.runId, this.pieces, PAGE_ROWS];
    const rows = await this.database.query<{ lines: string }>(READ_LINES, values, { name: "ain_read" });
    this.pieces += rows.length;
    return { texts: rows.map((row) => row.lines), isLast: rows.length < PAGE_ROWS };
  }

  /** The events added since the last call. There must be at least `expected` rows in all. */
  async *catchUp(expected = 0): AsyncIterable<readonly RunEvent[]> {
    for (let more = true; more; ) {
      const { texts, isLast } = this.#ahead ?? (await this.#page());
      this.#ahead = undefined;
      more = !isLast;
      const events = texts.flatMap((text) => this.journal.push(Buffer.from(text)));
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
  if (!row) throw noSuchRun(runId);
  return row.pieces;
}

export function noSuchRun(runId: string): CodedError {
  return ainError("file_not_found", `The store has no run ${runId}.`, { fix: "Check the run id." });
}
