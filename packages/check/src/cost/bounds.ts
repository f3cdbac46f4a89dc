/** The least and the most that a whole number can be, by the declared types of what it is made from. */
import { type Expr, isListExpr, isOperation } from "@ain/spec/model";
import { inferred } from "../checker/expressions/scope.js";
import type { TypedProgram } from "../checker/program.js";
import { type Bounds, boundsOf } from "../shapes/shape.js";
import { maxLength } from "../shapes/union.js";

function spanning(values: readonly number[]): Bounds {
  return values.some(Number.isNaN) ? [-Infinity, Infinity] : [Math.min(...values), Math.max(...values)];
}

export function boundsOfExpr(expr: Expr, program: TypedProgram): Bounds {
  const declared = boundsOf(inferred(expr, program));
  if (!isOperation(expr)) return declared;
  const of = (inner: Expr): Bounds => boundsOfExpr(inner, program);
  const combined = (left: Expr, right: Expr, operate: (a: number, b: number) => number): Bounds =>
    spanning(of(left).flatMap((a) => of(right).map((b) => operate(a, b))));
  if (expr.op === "+") return combined(expr.left, expr.right, (a, b) => a + b);
  if (expr.op === "-") return combined(expr.left, expr.right, (a, b) => a - b);
  if (expr.op === "*") return combined(expr.left, expr.right, (a, b) => a * b);
  if (expr.op !== "call") return declared;
  const [first = null] = expr.args;
  if (expr.name === "len") return [0, maxLength(inferred(first, program))];
  if ((expr.name !== "min" && expr.name !== "max") || !isListExpr(first)) return declared;
  const [pick, all] = [Math[expr.name], first.map(of)];
  return [pick(...all.map(([least]) => least)), pick(...all.map(([, most]) => most))];
}
