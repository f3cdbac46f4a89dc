import { fieldOf, isRecord, type Json } from "../values/json.js";
import { jsonText } from "../values/text.js";
import { asInteger, asList, asNumber, asString, exact } from "./operands.js";
import { builtList, builtText, isEqual, searched, spend } from "./work.js";

type Argument = Json | undefined;
/** Undefined is a missing value, which only `??` accepts. */
type BuiltIn = (...args: Argument[]) => Json | undefined;

/** Strings count in code points, so that a slice never halves a character. */
function sequence(value: Argument, user: string): string | readonly Json[] {
  if (typeof value !== "string") return asList(value, user);
  if (!/[\ud800-\udfff]/.test(searched(value))) return value;
  spend(value.length);
  return Array.from(value);
}

/** A list whose every item is about to be read. */
function scanned(value: Argument, user: string): readonly Json[] {
  const list = asList(value, user);
  spend(list.length);
  return list;
}

function join(list: Argument, between: Argument = ""): string {
  const [texts, separator] = [
    scanned(list, "join").map((item) => asString(item, "join")),
    asString(between, "join"),
  ];
  for (const text of texts) spend(text.length + separator.length);
  return texts.join(separator);
}

function flatten(value: Argument): Json {
  const lists = scanned(value, "flatten").map((list) => asList(list, "flatten"));
  builtList(lists.reduce((length, list) => length + list.length, 0));
  return lists.flat();
}

function slice(value: Argument, start: Argument, end: Argument): Json {
  const items = sequence(value, "slice");
  const [from, to] = [asInteger(start, "slice"), end === undefined ? undefined : asInteger(end, "slice")];
  if (typeof items === "string") return items.slice(from, to);
  const part = items.slice(from, to);
  builtList(part.length);
  return typeof value === "string" ? part.join("") : part;
}

function extreme(user: string, sign: 1 | -1): BuiltIn {
  return (list, by) => {
    const field = by === undefined ? undefined : asString(by, user);
    let [best, highest]: [Argument, number] = [undefined, -Infinity];
    for (const item of scanned(list, user)) {
      const key = field === undefined ? item : isRecord(item) ? fieldOf(item, field) : undefined;
      const rank = sign * asNumber(key, user);
      if (rank > highest) [best, highest] = [item, rank];
    }
    return best;
  };
}

export const functions: Readonly<Record<string, BuiltIn>> = {
  len: (value) => sequence(value, "len").length,
  json: (value) => builtText(jsonText(value ?? null)),
  join,
  contains: (whole, part) =>
    typeof whole === "string"
      ? searched(whole).includes(asString(part, "contains"))
      : asList(whole, "contains").some((item) => isEqual(item, part)),
  lower: (text) => builtText(asString(text, "lower")).toLowerCase(),
  upper: (text) => builtText(asString(text, "upper")).toUpperCase(),
  trim: (text) => asString(text, "trim").trim(),
  slice,
  sum: (list) =>
    scanned(list, "sum").reduce<number>((total, item) => exact(total + asNumber(item, "sum"), "sum"), 0),
  min: extreme("min", -1),
  max: extreme("max", 1),
  floor: (number) => exact(Math.floor(asNumber(number, "floor")), "floor"),
  flatten,
};
