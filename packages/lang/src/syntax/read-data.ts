/**
 * A short cut for large literals. Plain data goes straight from tokens to its value, with no tree: that takes a
 * fraction of the time and memory. At anything else, right or wrong, it gives up, and the grammar takes over.
 */
import { type Json, setField } from "@ain/spec/model";
import { literalWords, plainString } from "./read-literal.js";
import type { Tokens } from "./tokens.js";

/** The value of the list or record that opens at a token, if it is plain data. */
export function readData(tokens: Tokens, opener: number): Json | undefined {
  let at = opener;

  function value(): Json | undefined {
    const kind = tokens.kind(at++);
    if (kind === "[") return list();
    if (kind === "{") return record();
    if (kind === "name") return literalWords.get(tokens.slice(at - 1));
    if (kind === "string") return plainString(tokens.slice(at - 1));
    if (kind === "number") return numberOf(tokens.slice(at - 1));
    const positive = kind === "-" && tokens.kind(at) === "number" ? numberOf(tokens.slice(at++)) : undefined;
    return positive && -positive;
  }

  function passesComma(closer: string): boolean {
    return tokens.kind(at) === closer || tokens.kind(at++) === ",";
  }

  function list(): Json | undefined {
    const items: Json[] = [];
    while (tokens.kind(at) !== "]") {
      const item = value();
      if (item === undefined || !passesComma("]")) return undefined;
      items.push(item);
    }
    at++;
    // A list that was pushed to has room to spare.
    return items.slice();
  }

  function record(): Json | undefined {
    const fields: Record<string, Json> = {};
    while (tokens.kind(at) !== "}") {
      const key = tokens.isWord(at) ? tokens.slice(at++) : value();
      if (typeof key !== "string" || Object.hasOwn(fields, key) || tokens.kind(at++) !== ":")
        return undefined;
      const field = value();
      if (field === undefined || !passesComma("}")) return undefined;
      setField(fields, key, field);
    }
    at++;
    return fields;
  }

  return value();
}

function numberOf(text: string): number | undefined {
  const value = /^0[^.]/.test(text) ? Number.NaN : Number(text);
  return value <= Number.MAX_SAFE_INTEGER ? value : undefined;
}
