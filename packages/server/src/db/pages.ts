/** Lists of runs or threads, newest first, by their columns and tags. */
import { randomUUID } from "node:crypto";
import { Batcher } from "@ain/journal/batcher";
import { ainError } from "@ain/spec/model";
import type { Database } from "./database.js";
import type { Row, Table } from "./table.js";

export type Tags = Readonly<Record<string, string>>;

export interface PageOptions {
  readonly tags?: Tags | undefined;
  /** 50 by default, and 1,000 at most. */
  readonly limit?: number | undefined;
  /** From the page before. */
  readonly cursor?: string | undefined;
}

/** Text that a column holds, or one of some others, in any case. No index serves this. */
export interface Containing {
  readonly contains: string;
  readonly or?: readonly string[];
}

/** For each column, its value or values, or `true` for any. */
export type Conditions = Readonly<Record<string, string | readonly string[] | true | Containing | undefined>>;

const PAGE = { usual: 50, most: 1000 };
const processId = randomUUID().slice(-8);
let [lastMs, inThatMs] = [0, 0];

/** Unique, and in the order of time. */
export function nextSeq(): string {
  const now = Math.max(Date.now(), lastMs);
  [lastMs, inThatMs] = [now, now === lastMs ? inThatMs + 1 : 0];
  return now.toString(36).padStart(9, "0") + inThatMs.toString(36).padStart(4, "0") + processId;
}

const tagsOf = (tags: Tags = {}): string[] => Object.entries(tags).map((pair) => JSON.stringify(pair));

export class Pages {
  private readonly tagging: Batcher<{ tag: string; seq: string }, void>;

  constructor(private readonly database: Database) {
    const insert = `INSERT INTO ain_app_tags SELECT tag, seq FROM ${database.rows({ tag: "text", seq: "text" })} WHERE true ON CONFLICT DO NOTHING`;
    this.tagging = new Batcher((rows) => database.query(insert, [JSON.stringify(rows)]));
  }

  /** Before the row is stored, so that there is never one that a `delete` by its tags would miss. */
  async tag(seq: string, tags: Tags | undefined): Promise<void> {
    await Promise.all(tagsOf(tags).map((tag) => this.tagging.add({ tag, seq })));
  }

  async untag(seq: string, tags: Tags | undefined): Promise<void> {
    const sql = "DELETE FROM ain_app_tags WHERE tag = $1 AND seq = $2";
    await Promise.all(tagsOf(tags).map((tag) => this.database.query(sql, [tag, seq])));
  }

  async page<Doc extends { seq: string }>(
    table: Table<Doc>,
    name: string,
    conditions: Conditions,
    { tags, limit = PAGE.usual, cursor }: PageOptions,
  ): Promise<{ rows: Row<Doc>[]; cursor?: string }> {
    if (!Number.isInteger(limit) || limit < 1 || limit > PAGE.most)
      throw ainError("invalid_argument", `\`limit\` must be a whole number from 1 to ${PAGE.most}`);
    if (cursor !== undefined && !/^[\da-z]{21}$/.test(cursor))
      throw ainError("invalid_argument", "`cursor` is not from a page of this list", {
        fix: "Leave it out.",
      });
    const values: unknown[] = [];
    const bound = (value: unknown): string => `$${values.push(value)}`;
    const joins = tagsOf(tags).map(
      (tag, n) => `JOIN ain_app_tags g${n} ON g${n}.seq = t.seq AND g${n}.tag = ${bound(tag)}`,
    );
    const order = joins.length > 0 ? "g0.seq" : "t.seq";
    const tests = Object.entries(conditions).flatMap(([column, wanted]) => {
      if (wanted === undefined) return [];
      if (typeof wanted === "object" && "contains" in wanted) {
        const pattern = bound(`%${wanted.contains.replace(/[%_!]/g, "!$&")}%`);
        const columns = [column, ...(wanted.or ?? [])];
        return `(${columns.map((each) => `lower(t.${each}) LIKE lower(${pattern}) ESCAPE '!'`).join(" OR ")})`;
      }
      return wanted === true
        ? `t.${column} IS NOT NULL`
        : `t.${column} IN (${[wanted].flat().map(bound).join(", ") || "NULL"})`;
    });
    if (cursor !== undefined) tests.push(`${order} < ${bound(cursor)}`);
    const rows = await table.select(
      `SELECT t.id, t.version, t.doc FROM ${name} t ${joins.join(" ")} WHERE ${tests.join(" AND ") || "true"}
       ORDER BY ${order} DESC LIMIT ${bound(limit + 1)}`,
      values,
    );
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return { rows: rows.slice(0, limit), ...(last && { cursor: last.doc.seq }) };
  }
}
