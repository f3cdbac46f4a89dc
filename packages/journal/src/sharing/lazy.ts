/**
 * Each line of a conversation holds its whole history, so building every line takes quadratic time. These stand for
 * long lists, and for what holds one, until `built` is asked for them. A reader that skips a line never asks.
 */
import { isList, type Json, type JsonObject, setField } from "@ain/spec/model";

export type Lazy = LazyList | LazyRecord;
export type Stored = Json | Lazy;
export type StoredList = readonly Json[] | LazyList;

/** The items of a list from `from` up to `to`. */
export interface Slice {
  readonly list: StoredList;
  readonly from: number;
  readonly to: number;
}

/** An item of its own, or a run of an earlier list's. */
export type Part = { readonly item: Stored } | Slice;

export class LazyList {
  value: readonly Json[] | undefined;

  constructor(
    public parts: readonly Part[],
    readonly length: number,
  ) {}
}

export class LazyRecord {
  value: JsonObject | undefined;

  constructor(readonly fields: Readonly<Record<string, Stored>>) {}
}

export function isLazy(value: Stored | undefined): value is Lazy {
  return value instanceof LazyList || value instanceof LazyRecord;
}

export function isStoredList(value: Stored | undefined): value is StoredList {
  return value instanceof LazyList || isList(value);
}

/** The frozen value, which is the same one each time. */
export function built(stored: Stored): Json {
  if (!isLazy(stored)) return stored;
  if (stored.value) return stored.value;
  if (stored instanceof LazyList) {
    stored.value = Object.freeze(itemsOf(stored.parts));
    // Otherwise the latest list would keep all earlier ones alive.
    stored.parts = [];
    return stored.value;
  }
  const record: Record<string, Json> = {};
  for (const [key, field] of Object.entries(stored.fields)) setField(record, key, built(field));
  stored.value = Object.freeze(record);
  return stored.value;
}

/** It keeps a stack of its own, as a list may rest on many thousands of earlier ones. */
export function itemsOf(parts: readonly Part[]): Json[] {
  let items: Json[] = [];
  const pending = parts.toReversed();
  for (let part = pending.pop(); part; part = pending.pop()) {
    if ("item" in part) {
      items.push(built(part.item));
      continue;
    }
    const { list, from, to } = part;
    const source = list instanceof LazyList ? list.value : list;
    if (!source) pushReversed(pending, list as LazyList, from, to);
    // V8 copies a frozen list at memory speed only by a lone spread.
    else if (items.length === 0 && from === 0 && to === source.length) items = [...source];
    else for (let i = from; i < to; i++) items.push(source[i] as Json);
  }
  return items;
}

/** Pushes the parts that make up a range of a list, the last one first. */
function pushReversed(pending: Part[], { parts, length }: LazyList, from: number, to: number): void {
  for (let i = parts.length - 1, end = length; i >= 0 && end > from; i--) {
    const part = parts[i] as Part;
    const start = end - ("item" in part ? 1 : part.to - part.from);
    if (start < to) {
      pending.push(
        "item" in part
          ? part
          : {
              list: part.list,
              from: part.from + Math.max(0, from - start),
              to: part.to - Math.max(0, end - to),
            },
      );
    }
    end = start;
  }
}

/** One item of a list, without building either. */
export function storedItem(list: LazyList, at: number): Stored | undefined {
  const pending: Part[] = [{ list, from: at, to: at + 1 }];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if ("item" in part) return part.item;
    const source = part.list instanceof LazyList ? part.list.value : part.list;
    if (!source) pushReversed(pending, part.list as LazyList, part.from, part.to);
    else if (part.from < part.to) return source[part.from];
  }
  return undefined;
}
