import { isStoredList, LazyRecord, type Stored } from "./lazy.js";

/** Where an event happened. Lines of one place tend to resemble each other. */
export interface Origin {
  readonly place: string;
  readonly id: string | undefined;
}

export interface Entry {
  readonly number: number;
  readonly value: Stored;
  /** Set when the value is the fields of a whole event. */
  readonly origin: Origin | undefined;
}

export class Generation {
  readonly entries: Entry[] = [];
  readonly byNumber = new Map<number, Entry>();
  weight = 0;
  lines = 0;

  add(entry: Entry): void {
    this.entries.push(entry);
    this.byNumber.set(entry.number, entry);
    this.weight += weightOf(entry.value);
  }
}

/** Part of the format: a reader that forgot sooner than the writer could not follow its references. */
const generation = { weight: 16 * 1024 * 1024, entryWeight: 512, leastLines: 8 } as const;

function weightOf(value: Stored): number {
  if (typeof value === "string") return generation.entryWeight + value.length;
  if (isStoredList(value)) return generation.entryWeight + 8 * value.length;
  const fields = Object.values((value instanceof LazyRecord ? value.fields : value) ?? {});
  return generation.entryWeight + 32 * fields.filter((field) => field !== undefined).length;
}

/**
 * The large values that a line may refer to. Writer and reader fill it in the same order, so numbers need no
 * room in the file. It holds two generations: a value that nothing used for a whole one is forgotten.
 */
export class Dictionary {
  young = new Generation();
  old: Generation | undefined;
  #count = 0;

  add(value: Stored, origin?: Origin): void {
    this.young.add({ number: this.#count++, value, origin });
  }

  /** For the writer: how far back an entry is, 1 being the latest. */
  refer(entry: Entry): number {
    if (!this.young.byNumber.has(entry.number)) this.young.add(entry);
    return this.#count - entry.number;
  }

  /** For the reader: the entry that far back. */
  resolve(distance: number): Entry {
    const number = this.#count - distance;
    const entry = this.young.byNumber.get(number) ?? this.old?.byNumber.get(number);
    if (!entry) throw new Error("it refers to a value that no earlier line holds");
    this.refer(entry);
    return entry;
  }

  endLine(): void {
    if (++this.young.lines < generation.leastLines || this.young.weight < generation.weight) return;
    this.old = this.young;
    this.young = new Generation();
  }
}
