import { fieldOf, isList, isRecord, type Json, type JsonObject } from "@ain/spec/model";
import type { Dictionary, Origin } from "./dictionary.js";
import { Finder } from "./finder.js";
import { built } from "./lazy.js";
import { nextVisit } from "./next-visit.js";
import type { Span } from "./span.js";
import { isLarge, keysOf, sameJson } from "./values.js";

const literal = (text: string): string => JSON.stringify(text.startsWith("~") ? `~${text}` : text);

/** Writes values as JSON in which `~` marks what earlier lines hold. docs/formats.md has the notation. */
export class Packer {
  readonly #finder: Finder;
  #patchesItems = false;

  constructor(private readonly dictionary: Dictionary) {
    this.#finder = new Finder(dictionary);
  }

  /**
   * An event's id and fields, without braces, as changes to the last event of the same place. With `patchesItems`,
   * an item of a list is written as changes to the base's item at the same index.
   */
  fields(fields: JsonObject, origin: Origin, patchesItems = false): string {
    this.#patchesItems = patchesItems;
    const latest = this.#finder.latestAt(origin.place);
    const before = latest && built(latest.value);
    const base = isRecord(before) && canPatch(before, fields) ? before : undefined;
    const distance = latest && base ? this.dictionary.refer(latest) : 0;
    const implied = base && nextVisit(latest?.origin?.id);
    const id = origin.id === implied ? "" : `"id":${JSON.stringify(origin.id ?? null)},`;
    const text = `${id}"~":${distance}${this.#changes(fields, base)}`;
    this.dictionary.add(fields, origin);
    this.dictionary.endLine();
    return text;
  }

  #value(value: Json | undefined, base: Json | undefined): string {
    if (typeof value !== "string" && !isList(value) && !isRecord(value)) return JSON.stringify(value ?? null);
    const large = isLarge(value);
    const known = large && this.#finder.whole(value);
    if (known) return `"~${this.dictionary.refer(known)}"`;
    let text: string;
    if (typeof value === "string") text = large ? this.#text(value, base) : literal(value);
    else if (isList(value)) text = this.#list(value, large ? this.#finder.listSpans(value, base) : [], base);
    else text = this.#record(value, base);
    if (large) this.dictionary.add(value);
    return text;
  }

  #record(record: JsonObject, base: Json | undefined): string {
    if (isRecord(base) && !canPatch(base, record)) return `{"~":0${this.#changes(record, undefined)}}`;
    return `{${this.#changes(record, isRecord(base) ? base : undefined).slice(1)}}`;
  }

  /** Each change with a comma before it. */
  #changes(record: JsonObject, base: JsonObject | undefined): string {
    let text = "";
    for (const key of keysOf(record)) {
      const before = fieldOf(base, key);
      if (!sameJson(record[key], before)) text += `,${literal(key)}:${this.#value(record[key], before)}`;
    }
    for (const key of base ? keysOf(base) : []) {
      if (fieldOf(record, key) === undefined) text += `,${literal(key)}:"~"`;
    }
    return text;
  }

  #list(list: readonly Json[], spans: readonly Span[], base: Json | undefined): string {
    const before = this.#patchesItems && isList(base) ? base : [];
    const pieces = this.#pieces(list.length, spans, (start, end) =>
      Array.from({ length: end - start }, (_, i) => this.#value(list[start + i], before[start + i])).join(),
    );
    return `[${pieces}]`;
  }

  #text(text: string, base: Json | undefined): string {
    const spans = this.#finder.textSpans(text, base);
    if (spans.length === 0) return literal(text);
    return `{"~":[${this.#pieces(text.length, spans, (start, end) => literal(text.slice(start, end)))}]}`;
  }

  #pieces(length: number, spans: readonly Span[], write: (start: number, end: number) => string): string {
    const pieces: string[] = [];
    let done = 0;
    for (const span of spans) {
      if (span.start > done) pieces.push(write(done, span.start));
      pieces.push(this.#copy(span));
      done = span.start + span.length;
    }
    if (done < length) pieces.push(write(done, length));
    return pieces.join();
  }

  #copy({ source, from, length }: Span): string {
    const distance = source.entry ? this.dictionary.refer(source.entry) : "";
    const dropped = source.content.length - from - length;
    const range = dropped > 0 ? `:${from}:${dropped}` : from > 0 ? `:${from}` : "";
    return `"~${source.quoted ? "q" : "*"}${distance}${range}"`;
  }
}

/** A patch keeps the base's keys in their order and adds new ones at the end. It must also keep most. */
function canPatch(base: JsonObject, record: JsonObject): boolean {
  const keys = keysOf(record);
  const before = Object.keys(base);
  let kept = 0;
  for (const key of before) {
    if (base[key] === undefined || fieldOf(record, key) === undefined) continue;
    if (keys[kept++] !== key) return false;
  }
  return kept * 2 >= before.length;
}
