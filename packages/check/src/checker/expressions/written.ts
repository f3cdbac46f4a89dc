/** The parts of an expression that the flow spells out, through conditions, defaults and constants. */
import {
  constantValue,
  type Expr,
  isList,
  isListExpr,
  isOperation,
  isRecord,
  type Json,
} from "@ain/spec/model";
import type { Path } from "../report.js";
import type { Scope } from "./scope.js";

export interface Written {
  readonly expr: Expr;
  readonly path: Path;
  /** It is part of plain data, or of a constant, whose name is then all that `path` leads to. */
  readonly within?: "data" | "const";
}

export function asExpr(value: Json): Expr {
  return typeof value === "object" && value !== null ? { op: "value", value } : value;
}

function inner({ path, within }: Written, expr: Expr, ...steps: Path): Written {
  return { expr, path: within === "const" ? path : [...path, ...steps], within };
}

function inData(whole: Written, key: string | number, value: Json): Written {
  const steps = whole.within ? [key] : ["value", key];
  return { ...inner(whole, asExpr(value), ...steps), within: whole.within ?? "data" };
}

/** Each expression that it can come to. */
export function choicesOf(written: Written, scope: Scope): Written[] {
  const { expr } = written;
  if (!isOperation(expr)) return [written];
  if (expr.op === "name" && !scope.locals.has(expr.name)) {
    const value = constantValue(expr, scope.program.spec);
    return value === undefined ? [] : [{ expr: asExpr(value), path: written.path, within: "const" }];
  }
  const branches =
    expr.op === "if" ? { yes: expr.yes, no: expr.no } : expr.op === "??" && { right: expr.right };
  if (!branches) return [written];
  return Object.entries(branches).flatMap(([key, branch]) => choicesOf(inner(written, branch, key), scope));
}

export function itemsOf(list: Written, scope: Scope): Written[] {
  return choicesOf(list, scope).flatMap((choice) => {
    const { expr } = choice;
    if (isListExpr(expr)) return expr.map((item, index) => inner(choice, item, index));
    if (!isOperation(expr)) return [];
    if (expr.op === "+")
      return (["left", "right"] as const).flatMap((side) => itemsOf(inner(choice, expr[side], side), scope));
    if (expr.op === "for") return [inner(choice, expr.each, "each")];
    return expr.op === "value" && isList(expr.value)
      ? expr.value.map((item, index) => inData(choice, index, item))
      : [];
  });
}

export function fieldsOf(record: Written, scope: Scope): [name: string, value: Written][] {
  return choicesOf(record, scope).flatMap((choice): [string, Written][] => {
    const { expr } = choice;
    if (!isOperation(expr)) return [];
    if (expr.op === "merge")
      return expr.parts.flatMap((part, index) => fieldsOf(inner(choice, part, "parts", index), scope));
    if (expr.op === "record")
      return Object.entries(expr.fields).map(([name, field]) => [name, inner(choice, field, "fields", name)]);
    const data = expr.op === "value" && isRecord(expr.value) ? expr.value : {};
    return Object.entries(data).map(([name, field]) => [name, inData(choice, name, field)]);
  });
}

/** The text that it is sure to start with, and whether that is all of it. */
export function leadingText(written: Written, scope: Scope): { text: string; isWhole: boolean } {
  const [only, another] = choicesOf(written, scope);
  const expr = another || (isOperation(written.expr) && written.expr.op === "??") ? undefined : only?.expr;
  if (typeof expr === "string") return { text: expr, isWhole: true };
  const pieces = !isOperation(expr)
    ? []
    : expr.op === "template"
      ? expr.parts
      : expr.op === "+"
        ? [expr.left, expr.right]
        : [];
  let text = "";
  for (const piece of pieces) {
    const next = leadingText({ expr: piece, path: [] }, scope);
    text += next.text;
    if (!next.isWhole) return { text, isWhole: false };
  }
  return { text, isWhole: pieces.length > 0 };
}
