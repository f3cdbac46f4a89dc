import { Batcher } from "@ain/journal/batcher";
import type { Database } from "./database.js";

export interface Entry<Doc> {
  readonly place: number;
  readonly doc: Doc;
}

type Stored = { readonly key: string; readonly place: number | string; readonly doc: string };

/** For each key, documents in the order of their places. None is ever changed. */
export class LogTable<Doc> {
  private readonly appends: Batcher<Stored, boolean>;
  private readonly reads: Batcher<{ key: string; place: number }, Entry<Doc>[]>;

  constructor(
    private readonly database: Database,
    private readonly name: string,
    private readonly key: string,
  ) {
    const append = `INSERT INTO ${name} SELECT v.k, v.place, v.doc FROM ${database.rows({ k: "text", place: "bigint", doc: "text" })}
      WHERE true ON CONFLICT DO NOTHING RETURNING ${key} AS key, place`;
    this.appends = new Batcher(async (entries) => {
      const rows = entries.map(({ key, ...entry }) => ({ k: key, ...entry }));
      const added = await database.query<Stored>(append, [JSON.stringify(rows)]);
      const places = new Set(added.map(({ key, place }) => `${place} ${key}`));
      return entries.map(({ key, place }) => places.delete(`${place} ${key}`));
    });
    const read = `SELECT v.k AS key, t.place, t.doc FROM ${database.rows({ k: "text", place: "bigint" })}
      JOIN ${name} t ON t.${key} = v.k AND t.place > v.place`;
    this.reads = new Batcher(async (cursors) => {
      const earliest = new Map<string, number>();
      for (const { key, place } of cursors) earliest.set(key, Math.min(place, earliest.get(key) ?? place));
      const rows = await database.query<Stored>(read, [
        JSON.stringify(Array.from(earliest, ([k, place]) => ({ k, place }))),
      ]);
      const byKey = new Map(Array.from(earliest.keys(), (key) => [key, [] as Entry<Doc>[]]));
      for (const { key, place, doc } of rows)
        byKey.get(key)?.push({ place: Number(place), doc: JSON.parse(doc) });
      for (const entries of byKey.values()) entries.sort((a, b) => a.place - b.place);
      return cursors.map(({ key, place }) => byKey.get(key)?.filter((entry) => entry.place > place) ?? []);
    });
  }

  /** False if the place is taken, which after a lost reply may be by this very document. */
  append(key: string, place: number, doc: Doc): Promise<boolean> {
    return this.appends.add({ key, place, doc: JSON.stringify(doc) });
  }

  after(key: string, place: number): Promise<Entry<Doc>[]> {
    return this.reads.add({ key, place });
  }

  async delete(key: string): Promise<void> {
    await this.database.query(`DELETE FROM ${this.name} WHERE ${this.key} = $1`, [key]);
  }
}
