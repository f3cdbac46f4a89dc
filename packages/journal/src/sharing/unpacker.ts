import { fieldOf, isList, isRecord, type Json, type JsonObject, limits, setField } from "@ain/spec/model";
import type { Dictionary, Origin } from "./dictionary.js";
import {
  isLazy,
  isStoredList,
  itemsOf,
  LazyList,
  LazyRecord,
  type Part,
  type Stored,
  type StoredList,
  storedItem,
} from "./lazy.js";
import { nextVisit } from "./next-visit.js";
import { quoted } from "./text-anchors.js";
import { isLarge, keysOf } from "./values.js";

const COPY = /^~([*q])(\d*)(?::(\d+))?(?::(\d+))?$/;

/** A shorter list is as quick to build as to put off. One of this length is always large. */
const LAZY_LENGTH = 32;

const isMarker = (text: string): boolean => text.startsWith("~") && !text.startsWith("~~");
const unescaped = (text: string): string => (text.startsWith("~") ? text.slice(1) : text);

export type StoredFields = Readonly<Record<string, Stored>>;

function fieldsOf(value: Stored | undefined): StoredFields | undefined {
  if (isLazy(value)) return value instanceof LazyRecord ? value.fields : undefined;
  return isRecord(value) ? value : undefined;
}

/** The inverse of `Packer`. Events share the values that it makes, so those are frozen. */
export class Unpacker {
  #patchesItems = false;

  constructor(private readonly dictionary: Dictionary) {}

  /** `originOf` is told the id that the base line implies. */
  fields(
    packed: JsonObject,
    originOf: (fields: StoredFields, impliedId?: string) => Origin,
    patchesItems = false,
  ): StoredFields {
    this.#patchesItems = patchesItems;
    const distance = Number(packed["~"]);
    const base = distance === 0 ? undefined : this.dictionary.resolve(distance);
    const record = this.#patched(packed, base?.value);
    const fields = fieldsOf(record) ?? {};
    this.dictionary.add(record, originOf(fields, nextVisit(base?.origin?.id)));
    this.dictionary.endLine();
    return fields;
  }

  #value(packed: Json, base: Stored | undefined): Stored {
    let value: Stored;
    if (typeof packed === "string") {
      if (isMarker(packed)) return this.dictionary.resolve(Number(packed.slice(1))).value;
      value = unescaped(packed);
    } else if (isList(packed)) {
      value = this.#list(packed, base);
    } else if (isRecord(packed)) {
      const mark = packed["~"];
      value = isList(mark) ? this.#text(mark, base) : this.#patched(packed, mark === 0 ? undefined : base);
    } else {
      return packed;
    }
    if (isLazy(value) || isLarge(value)) this.dictionary.add(value);
    return value;
  }

  #patched(changes: JsonObject, base: Stored | undefined): Stored {
    const before = fieldsOf(base);
    const record: Record<string, Stored> = { ...before };
    for (const name of keysOf(changes)) {
      if (name === "~") continue;
      const key = unescaped(name);
      const change = changes[name] ?? null;
      if (change === "~") delete record[key];
      else setField(record, key, this.#value(change, fieldOf(before, key)));
    }
    for (const key in record) if (isLazy(record[key])) return new LazyRecord(record);
    return Object.freeze(record) as JsonObject;
  }

  #list(pieces: readonly Json[], base: Stored | undefined): Stored {
    const parts: Part[] = [];
    let length = 0;
    let waits = false;
    for (const piece of pieces) {
      if (typeof piece !== "string" || !piece.startsWith("~*")) {
        const item = this.#value(piece, this.#itemAt(base, length++));
        parts.push({ item });
        waits ||= isLazy(item);
        continue;
      }
      const { source: list, from, to } = this.#copy(piece, base);
      if (typeof list === "string") throw new Error("it copies text into a list");
      parts.push({ list, from, to });
      length += to - from;
      if (length > limits.messageSize / 8) throw new Error("it holds too long a list");
      waits ||= length >= LAZY_LENGTH;
    }
    return waits ? new LazyList(parts, length) : Object.freeze(itemsOf(parts));
  }

  #itemAt(list: Stored | undefined, at: number): Stored | undefined {
    if (!this.#patchesItems || !isStoredList(list) || at >= list.length) return undefined;
    return list instanceof LazyList ? storedItem(list, at) : list[at];
  }

  #text(pieces: readonly Json[], base: Stored | undefined): string {
    let text = "";
    for (const piece of pieces) {
      if (typeof piece === "string" && !isMarker(piece)) {
        text += unescaped(piece);
        continue;
      }
      const copy = typeof piece === "string" ? this.#copy(piece, base) : undefined;
      if (typeof copy?.source !== "string") throw new Error("it builds text from something else");
      text += copy.to - copy.from < copy.source.length ? copy.source.slice(copy.from, copy.to) : copy.source;
    }
    return text;
  }

  #copy(marker: string, base: Stored | undefined): { source: string | StoredList; from: number; to: number } {
    const [, how, distance, first = 0, dropped = 0] = COPY.exec(marker) ?? [];
    const value = distance ? this.dictionary.resolve(Number(distance)).value : base;
    if (!how || (typeof value !== "string" && !isStoredList(value)))
      throw new Error("it copies from nothing");
    const source = how === "q" && typeof value === "string" ? quoted(value) : value;
    const [from, to] = [Number(first), source.length - Number(dropped)];
    if (from > to) throw new Error("it copies more than there is");
    return { source, from, to };
  }
}
