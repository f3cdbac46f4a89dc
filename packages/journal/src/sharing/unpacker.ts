import { fieldOf, isList, isRecord, type Json, type JsonObject, limits, setField } from "@ain/spec/model";
import type { Dictionary, Origin } from "./dictionary.js";
import { nextVisit } from "./next-visit.js";
import { quoted } from "./text-anchors.js";
import { isLarge, keysOf } from "./values.js";

const COPY = /^~([*q])(\d*)(?::(\d+))?(?::(\d+))?$/;

const isMarker = (text: string): boolean => text.startsWith("~") && !text.startsWith("~~");
const unescaped = (text: string): string => (text.startsWith("~") ? text.slice(1) : text);

/** The inverse of `Packer`. Events share the values that it makes, so those are frozen. */
export class Unpacker {
  constructor(private readonly dictionary: Dictionary) {}

  /** `originOf` is told the id that the base line implies. */
  fields(packed: JsonObject, originOf: (fields: JsonObject, impliedId?: string) => Origin): JsonObject {
    const distance = Number(packed["~"]);
    const base = distance === 0 ? undefined : this.dictionary.resolve(distance);
    const fields = this.#patched(packed, base?.value);
    this.dictionary.add(fields, originOf(fields, nextVisit(base?.origin?.id)));
    this.dictionary.endLine();
    return fields;
  }

  #value(packed: Json, base: Json | undefined): Json {
    let value: Json;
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
    if (isLarge(value)) this.dictionary.add(value);
    return value;
  }

  #patched(changes: JsonObject, base: Json | undefined): JsonObject {
    const before = isRecord(base) ? base : undefined;
    const record: Record<string, Json> = { ...before };
    for (const name of keysOf(changes)) {
      if (name === "~") continue;
      const key = unescaped(name);
      const change = changes[name] ?? null;
      if (change === "~") delete record[key];
      else setField(record, key, this.#value(change, fieldOf(before, key)));
    }
    return Object.freeze(record);
  }

  #list(pieces: readonly Json[], base: Json | undefined): Json {
    let list: Json[] = [];
    for (const piece of pieces) {
      const copy = typeof piece === "string" && piece.startsWith("~*") ? this.#copy(piece, base) : undefined;
      if (copy === undefined) list.push(this.#value(piece, undefined));
      else if (!isList(copy)) throw new Error("it copies text into a list");
      else if (list.length + copy.length > limits.messageSize / 8)
        throw new Error("it holds too long a list");
      else if (list.length === 0) list = [...copy];
      else for (const item of copy) list.push(item);
    }
    return Object.freeze(list);
  }

  #text(pieces: readonly Json[], base: Json | undefined): string {
    let text = "";
    for (const piece of pieces) {
      const part =
        typeof piece === "string" && (isMarker(piece) ? this.#copy(piece, base) : unescaped(piece));
      if (typeof part !== "string") throw new Error("it builds text from something else");
      text += part;
    }
    return text;
  }

  #copy(marker: string, base: Json | undefined): string | readonly Json[] {
    const [, how, distance, from = 0, dropped = 0] = COPY.exec(marker) ?? [];
    const source = distance ? this.dictionary.resolve(Number(distance)).value : base;
    if (!how || (typeof source !== "string" && !isList(source))) throw new Error("it copies from nothing");
    const content = how === "q" && typeof source === "string" ? quoted(source) : source;
    return from || dropped ? content.slice(Number(from), content.length - Number(dropped)) : content;
  }
}
