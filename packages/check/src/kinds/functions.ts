import type { Type } from "@ain/spec/model";
import { fits } from "../shapes/fits.js";
import { basics, isAny, list, never, record, type Shape, soleValue, variants } from "../shapes/shape.js";
import { itemOf, maxLength, union } from "../shapes/union.js";

export interface FunctionParameter {
  readonly name: string;
  readonly type: Type;
  readonly optional?: boolean;
  /** It must be known before the run. */
  readonly constant?: boolean;
  /** A closer demand than `type`, given all the arguments. */
  readonly expects?: (args: readonly Shape[]) => Shape;
}

export interface BuiltinFunction {
  readonly description: string;
  readonly params: readonly FunctionParameter[];
  readonly returns: Type;
  /** A closer result than `returns`, for these arguments. */
  readonly result?: (args: readonly Shape[]) => Shape;
}

const sequence: Type = { union: ["string", { list: "any" }] };

function onText(description: string): BuiltinFunction {
  return { description, params: [{ name: "text", type: "string" }], returns: "string" };
}

/** The most items that `slice` can give, by its constant bounds. */
export function longestSlice(start: unknown, end: unknown): number {
  if (typeof start !== "number") return Infinity;
  if (typeof end === "number" && start >= 0 === end >= 0) return Math.max(0, end - start);
  return start < 0 ? -start : Infinity;
}

function sliced([whole = never, start, end]: readonly Shape[]): Shape {
  const most = longestSlice(soleValue(start), soleValue(end));
  const parts = variants(whole).map((variant) => {
    if (variant.is === "list") return list(variant.item, Math.min(variant.max, most));
    return variant.is === "any" ? variant : basics.string;
  });
  return union(parts);
}

function summed([numbers = never]: readonly Shape[]): Shape {
  const item = itemOf(numbers);
  if (isAny(item)) return item;
  return fits(item, basics.int) ? basics.int : basics.number;
}

function soughtIn([whole = never]: readonly Shape[]): Shape {
  const isText = variants(whole).some((variant) => variant.is !== "any" && fits(variant, basics.string));
  return isText ? basics.string : basics.any;
}

function comparable([, by]: readonly Shape[]): Shape {
  if (!by) return list(basics.number);
  const field = soleValue(by);
  return list(typeof field === "string" ? record([[field, { shape: basics.number }]], false) : basics.any);
}

function extreme(most: string): BuiltinFunction {
  return {
    description: `The ${most} number, or the first record whose field \`by\` is ${most}. For an empty list it is missing.`,
    params: [
      { name: "items", type: { list: "any" }, expects: comparable },
      { name: "by", type: "string", optional: true, constant: true },
    ],
    returns: "any",
    result: ([items = never]) => itemOf(items),
  };
}

function flattened([lists = never]: readonly Shape[]): Shape {
  const inner = itemOf(lists);
  // No lists of any length, or any number of empty ones, is 0 times infinity.
  return list(itemOf(inner), maxLength(lists) * maxLength(inner) || 0);
}

export const builtinFunctions: Readonly<Record<string, BuiltinFunction>> = {
  len: {
    description: "The number of items in a list, or of code points in a string.",
    params: [{ name: "value", type: sequence }],
    returns: "int",
  },
  json: { description: "A value as JSON text.", params: [{ name: "value", type: "any" }], returns: "string" },
  join: {
    description: "Strings put together, with a separator between them.",
    params: [
      { name: "parts", type: { list: "string" } },
      { name: "separator", type: "string", optional: true },
    ],
    returns: "string",
  },
  contains: {
    description: "Whether a string holds another, or a list holds a value.",
    params: [
      { name: "whole", type: sequence },
      { name: "part", type: "any", expects: soughtIn },
    ],
    returns: "bool",
  },
  lower: onText("A string in lower case."),
  upper: onText("A string in upper case."),
  trim: onText("A string without the white space at its ends."),
  slice: {
    description: "The part from `start` up to `end`. A negative position counts from the end.",
    params: [
      { name: "whole", type: sequence },
      { name: "start", type: "int" },
      { name: "end", type: "int", optional: true },
    ],
    returns: sequence,
    result: sliced,
  },
  sum: {
    description: "The total of a list of numbers.",
    params: [{ name: "numbers", type: { list: "number" } }],
    returns: "number",
    result: summed,
  },
  min: extreme("least"),
  max: extreme("greatest"),
  floor: {
    description: "A number rounded down. `floor(a / b)` divides whole numbers, and `floor(x + 0.5)` rounds.",
    params: [{ name: "number", type: "number" }],
    returns: "int",
  },
  flatten: {
    description: "The items of several lists, in one list.",
    params: [{ name: "lists", type: { list: { list: "any" } } }],
    returns: { list: "any" },
    result: flattened,
  },
};
