/** What can be told of an effect's arguments before the run. */
import {
  type Args,
  constantValue,
  type Expr,
  type FlowSpec,
  isList,
  isListExpr,
  isOperation,
  type Json,
  operandsOf,
} from "@ain/spec/model";
import type { KnownArguments } from "../descriptors/descriptor.js";

/** The parameters of the flow at hand. One whose argument is not constant maps to `undefined`. */
export type Params = ReadonlyMap<string, Json | undefined>;

/** The expression, and each one inside it. */
function partsOf(expr: Expr): Expr[] {
  return [expr, ...operandsOf(expr).flatMap(partsOf)];
}

function nameOf(expr: Expr | undefined): string {
  return isOperation(expr) && expr.op === "name" ? expr.name : "";
}

/** The `NAME` of each `env.NAME`. */
export function secretsIn(args: Args): string[] {
  return partsOf(Object.values(args)).flatMap((part) =>
    isOperation(part) && part.op === "field" && nameOf(part.of) === "env" ? part.name : [],
  );
}

/** The pieces that a string is joined from. */
function piecesOf(expr: Expr): readonly Expr[] {
  if (!isOperation(expr)) return [expr];
  if (expr.op === "template") return expr.parts;
  return expr.op === "+" ? [...piecesOf(expr.left), ...piecesOf(expr.right)] : [expr];
}

const textOf = (value: Json | undefined): string | undefined =>
  typeof value === "string" ? value : undefined;

export function knownValue(expr: Expr | undefined, params: Params, spec: FlowSpec): Json | undefined {
  if (expr === undefined) return undefined;
  const usesParam = params.size > 0 && partsOf(expr).some((part) => params.has(nameOf(part)));
  return usesParam ? params.get(nameOf(expr)) : constantValue(expr, spec);
}

export function knownArguments(args: Args, params: Params, spec: FlowSpec): KnownArguments {
  const choicesOf = (expr: Expr | undefined): (string | undefined)[] => {
    const value = knownValue(expr, params, spec);
    if (value !== undefined) return isList(value) ? value.map(textOf) : [textOf(value)];
    const branches = isOperation(expr) && expr.op === "if" ? [expr.yes, expr.no] : expr;
    return isListExpr(branches) ? branches.flatMap(choicesOf) : [undefined];
  };
  return {
    has: (name) => args[name] !== undefined,
    choices: (name) => choicesOf(args[name]),
    origin(name) {
      const text = piecesOf(args[name] ?? null).map(
        (piece) => textOf(knownValue(piece, params, spec)) ?? "\0",
      );
      const origin = /^https?:\/\/[^/?#\0]+(?=[/?#]|$)/i.exec(text.join(""))?.[0];
      // Parsing shows where `https://shop.example@elsewhere` really leads.
      return origin !== undefined && URL.canParse(origin) ? new URL(origin).origin : undefined;
    },
  };
}
