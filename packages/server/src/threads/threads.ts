/** A thread takes one turn at a time. Its document holds the queue, and only the turn at its head adds to the history. */
import { ainError } from "@ain/spec/model";
import QuickLRU from "quick-lru";
import type { Database } from "../db/database.js";
import { LogTable } from "../db/log-table.js";
import { nextSeq, type Pages, type Tags } from "../db/pages.js";
import { type Row, Table } from "../db/table.js";
import { History, type Turn } from "./history.js";

export interface ThreadDoc {
  readonly seq: string;
  readonly thread: string;
  readonly owner?: string | undefined;
  readonly flow: string;
  readonly tags?: Tags | undefined;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** The ids of the runs that have or want the turn. */
  readonly queue: readonly string[];
  /** How many entries its history had when a turn last left the queue. */
  readonly length: number;
}

type Opening = Pick<ThreadDoc, "thread" | "owner" | "flow" | "tags">;

interface Cached {
  row: Row<ThreadDoc>;
  readonly history: History;
}

export const THREADS = "ain_app_threads";

export class Threads {
  readonly table: Table<ThreadDoc>;
  private readonly turns: LogTable<Turn>;
  private readonly cache = new QuickLRU<string, Cached>({ maxSize: 500 });

  constructor(
    database: Database,
    private readonly pages: Pages,
  ) {
    const columns = { seq: "text", owner: "text" } as const;
    this.table = new Table(database, {
      name: THREADS,
      columns,
      fieldsOf: ({ seq, owner }) => ({ seq, owner }),
    });
    // Entries go by the thread's `seq`, so a thread that is deleted and begun again shares none with its namesake.
    this.turns = new LogTable(database, "ain_app_turns", "thread");
  }

  /** Puts a run last in the queue, unless it is in it. */
  async join(key: string, runId: string, opening: Opening, most = Infinity): Promise<Row<ThreadDoc>> {
    const now = Date.now();
    const joined = (doc: ThreadDoc): ThreadDoc | undefined => {
      if (doc.queue.includes(runId)) return undefined;
      if (doc.queue.length < most) return { ...doc, updatedAt: now, queue: [...doc.queue, runId] };
      throw ainError("too_many_requests", `the thread has ${most} turns waiting already`);
    };
    let row = await this.table.update(key, (doc) => doc && joined(doc), this.cache.get(key)?.row);
    if (!row) {
      const { thread, owner, flow, tags } = opening;
      const opened = {
        seq: nextSeq(),
        thread,
        owner,
        flow,
        tags,
        createdAt: now,
        updatedAt: now,
        queue: [],
        length: 0,
      };
      await this.pages.tag(opened.seq, tags);
      row = (await this.table.update(key, (doc = opened) => joined(doc))) as Row<ThreadDoc>;
      if (row.doc.seq !== opened.seq) await this.pages.untag(opened.seq, tags);
    }
    return this.remember(row).row;
  }

  /** Gives the run that then has the turn. */
  async leave(key: string, runId: string): Promise<string | undefined> {
    const cached = this.cache.get(key);
    const left = (doc: ThreadDoc | undefined): ThreadDoc | undefined => {
      if (!doc?.queue.includes(runId)) return undefined;
      const length = Math.max(doc.length, cached?.row.doc.seq === doc.seq ? cached.history.length : 0);
      return { ...doc, length, updatedAt: Date.now(), queue: doc.queue.filter((id) => id !== runId) };
    };
    const row = await this.table.update(key, left, cached?.row);
    return row && this.remember(row).row.doc.queue[0];
  }

  /** `length` is behind only if the turn at the head has added an entry, and its process then died. */
  async history(row: Row<ThreadDoc>, { trustsLength = false } = {}): Promise<History> {
    const { history } = this.remember(row);
    if (trustsLength && history.length >= row.doc.length) return history;
    for (const { place, doc } of await this.turns.after(row.doc.seq, history.length))
      if (place === history.length + 1) history.add(doc);
    return history;
  }

  /** False if another process has added an entry first. */
  async append(row: Row<ThreadDoc>, history: History, turn: Turn): Promise<boolean> {
    const place = history.length + 1;
    const isAdded = await this.turns.append(row.doc.seq, place, turn);
    if (isAdded && place === history.length + 1) history.add(turn);
    if (isAdded) this.cache.set(row.id, { row: this.cache.get(row.id)?.row ?? row, history });
    return isAdded;
  }

  async delete(key: string): Promise<void> {
    const row = await this.table.get(key);
    this.cache.delete(key);
    if (!row) return;
    await this.turns.delete(row.doc.seq);
    await this.table.delete(key);
    await this.pages.untag(row.doc.seq, row.doc.tags);
  }

  private remember(row: Row<ThreadDoc>): Cached {
    const known = this.cache.get(row.id);
    const cached = { row, history: known?.row.doc.seq === row.doc.seq ? known.history : new History() };
    this.cache.set(row.id, cached);
    return cached;
  }
}
