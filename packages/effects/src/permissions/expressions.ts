/** What can be told of an expression before it runs. */
import { type Expr, isOperation, operandsOf } from "@ain/spec/model";

/** The expression, and each one inside it. */
export function partsOf(expr: Expr): Expr[] {
  return [expr, ...operandsOf(expr).flatMap(partsOf)];
}

export function nameOf(expr: Expr | undefined): string | undefined {
  return isOperation(expr) && expr.op === "name" ? expr.name : undefined;
}

/** The `NAME` of each `env.NAME`. */
export function secretsIn(exprs: readonly Expr[]): string[] {
  return exprs
    .flatMap(partsOf)
    .flatMap((part) =>
      isOperation(part) && part.op === "field" && nameOf(part.of) === "env" ? part.name : [],
    );
}

/** The pieces that a string is joined from. */
export function piecesOf(expr: Expr): readonly Expr[] {
  if (!isOperation(expr)) return [expr];
  if (expr.op === "template") return expr.parts;
  return expr.op === "+" ? [...piecesOf(expr.left), ...piecesOf(expr.right)] : [expr];
}
