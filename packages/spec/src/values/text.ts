import type { Json } from "./json.js";
import { seal } from "./seal.js";

/** A value's JSON. One made of shared parts can be far larger than its memory, so it is measured first. */
export function jsonText(value: Json): string {
  return JSON.stringify(seal(value, "the value"));
}

/** A value as a template inserts it. */
export function asText(value: Json): string {
  return typeof value === "string" ? value : jsonText(value);
}

/** Enough of a value to recognise it in a message. */
export function preview(value: Json | undefined, length = 80): string {
  let parts = 0;
  // Each part takes a character at least, so later ones would be cut off anyway.
  const opening = (_key: string, part: Json): Json => (++parts > length ? null : part);
  const text = value === undefined ? "nothing" : JSON.stringify(value, opening);
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
