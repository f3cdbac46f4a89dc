/** Finds a table's separator and its header, from the start of the file and the fields that the flow expects. */
import { ainError, type CodedError, type Field, nearest } from "@ain/spec/model";
import { parse } from "csv-parse/sync";

export interface Layout {
  readonly delimiter: string;
  /** There is a space after each separator. */
  readonly ltrim: boolean;
  readonly header: readonly string[];
  readonly headerLine: number;
  /** The first records below the header. */
  readonly sample: readonly (readonly string[])[];
}

/** The flow takes a record with these fields, one plain value, or anything. */
export type Expected = readonly Field[] | "value" | "anything";

const DELIMITERS = [",", ";", "\t", "|"];

export const csvDialect = { record_delimiter: "\n", relax_column_count: true, relax_quotes: true } as const;

export function isBlank(record: readonly string[]): boolean {
  return record.every((cell) => cell.trim() === "");
}

export function linesIn(record: readonly string[]): number {
  return record.reduce((lines, cell) => lines + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 1);
}

/** `Order ID` is the field `order_id`. */
function folded(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

export function fieldNamed(title: string, fields: readonly Field[]): Field | undefined {
  return (
    fields.find(({ name }) => name === title.trim()) ??
    fields.find(({ name }) => folded(name) === folded(title))
  );
}

function widthOf(record: readonly string[]): number {
  return record.filter((cell) => cell.trim() !== "").length;
}

/** With no names to look for, the header is the first of the widest records, and wider is better. */
function scoreOf(record: readonly string[], expected: Expected): number {
  if (typeof expected === "string") return widthOf(record);
  return new Set(record.flatMap((cell) => fieldNamed(cell, expected) ?? [])).size;
}

function bestLayout(
  head: string,
  delimiter: string,
  expected: Expected,
  skipped: number,
): Layout & { score: number } {
  const read = (ltrim: boolean): string[][] =>
    parse(head, { ...csvDialect, delimiter, ltrim, from_line: skipped + 1, skip_records_with_error: true });
  const records = read(false);
  const scores = records.map((record) => scoreOf(record, expected));
  const score = scores.reduce((most, each) => Math.max(most, each), 0);
  const place = scores.indexOf(score);
  const found = records[place] ?? [];
  const ltrim =
    delimiter !== "\t" && found.length > 1 && found.slice(1).every((cell) => cell.startsWith(" "));
  const [header = [], ...sample] = (ltrim ? read(true) : records).slice(place);
  const headerLine = records.slice(0, place).reduce((line, record) => line + linesIn(record), skipped + 1);
  return { delimiter, ltrim, header, headerLine, sample, score };
}

export function layoutOf(head: string, expected: Expected, path: string): Layout {
  const stated = /^"?sep=(.)"?[,;\t]*\n/i.exec(head)?.[1];
  const layouts = (stated ? [stated] : DELIMITERS).map((each) =>
    bestLayout(head, each, expected, stated ? 1 : 0),
  );
  const layout =
    expected === "value"
      ? singleColumn(layouts, path)
      : layouts.reduce((best, each) => (isBetter(each, best, expected) ? each : best));
  if (expected === "anything") refuseUneven(layout, path);
  else if (expected !== "value") refuseLacking(layout, expected, path);
  return layout;
}

function isBetter(a: Layout & { score: number }, b: Layout & { score: number }, expected: Expected): boolean {
  // Commas in the text of one cell must not outvote a separator that every line has.
  const isEven = ({ header, sample }: Layout): boolean =>
    header.length > 1 &&
    sample.slice(0, -1).every((record) => isBlank(record) || record.length === header.length);
  if (expected !== "anything" || !(isEven(a) || isEven(b))) return a.score > b.score;
  return isEven(a) && (!isEven(b) || (a.headerLine - b.headerLine || b.score - a.score) < 0);
}

function badTable(message: string, fix: string): CodedError {
  return ainError("invalid_input", message, { fix });
}

function singleColumn([layout]: readonly Layout[], path: string): Layout {
  const { header, headerLine, sample } = layout as Layout;
  const hasTitle = sample[0] !== undefined && isBlank(sample[0]) && !sample.every(isBlank);
  if (widthOf(header) <= 1 && !hasTitle) return layout as Layout;
  throw badTable(
    `${path} line ${headerLine} ${hasTitle ? "may be a title or the header" : "has several columns"}, and the flow takes one value`,
    "Keep one column, with its header on the first line and its values right below, each quoted if it holds a comma.",
  );
}

function refuseUneven({ header, headerLine }: Layout, path: string): void {
  if (headerLine === 1 || header.every((cell) => !/^\s*[+-]?[\d.,]+\s*$/.test(cell))) return;
  throw badTable(
    `the header of ${path} cannot be told from its rows`,
    "Put a name for every column on the first line.",
  );
}

function refuseLacking({ header, headerLine, sample }: Layout, fields: readonly Field[], path: string): void {
  const present = new Set(header.map((cell) => fieldNamed(cell, fields)));
  const isFound = fields.some((field) => present.has(field));
  const lacking = fields.filter((field) => !present.has(field) && (!field.optional || !isFound));
  const [first] = lacking;
  if (!first || [header, ...sample].every(isBlank)) return;
  const names = lacking.map(({ name }) => `\`${name}\``).join(", ");
  const near = nearest(
    first.name,
    header.filter((cell) => !fieldNamed(cell, fields)),
  );
  throw badTable(
    isFound
      ? `the header of ${path}, on line ${headerLine}, has no column ${names}`
      : `${path} has no header that names ${names}`,
    near
      ? `Rename the column \`${near}\` to \`${first.name}\`.`
      : "Name each column after its field of the flow's input, on a line above the rows.",
  );
}
