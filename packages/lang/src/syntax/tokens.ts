import { countUpTo } from "@ain/spec/model";
import { symbols as grammarSymbols, keywords } from "../generated/grammar.js";
import type { Fault } from "../text/fault.js";
import type { Span } from "../text/source.js";

/** The longest first. The grammar never sees `;`, which may end a statement. */
export const symbols = [...grammarSymbols, ";"] as const;

/** A string with `${}` in it is a head, then expressions parted by middles, then a tail. */
const others = ["number", "string", "head", "middle", "tail", "invalid", "elided", "end"] as const;

export const tokenKinds = ["name", ...keywords, ...symbols, ...others] as const;
export type TokenKind = (typeof tokenKinds)[number];

export const codeOf: ReadonlyMap<string, number> = new Map(tokenKinds.map((kind, code) => [kind, code]));

export const closerOf: Partial<Record<TokenKind, TokenKind>> = { "(": ")", "[": "]", "{": "}", head: "tail" };

export function isOpener(kind: TokenKind): boolean {
  return kind === "(" || kind === "[" || kind === "{" || kind === "head";
}

export function isCloser(kind: TokenKind): boolean {
  return kind === ")" || kind === "]" || kind === "}" || kind === "tail";
}

/** Token indices. `to` is exclusive. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The tokens of a text, in typed arrays: a large literal has millions. */
export class Tokens {
  readonly text: string;
  length = 0;
  readonly comments: Span[] = [];
  /** By the index of the token that they stand above. */
  readonly descriptions = new Map<number, string>();
  /** By the index of the malformed token. */
  readonly faults = new Map<number, Fault>();
  // No text has more tokens than characters, and pages that are never written cost nothing.
  readonly #codes: Uint8Array;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #partners: Int32Array;

  constructor(text: string) {
    this.text = text;
    this.#codes = new Uint8Array(text.length);
    this.#starts = new Int32Array(text.length);
    this.#ends = new Int32Array(text.length);
    this.#partners = new Int32Array(text.length);
  }

  push(kind: TokenKind, start: number, end: number): void {
    this.#codes[this.length] = codeOf.get(kind) ?? 0;
    this.#starts[this.length] = start;
    this.#ends[this.length++] = end;
  }

  code(index: number): number {
    return this.#codes[index] ?? 0;
  }

  kind(index: number): TokenKind {
    return index >= 0 && index < this.length ? (tokenKinds[this.code(index)] ?? "end") : "end";
  }

  /** A name or a keyword. */
  isWord(index: number): boolean {
    return index >= 0 && index < this.length && this.code(index) <= keywords.length;
  }

  isSymbol(index: number): boolean {
    return this.code(index) > keywords.length && this.code(index) <= keywords.length + symbols.length;
  }

  start(index: number): number {
    return index < this.length ? (this.#starts[index] ?? 0) : this.text.length;
  }

  end(index: number): number {
    return index < this.length ? (this.#ends[index] ?? 0) : this.text.length;
  }

  span(first: number, last = first): Span {
    return { start: this.start(first), end: this.end(last) };
  }

  slice(index: number): string {
    return this.text.slice(this.start(index), this.end(index));
  }

  /** The last token that starts at or before an offset, or -1. */
  indexAt(offset: number): number {
    return countUpTo(this.#starts, offset, this.length) - 1;
  }

  startsLine(index: number): boolean {
    return index === 0 || this.text.slice(this.end(index - 1), this.start(index)).includes("\n");
  }

  /** How far into its line a token starts. */
  column(index: number): number {
    return this.start(index) - this.text.lastIndexOf("\n", this.start(index)) - 1;
  }

  /** The token that closes an opening bracket, once `possibleEnds` has paired them. */
  partner(opener: number): number | undefined {
    return this.#partners[opener] || undefined;
  }

  pair(opener: number, closer: number): void {
    this.#partners[opener] = closer;
  }
}
