import { fieldOf, isRecord, type Json, jsonEqual } from "../values/json.js";
import { asInteger, asList, asNumber, asString, exact } from "./operands.js";

type Argument = Json | undefined;
/** Undefined is a missing value, which only `??` accepts. */
type BuiltIn = (...args: Argument[]) => Json | undefined;

/** Strings count in code points, so that a slice never halves a character. */
function sequence(value: Argument, user: string): string | readonly Json[] {
  if (typeof value !== "string") return asList(value, user);
  return /[\ud800-\udfff]/.test(value) ? Array.from(value) : value;
}

function slice(value: Argument, start: Argument, end: Argument): Json {
  const items = sequence(value, "slice");
  const [from, to] = [asInteger(start, "slice"), end === undefined ? undefined : asInteger(end, "slice")];
  if (typeof items === "string") return items.slice(from, to);
  return typeof value === "string" ? items.slice(from, to).join("") : items.slice(from, to);
}

function extreme(user: string, sign: 1 | -1): BuiltIn {
  return (list, by) => {
    const field = by === undefined ? undefined : asString(by, user);
    let [best, highest]: [Argument, number] = [undefined, -Infinity];
    for (const item of asList(list, user)) {
      const key = field === undefined ? item : isRecord(item) ? fieldOf(item, field) : undefined;
      const rank = sign * asNumber(key, user);
      if (rank > highest) [best, highest] = [item, rank];
    }
    return best;
  };
}

export const functions: Readonly<Record<string, BuiltIn>> = {
  len: (value) => sequence(value, "len").length,
  json: (value) => JSON.stringify(value),
  join: (list, separator = "") =>
    asList(list, "join")
      .map((item) => asString(item, "join"))
      .join(asString(separator, "join")),
  contains: (whole, part) =>
    typeof whole === "string"
      ? whole.includes(asString(part, "contains"))
      : asList(whole, "contains").some((item) => jsonEqual(item, part)),
  lower: (text) => asString(text, "lower").toLowerCase(),
  upper: (text) => asString(text, "upper").toUpperCase(),
  trim: (text) => asString(text, "trim").trim(),
  slice,
  sum: (list) =>
    asList(list, "sum").reduce<number>((total, item) => exact(total + asNumber(item, "sum"), "sum"), 0),
  min: extreme("min", -1),
  max: extreme("max", 1),
  floor: (number) => exact(Math.floor(asNumber(number, "floor")), "floor"),
  flatten: (lists) => asList(lists, "flatten").flatMap((list) => asList(list, "flatten")),
};
