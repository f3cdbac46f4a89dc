/** Finds a text in what a row shows, and in every field of its event. */
import type { RunEvent } from "@ain/spec/model";
import type { Call } from "./calls.js";
import { nameOf, suffixOf } from "./place.js";
import { summaryOf } from "./wording.js";

const EXCERPT = { before: 12, after: 100 };
/** A narrow list shows about this much of a row's summary. */
const IN_SIGHT = 30;
const LONG_TEXT = 1000;
/** A flow's source would match nearly any word. */
const unsearched = new Set(["at", "spec", "snapshot", "defaults", "migrate"]);

export class Search {
  /** Splitting a text by it leaves the matches at the odd places. */
  readonly pattern: RegExp;
  readonly #calls: ReadonlyMap<string, Call>;
  /** What events share, such as a conversation's history, is searched once. */
  readonly #known = new Map<unknown, string | undefined>();

  constructor(text: string, calls: ReadonlyMap<string, Call>) {
    this.pattern = new RegExp(`(${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "iu");
    this.#calls = calls;
  }

  finds(event: RunEvent): boolean {
    return this.#isNamed(event) || this.#excerptOf(event, summaryOf(event, this.#calls)) !== undefined;
  }

  /** An event's summary, or the words around the match if those would be out of sight. */
  lineOf(event: RunEvent): string {
    const summary = summaryOf(event, this.#calls);
    const index = summary.search(this.pattern);
    if ((index >= 0 && index < IN_SIGHT) || this.#isNamed(event)) return summary;
    return this.#excerptOf(event, summary) ?? summary;
  }

  #isNamed(event: RunEvent): boolean {
    const names = "agent" in event ? [nameOf(event.agent) + suffixOf(event.id), event.id, event.agent] : [];
    return this.pattern.test(event.type) || names.some((name) => this.pattern.test(name));
  }

  #excerptOf(event: RunEvent, summary: string): string | undefined {
    let found = this.#inText(summary);
    for (const [key, value] of Object.entries(event)) {
      if (!unsearched.has(key)) found ??= this.#inValue(value);
    }
    return found;
  }

  #inText(text: string): string | undefined {
    const match = this.pattern.exec(text);
    if (!match) return undefined;
    const from = Math.max(0, match.index - EXCERPT.before);
    return `${from > 0 ? "…" : ""}${text.slice(from, match.index + match[0].length + EXCERPT.after)}`;
  }

  #inValue(value: unknown): string | undefined {
    if (value === undefined) return undefined;
    const isObject = typeof value === "object" && value !== null;
    if (!isObject && String(value).length < LONG_TEXT) return this.#inText(String(value));
    if (!this.#known.has(value))
      this.#known.set(value, isObject ? this.#inFields(value) : this.#inText(String(value)));
    return this.#known.get(value);
  }

  #inFields(value: object): string | undefined {
    const isList = Array.isArray(value);
    for (const field of isList ? value : Object.entries(value)) {
      const found = isList ? this.#inValue(field) : this.#inField(field[0], field[1]);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** A field reads as `name: value`. Lists quote a string, and the inspector does not. */
  #inField(name: string, value: unknown): string | undefined {
    if (typeof value === "object" && value !== null) return this.#inText(`${name}: `) ?? this.#inValue(value);
    if (typeof value !== "string") return this.#inText(`${name}: ${value}`);
    const start = value.slice(0, LONG_TEXT);
    return this.#inText(`${name}: "${start}"`) ?? this.#inText(`${name}: ${start}`) ?? this.#inValue(value);
  }
}
