/** How large values can be, in bytes of JSON. A model's input is reserved by the byte. */

import {
  type ArgumentSize,
  builtinFunctions,
  constantValue,
  dottedName,
  type Expr,
  fieldOf,
  isListExpr,
  isOperation,
  numberBytes,
  type Operation,
} from "@ain/spec/model";
import { inferred } from "../checker/expressions/scope.js";
import type { TypedProgram } from "../checker/program.js";
import { fits } from "../shapes/fits.js";
import { basics, isAny, type Shape, soleValue, variants } from "../shapes/shape.js";
import { maxLength } from "../shapes/union.js";
import { type Amount, atMost, larger, mapped, plus, times } from "./amount.js";

const encoder = new TextEncoder();

export function sizeOfValue(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length;
}

/** `Infinity` unless the type alone sets a bound. A record never does: it can have more fields. */
export function sizeOfShape(shape: Shape, depth = 0): number {
  const sizes = variants(shape).map((variant) => {
    if (variant.is === "literal") return sizeOfValue(variant.value);
    if (variant.is === "list" && variant.max > 0 && depth < 4)
      return 2 + variant.max * (1 + sizeOfShape(variant.item, depth + 1));
    return ["number", "int", "bool", "null"].includes(variant.is) ? numberBytes : Infinity;
  });
  return sizes.reduce((a, b) => Math.max(a, b), 0);
}

export interface SizeScope {
  readonly program: TypedProgram;
  /** The size of a name, or of an `agent.port`. */
  sizeOf(name: string): Amount | undefined;
}

export function withSize(scope: SizeScope, name: string, size: Amount): SizeScope {
  const sizeOf = (wanted: string): Amount | undefined =>
    wanted === name ? size : wanted.startsWith(`${name}.`) ? undefined : scope.sizeOf(wanted);
  return { program: scope.program, sizeOf };
}

/** The most items in a list of this shape and size: each takes a byte and a comma. */
export function lengthOf(shape: Shape, size: Amount): Amount {
  return atMost(
    mapped(size, (bytes) => Math.floor(bytes / 2)),
    maxLength(shape),
  );
}

const total = (amounts: readonly Amount[]): Amount => amounts.reduce((a, b) => plus(a, b), 0);

/** JSON inside a string has its quotes and backslashes escaped. */
const asText = (size: Amount): Amount => plus(times(size, 2), 2);

function isText(expr: Expr, { program }: SizeScope): boolean {
  const shape = inferred(expr, program);
  return !isAny(shape) && fits(shape, basics.string);
}

function sizeOfCall({ name, args }: Operation & { op: "call" }, scope: SizeScope): Amount {
  const sizes = args.map((arg) => sizeOfExpr(arg, scope));
  const size = fieldOf(builtinFunctions, name)?.size;
  if (!size) return sizes[0] ?? 0;
  const orInfinity = (amount: Amount): number => (typeof amount === "number" ? amount : Infinity);
  const argument = (index: number): ArgumentSize => {
    const [arg = null, bytes = 0] = [args[index], sizes[index]];
    const shape = inferred(arg, scope.program);
    const items = orInfinity(lengthOf(shape, bytes));
    return { bytes: orInfinity(bytes), items, isText: isText(arg, scope), constant: soleValue(shape) };
  };
  const bytes = size(argument(0), argument(1), argument(2));
  if (bytes < Infinity) return bytes;
  const reasons = total(sizes);
  if (typeof reasons !== "number") return reasons;
  const fix = `Cut it with \`slice(${name}(...), 0, 100)\`, or give its argument a type such as \`int(0..100)\`.`;
  return [{ cause: "list", message: `nothing bounds the length of \`${name}(...)\``, fix, path: [] }];
}

function sizeOfOperation(expr: Operation, scope: SizeScope): Amount {
  const size = (inner: Expr): Amount => sizeOfExpr(inner, scope);
  switch (expr.op) {
    case "value":
      return sizeOfValue(expr.value);
    case "record":
      return plus(
        2,
        total(Object.entries(expr.fields).map(([key, field]) => plus(sizeOfValue(key) + 2, size(field)))),
      );
    case "merge":
      return total(expr.parts.map(size));
    case "template":
      return plus(
        2,
        total(expr.parts.map((part) => (isText(part, scope) ? size(part) : asText(size(part))))),
      );
    case "name":
      return scope.sizeOf(expr.name) ?? sizeOfValue(constantValue(expr, scope.program.spec) ?? null);
    case "field":
    case "index":
      return scope.sizeOf(dottedName(expr) ?? "") ?? size(expr.of);
    case "if":
      return larger(size(expr.yes), size(expr.no));
    case "??":
      return larger(size(expr.left), size(expr.right));
    case "+":
      return plus(size(expr.left), size(expr.right), numberBytes);
    case "for": {
      const items = size(expr.in);
      const counted = expr.index === undefined ? scope : withSize(scope, expr.index, numberBytes);
      const each = sizeOfExpr(expr.each, withSize(counted, expr.name, items));
      return plus(2, times(lengthOf(inferred(expr.in, scope.program), items), plus(each, 1)));
    }
    case "call":
      return sizeOfCall(expr, scope);
    default:
      return numberBytes;
  }
}

export function sizeOfExpr(expr: Expr, scope: SizeScope): Amount {
  if (isListExpr(expr)) return plus(2 + expr.length, total(expr.map((item) => sizeOfExpr(item, scope))));
  if (!isOperation(expr)) return sizeOfValue(expr);
  return atMost(sizeOfOperation(expr, scope), sizeOfShape(inferred(expr, scope.program)) || Infinity);
}
