import type { Json } from "./json.js";

/** A value as a template inserts it. */
export function asText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Enough of a value to recognise it in a message. */
export function preview(value: Json | undefined, length = 80): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
