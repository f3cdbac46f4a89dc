/** Data in a command's arguments stays data: it may not pose as an option, such as `--output=FILE`. */
import { type Expr, isList, isListExpr, isOperation, type JsonObject, preview } from "@ain/spec/model";
import { agentError } from "../failure.js";
import type { FlowNames } from "./names.js";
import { compilePieces } from "./pieces.js";

/** A negative number or an item of a list in Markdown is no option. */
const option = /^--?[a-z]/i;

/** The part of an expression that its text begins with. */
function openingOf(expr: Expr): Expr {
  if (!isOperation(expr)) return expr;
  if (expr.op === "template") return openingOf(expr.parts[0] ?? "");
  if (expr.op === "if") return { ...expr, yes: openingOf(expr.yes), no: openingOf(expr.no) };
  return expr.op === "+" ? openingOf(expr.left) : expr;
}

/** Only a list that the flow spells out is checked. One that takes its whole list from data asks for options too. */
export function compileOptionCheck<Scope>(
  written: Expr | undefined,
  names: FlowNames<Scope>,
): (scope: Scope, request: JsonObject) => void {
  const openings = isListExpr(written)
    ? written.map((arg) => compilePieces(openingOf(arg), names, false))
    : [];
  return (scope, { cmd, args }) => {
    if (!isList(args)) return;
    for (const [index, opening] of openings.entries()) {
      const arg = String(args[index]);
      const isData = (): boolean => opening(scope)[0]?.from === "data";
      if (arg === "--" && !isData()) return;
      if (!option.test(arg) || !isData()) continue;
      throw agentError(
        "invalid_message",
        `${preview(arg)} comes from data, and ${preview(cmd)} could take it for an option`,
        'Put "--" before it in `args`, or write the option in the flow and join the data to it.',
      );
    }
  };
}
