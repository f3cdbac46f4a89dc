import { isList, isRecord, type Json, type JsonObject } from "@ain/spec/model";
import type { Dictionary, Entry, Generation } from "./dictionary.js";
import { built, isLazy } from "./lazy.js";
import { ListAnchors, listSpans } from "./list-spans.js";
import type { Span } from "./span.js";
import { TextAnchors } from "./text-anchors.js";
import { textSpans } from "./text-spans.js";
import { fingerprint, sameJson } from "./values.js";

/** Ways into one generation. It catches up when asked, so only a reader that goes on to write pays for it. */
class Index {
  readonly byValue = new Map<Json, Entry>();
  readonly byPlace = new Map<string, Entry>();
  readonly records = new Map<number, Entry>();
  readonly lists = new ListAnchors();
  readonly texts = new TextAnchors();
  #indexed = 0;

  constructor(readonly generation: Generation) {}

  catchUp(): void {
    const { entries } = this.generation;
    for (let entry = entries[this.#indexed]; entry; entry = entries[++this.#indexed]) this.#add(entry);
  }

  #add(entry: Entry): void {
    if (entry.origin) {
      this.byPlace.set(entry.origin.place, entry);
      return;
    }
    // What was skipped and never built is an outdated version of some list.
    const value = isLazy(entry.value) ? entry.value.value : entry.value;
    if (value === undefined) return;
    this.byValue.set(value, entry);
    if (typeof value === "string") this.texts.add(entry, value);
    else if (isList(value)) this.lists.add({ entry, content: value });
    else this.records.set(fingerprint(value), entry);
  }
}

/** Finds what the dictionary holds of a new value. None of this is part of the format. */
export class Finder {
  #indexes: readonly Index[] = [];

  constructor(private readonly dictionary: Dictionary) {}

  latestAt(place: string): Entry | undefined {
    return this.#first((index) => index.byPlace.get(place));
  }

  whole(value: Json): Entry | undefined {
    const same = this.#first((index) => index.byValue.get(value));
    return same ?? (isRecord(value) ? this.#equalRecord(value) : undefined);
  }

  listSpans(list: readonly Json[], base: Json | undefined): Span[] {
    const anchors = this.#current().map((index) => index.lists);
    return listSpans(list, isList(base) ? base : undefined, anchors);
  }

  textSpans(text: string, base: Json | undefined): Span[] {
    const anchors = this.#current().map((index) => index.texts);
    return textSpans(text, typeof base === "string" ? base : undefined, anchors);
  }

  #equalRecord(record: JsonObject): Entry | undefined {
    const hash = fingerprint(record);
    const entry = this.#first((index) => index.records.get(hash));
    return entry && sameJson(built(entry.value), record) ? entry : undefined;
  }

  #first(find: (index: Index) => Entry | undefined): Entry | undefined {
    const [young, old] = this.#current();
    return (young && find(young)) ?? (old && find(old));
  }

  #current(): readonly Index[] {
    const { young, old } = this.dictionary;
    if (this.#indexes[0]?.generation !== young) {
      this.#indexes = (old ? [young, old] : [young]).map(
        (generation) =>
          this.#indexes.find((index) => index.generation === generation) ?? new Index(generation),
      );
    }
    for (const index of this.#indexes) index.catchUp();
    return this.#indexes;
  }
}
