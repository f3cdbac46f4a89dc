import type { BinaryOperator } from "../flow/expression.js";
import { isList, type Json } from "../values/json.js";
import { concatenated } from "../values/list-memo.js";
import { asList, asNumber, asString, ExpressionError, exact } from "./operands.js";
import { builtList, builtText, isEqual } from "./work.js";

function add(left: Json, right: Json): Json {
  if (typeof left === "string") return builtText(left + asString(right, "+"));
  if (!isList(left)) return exact(asNumber(left, "+") + asNumber(right, "+"), "+");
  const more = asList(right, "+");
  builtList(left.length + more.length);
  return concatenated(left, more);
}

function divisor(value: Json, operator: string): number {
  if (value === 0) throw new ExpressionError(`\`${operator}\` divides by zero`);
  return asNumber(value, operator);
}

export function compare(left: Json, right: Json, operator: string): number {
  if (typeof left !== "string") return asNumber(left, operator) - asNumber(right, operator);
  const other = asString(right, operator);
  return left === other ? 0 : left < other ? -1 : 1;
}

/** The operators that evaluate both sides. */
export const operators: Record<
  Exclude<BinaryOperator, "&&" | "||" | "??">,
  (left: Json, right: Json) => Json
> = {
  "+": add,
  "-": (left, right) => exact(asNumber(left, "-") - asNumber(right, "-"), "-"),
  "*": (left, right) => exact(asNumber(left, "*") * asNumber(right, "*"), "*"),
  "/": (left, right) => exact(asNumber(left, "/") / divisor(right, "/"), "/"),
  "%": (left, right) => asNumber(left, "%") % divisor(right, "%"),
  "<": (left, right) => compare(left, right, "<") < 0,
  "<=": (left, right) => compare(left, right, "<=") <= 0,
  ">": (left, right) => compare(left, right, ">") > 0,
  ">=": (left, right) => compare(left, right, ">=") >= 0,
  "==": isEqual,
  "!=": (left, right) => !isEqual(left, right),
};
