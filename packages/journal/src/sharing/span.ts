import type { Json } from "@ain/spec/model";
import type { Entry } from "./dictionary.js";

/** An earlier list or string to copy from. With no entry, it is the value in the same place of the base line. */
export interface Source<Content> {
  readonly entry?: Entry;
  readonly content: Content;
  /** The content is the entry's text as it stands inside a JSON string. */
  readonly quoted?: boolean;
}

/** A place in a source that the writer can find again by a hash. */
export interface Anchor<Content> {
  readonly source: Source<Content>;
  readonly at: number;
}

/** `length` items or characters of a new value, from `start` on, that a source holds from `from` on. */
export interface Span {
  readonly source: Source<string | readonly Json[]>;
  readonly start: number;
  readonly from: number;
  readonly length: number;
}
