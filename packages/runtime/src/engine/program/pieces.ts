/** Text that remembers where each piece came from, so that data stays data and a secret stays a name. */
import { asBool, asString, asText, compileExpr, type Expr, isOperation } from "@ain/spec/model";
import type { FlowNames } from "./names.js";

export type Piece =
  { readonly from: "flow" | "data"; readonly text: string } | { readonly from: "env"; readonly name: string };

function secretName(expr: Expr): string | undefined {
  const isSecret = isOperation(expr) && expr.op === "field" && isOperation(expr.of) && expr.of.op === "name";
  return isSecret && expr.of.op === "name" && expr.of.name === "env" ? expr.name : undefined;
}

/** The parts of an expression that end up side by side in its text, or in its place. */
function textParts(expr: Expr): readonly Expr[] {
  if (!isOperation(expr)) return [];
  if (expr.op === "template") return expr.parts;
  if (expr.op === "if") return [expr.yes, expr.no];
  return expr.op === "+" ? [expr.left, expr.right] : [];
}

export function holdsSecret(expr: Expr): boolean {
  return secretName(expr) !== undefined || textParts(expr).some(holdsSecret);
}

export function compilePieces<Scope>(
  expr: Expr,
  names: FlowNames<Scope>,
  isWhole = true,
): (scope: Scope) => Piece[] {
  const name = secretName(expr);
  if (name !== undefined) return () => [{ from: "env", name }];
  if (isOperation(expr) && expr.op === "if") {
    const test = compileExpr(expr.test, names);
    const [yes, no] = [compilePieces(expr.yes, names, isWhole), compilePieces(expr.no, names, isWhole)];
    return (scope) => (asBool(test(scope), "?:") ? yes(scope) : no(scope));
  }
  // Inside `${}` a plus may add numbers. Where the whole must be text, it can only join.
  if (isOperation(expr) && (expr.op === "template" || (expr.op === "+" && isWhole))) {
    const parts = textParts(expr).map((part) => compilePieces(part, names, expr.op === "+"));
    return (scope) => parts.flatMap((part) => part(scope));
  }
  let from: "flow" | "data" = "flow";
  const evaluate = compileExpr<Scope>(expr, {
    name(used) {
      if (!names.isConstant(used)) from = "data";
      return names.name(used);
    },
    port(agent, port) {
      const carried = names.port?.(agent, port);
      if (carried) from = "data";
      return carried;
    },
  });
  return (scope) => [{ from, text: isWhole ? asString(evaluate(scope), "text") : asText(evaluate(scope)) }];
}

/** The text as a journal shows it. */
export function showPieces(pieces: readonly Piece[]): string {
  return pieces.map((piece) => (piece.from === "env" ? `\${env.${piece.name}}` : piece.text)).join("");
}
