import { fieldOf, isList, isRecord, type Json } from "@ain/spec/model";
import { formsOf, longestForm } from "./forms.js";
import { shortestSecret } from "./recognise.js";

export const REDACTED = "[redacted]";

/** A long secret is sought piece by piece, which keeps each expression small. */
const longestPiece = 256;

function piecesOf(secret: string): string[] {
  const characters = [...secret];
  const size = Math.ceil(characters.length / Math.ceil(characters.length / longestPiece));
  return Array.from({ length: Math.ceil(characters.length / size) }, (_, index) =>
    characters.slice(index * size, (index + 1) * size).join(""),
  );
}

const openingLength = 12;
const patternOf = (secret: string): RegExp => new RegExp(formsOf(secret).join("|"), "g");

/** Compiling a whole key's expression takes far longer than a call, so that waits until its opening is seen. */
class Sought {
  readonly #opening: RegExp;
  #whole: RegExp | undefined;

  constructor(private readonly secret: string) {
    this.#opening = patternOf([...secret].slice(0, openingLength).join(""));
  }

  patternFor(text: string): RegExp | undefined {
    if (text.search(this.#opening) < 0) return undefined;
    this.#whole ??= patternOf(this.secret);
    return this.#whole;
  }
}

export interface TextStream {
  write(text: string): void;
  end(): void;
}

/** Removes secrets from whatever comes back from outside. */
export class Scrubber {
  readonly #sought: readonly Sought[];
  readonly #pieces: readonly string[];
  readonly #characters: ReadonlySet<string>;
  readonly #longest: number;

  constructor(secrets: readonly string[]) {
    // Longest first, or a secret that begins another would leave the other's end behind.
    const pieces = [...new Set(secrets.flatMap(piecesOf))].sort((a, b) => b.length - a.length);
    this.#pieces = pieces;
    this.#sought = pieces.map((piece) => new Sought(piece));
    this.#characters = new Set([...pieces.join("").split(""), "\r", "\n"]);
    this.#longest = Math.max(0, ...pieces.map(longestForm));
  }

  get isEmpty(): boolean {
    return this.#sought.length === 0;
  }

  text(text: string): string {
    let rest = text;
    // This runs for each piece of a stream, so it makes no lists.
    for (const sought of this.#sought) {
      const pattern = sought.patternFor(text);
      if (pattern) rest = rest.replace(pattern, REDACTED);
    }
    return rest;
  }

  /** For text that was cut off, and so may end in the start of a secret. */
  cutText(whole: string): string {
    const text = this.text(whole);
    for (const piece of this.#pieces) {
      for (let length = piece.length - 1; length >= shortestSecret; length--)
        if (text.endsWith(piece.slice(0, length))) return text.slice(0, -length) + REDACTED;
    }
    return text;
  }

  /** A part that holds no secret is given back as it is, so that large values stay shared. */
  value(value: Json): Json {
    if (this.isEmpty) return value;
    if (typeof value === "string") return this.text(value);
    if (typeof value === "number") return this.text(String(value)) === String(value) ? value : REDACTED;
    if (isList(value)) {
      const items = value.map((item) => this.value(item));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (!isRecord(value)) return value;
    const fields = Object.entries(value).map(([key, field]) => [this.text(key), this.value(field)] as const);
    return fields.every(([key, field]) => field === fieldOf(value, key)) ? value : Object.fromEntries(fields);
  }

  /** Passes text on as it comes, but holds back an ending that the next chunk could turn into a secret. */
  stream(emit: (text: string) => void): TextStream {
    let held = "";
    const release = (length: number): void => {
      if (length > 0) emit(this.text(held.slice(0, length)));
      held = held.slice(length);
    };
    return {
      write: (text) => {
        held += text;
        release(this.#settledLength(held));
      },
      end: () => release(held.length),
    };
  }

  #patternsFor(text: string): RegExp[] {
    return this.#sought.flatMap((sought) => sought.patternFor(text) ?? []);
  }

  #settledLength(text: string): number {
    let cut = text.length;
    while (cut > 0 && text.length - cut < this.#longest && this.#mayBeInSecret(text.charAt(cut - 1))) cut--;
    if (cut === 0 || !this.#mayBeInSecret(text.charAt(cut - 1))) return cut;
    const matches = this.#patternsFor(text).flatMap((pattern) => [...text.matchAll(pattern)]);
    for (const { index, 0: found } of matches.sort((a, b) => b.index - a.index)) {
      if (index < cut && index + found.length > cut) cut = index;
    }
    return cut;
  }

  #mayBeInSecret(character: string): boolean {
    return (character > " " && character <= "~") || this.#characters.has(character);
  }
}
