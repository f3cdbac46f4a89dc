import type { Entry } from "./dictionary.js";
import type { Anchor, Source } from "./span.js";

/** The characters under a rolling hash. */
export const WINDOW = 32;

const FACTOR = 0x2c9277b5;
const LEAVING_FACTOR = Array.from({ length: WINDOW }).reduce<number>((power) => Math.imul(power, FACTOR), 1);
const LONGEST_QUOTED = 64 * 1024;

export function windowHash(text: string, at: number): number {
  let hash = 0;
  for (let i = at; i < at + WINDOW; i++) hash = (Math.imul(hash, FACTOR) + text.charCodeAt(i)) | 0;
  return hash;
}

/** From the hash of the window at `at`, that of the next. */
export function rolled(hash: number, text: string, at: number): number {
  const leaving = Math.imul(text.charCodeAt(at), LEAVING_FACTOR);
  return (Math.imul(hash, FACTOR) + text.charCodeAt(at + WINDOW) - leaving) | 0;
}

/** Strings within a factor of 16 in length share a tier. */
export function tierOf(text: string): number {
  return Math.max(0, (31 - Math.clz32(text.length) - 8) >> 2);
}

/** What `json(...)` makes of a text inside a longer one. */
export function quoted(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** The anchors of one tier. A bit filter answers most look-ups, as a new text makes one for each character. */
export class AnchorTable {
  readonly #anchors = new Map<number, Anchor<string>>();
  #filter = new Int32Array(16);

  get(hash: number): Anchor<string> | undefined {
    const word = this.#filter[(hash >>> 10) & (this.#filter.length - 1)] ?? 0;
    return word & (1 << (hash >>> 5)) ? this.#anchors.get(hash >> 1) : undefined;
  }

  set(hash: number, anchor: Anchor<string>): void {
    this.#anchors.set(hash >> 1, anchor);
    this.#mark(hash);
    if (this.#anchors.size <= this.#filter.length) return;
    this.#filter = new Int32Array(this.#filter.length * 4);
    for (const key of this.#anchors.keys()) this.#mark(key << 1);
  }

  #mark(hash: number): void {
    const word = (hash >>> 10) & (this.#filter.length - 1);
    this.#filter[word] = (this.#filter[word] ?? 0) | (1 << (hash >>> 5));
  }
}

/** A few dozen anchors for each string, however long: a match grows both ways from any one of them. */
export class TextAnchors {
  readonly tiers: (AnchorTable | undefined)[] = [];

  add(entry: Entry, text: string): void {
    const escaped = text.length <= LONGEST_QUOTED ? quoted(text) : text;
    if (escaped.length > text.length) this.#addSource({ entry, content: escaped, quoted: true });
    this.#addSource({ entry, content: text });
  }

  #addSource(source: Source<string>): void {
    const { content } = source;
    const table = this.tiers[tierOf(content)] ?? new AnchorTable();
    this.tiers[tierOf(content)] = table;
    const last = content.length - WINDOW;
    const stride = Math.max(256, 2 ** Math.ceil(Math.log2(content.length / 32)));
    const places = [];
    for (let at = 0; at < last; at = at < 128 ? at + WINDOW : at - (at % stride) + stride) places.push(at);
    // Texts grow at their end, and only the latest version has that part.
    for (let back = 2 * WINDOW; back < Math.min(stride, last); back *= 2) places.push(last - back);
    for (const at of [last, ...places.reverse()]) table.set(windowHash(content, at), { source, at });
  }
}
