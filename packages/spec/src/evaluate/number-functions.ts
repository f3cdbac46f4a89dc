import { type Argument, type BuiltinFunction, numberBytes, type TypeOperations } from "./function.js";
import { asInteger, asNumber, ExpressionError, exact, wrongOperand } from "./operands.js";
import { builtList, scanned } from "./work.js";

const number = { name: "number", type: "number" } as const;
/** A number holds this many decimal digits exactly. */
const PRECISION = 15;

/** Whole numbers give a whole one. */
function alike<T>(types: TypeOperations<T>, type: T): T {
  return types.isAny(type)
    ? type
    : types.of(types.alternatives(type).every((each) => types.is(each, "int")) ? "int" : "number");
}

function round(value: Argument, places: Argument = 0): number {
  const [given, digits] = [asNumber(value, "round"), asInteger(places, "round", 0)];
  const scaled = Math.abs(given) * 10 ** digits;
  if (digits > 0 && !(scaled < 10 ** PRECISION)) return given;
  // The product has an error of its own: 1.005 * 100 is just under 100.5.
  const rounded = Math.round(digits > 0 ? Number(scaled.toPrecision(PRECISION)) : scaled);
  return exact((Math.sign(given) * rounded) / 10 ** digits || 0, "round");
}

function range(first: Argument, second: Argument, third: Argument = 1): number[] {
  const [start, end] = [
    asInteger(second === undefined ? 0 : first, "range"),
    asInteger(second === undefined ? first : second, "range"),
  ];
  const step = asInteger(third, "range");
  if (step === 0) throw wrongOperand("range", "a step other than 0", step);
  const length = Math.max(0, Math.ceil((end - start) / step));
  builtList(length);
  return Array.from({ length }, (_, index) => start + index * step);
}

function similarity(first: Argument, second: Argument): number {
  const [ours, theirs] = [scanned(first, "similarity"), scanned(second, "similarity")];
  if (ours.length !== theirs.length)
    throw new ExpressionError(
      `\`similarity\` takes lists of one length, and got ${ours.length} and ${theirs.length} numbers`,
    );
  let [product, ourSquares, theirSquares] = [0, 0, 0];
  for (const [index, item] of ours.entries()) {
    const [a, b] = [asNumber(item, "similarity"), asNumber(theirs[index], "similarity")];
    product += a * b;
    ourSquares += a * a;
    theirSquares += b * b;
  }
  return Math.max(-1, Math.min(1, product / Math.sqrt(ourSquares * theirSquares) || 0));
}

function longestRange<T>(types: TypeOperations<T>, first: T, second?: T, third?: T): number {
  const [start, end] = second ? [types.bounds(first), types.bounds(second)] : [[0, 0], types.bounds(first)];
  const [least, greatest] = third ? types.bounds(third) : [1, 1];
  const upwards = greatest > 0 ? (end[1] - start[0]) / Math.max(1, least) : 0;
  const downwards = least < 0 ? (start[1] - end[0]) / Math.max(1, -greatest) : 0;
  return Math.max(0, Math.ceil(upwards), Math.ceil(downwards));
}

export const numberFunctions: Readonly<Record<string, BuiltinFunction>> = {
  sum: {
    description: "The total of a list of numbers.",
    params: [{ name: "numbers", type: { list: "number" } }],
    returns: "number",
    result: (types, numbers) => alike(types, types.item(numbers)),
    size: () => numberBytes,
    run: (list) =>
      scanned(list, "sum").reduce<number>((total, item) => exact(total + asNumber(item, "sum"), "sum"), 0),
  },
  floor: {
    description: "A number rounded down. `floor(a / b)` divides whole numbers.",
    params: [number],
    returns: "int",
    run: (value) => exact(Math.floor(asNumber(value, "floor")), "floor"),
  },
  round: {
    description:
      "The nearest `int`, or the nearest number with `digits` decimal places. A half goes away from zero.",
    params: [number, { name: "digits", type: { range: "int", min: 0 }, optional: true }],
    returns: "number",
    result: (types, _, digits) => types.of(!digits || types.constant(digits) === 0 ? "int" : "number"),
    size: () => numberBytes,
    run: round,
  },
  abs: {
    description: "A number without its sign.",
    params: [number],
    returns: "number",
    result: alike,
    run: (value) => Math.abs(asNumber(value, "abs")),
  },
  similarity: {
    description: "How close two embeddings are, from -1 to 1: the cosine of the angle between them.",
    params: [
      { name: "first", type: { list: "number" } },
      { name: "second", type: { list: "number" } },
    ],
    returns: "number",
    size: () => numberBytes,
    run: similarity,
  },
  range: {
    description:
      "The integers from `start` up to `end`, which is left out, `step` apart. `range(3)` is `[0, 1, 2]`.",
    params: [
      { name: "start", type: "int" },
      { name: "end", type: "int", optional: true },
      { name: "step", type: "int", optional: true },
    ],
    returns: { list: "int" },
    result: (types, first, second, third) =>
      types.list(types.of("int"), longestRange(types, first, second, third)),
    // Only its type can bound it.
    size: () => Infinity,
    run: range,
  },
};
