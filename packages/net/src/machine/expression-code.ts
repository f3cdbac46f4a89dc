import type { Expression } from "../program/program.js";
import { isSmall } from "./heap.js";

const MAX = Number.MAX_SAFE_INTEGER;

/**
 * Slot `n` is the variable `sn`, and `t` is scratch. Doubles hold every safe integer, so a result is either
 * exact or seen to be out of range.
 */
export function expressionCode(expression: Expression, rule: number): string {
  if (expression.is === "number") return `${expression.value}`;
  if (expression.is === "slot") return `s${expression.index}`;
  if (expression.is === "not") return `!${expressionCode(expression.operand, rule)}`;
  const { operator } = expression;
  const [left, right] = [expressionCode(expression.left, rule), expressionCode(expression.right, rule)];
  if (operator === "/") return `Math.trunc(${left} / (${right} || zeroDivisor(${rule})))`;
  if (operator === "%") return `(${left} % (${right} || zeroDivisor(${rule})))`;
  if (!"+-*".includes(operator)) return `(${left} ${operator} ${right})`;
  return `((t = ${left} ${operator} ${right}) > ${MAX} || t < ${-MAX} ? overflow(${rule}) : t)`;
}

/** The expression's value as a term. */
export function integerCode(value: Expression, rule: number): string {
  if (value.is === "number" && isSmall(value.value)) return `${(value.value << 1) | 1}`;
  return `(((t = ${expressionCode(value, rule)}) << 1) >> 1 === t ? (t << 1) | 1 : box(t) | 0)`;
}
