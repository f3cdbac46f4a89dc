import {
  type Approval,
  type Args,
  type Expr,
  isOperation,
  type Json,
  limits,
  type Operation,
  type Protocol,
  setField,
  type Type,
} from "@ain/spec/model";
import type * as ast from "../syntax/ast.js";
import { tooDeep } from "../syntax/explain.js";
import { SyntaxFailure } from "../syntax/syntax-node.js";
import type { Span } from "../text/source.js";

/** Leaves out the fields that are undefined, so that a spec equals its own JSON. */
export function defined<T extends object>(record: T): T {
  const kept: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) kept[key] = record[key];
  return kept as T;
}

/** A long chain of operators is a deep tree too, though it has no brackets. */
function descend(node: Span, depth: number): number {
  if (depth >= limits.sourceDepth) throw new SyntaxFailure(tooDeep(node));
  return depth + 1;
}

export function lowerExpr(expr: ast.Expr, depth = 0): Expr {
  if (expr.node === "scalar") return expr.value;
  const below = descend(expr, depth);
  const lower = (inner: ast.Expr): Expr => lowerExpr(inner, below);
  switch (expr.node) {
    case "list": {
      const items = expr.items.map(lower);
      return items.every(isData) ? { op: "value", value: items.map(dataOf) } : items;
    }
    case "data":
      return { op: "value", value: expr.value };
    case "record":
      return recordOf(lowerEntries(expr.fields, below));
    case "merge":
    case "template":
      return { op: expr.node, parts: expr.parts.map(lower) };
    case "include":
      return expr.prompt ? lower(expr.prompt.text) : { op: "template", parts: [] };
    case "name":
      return { op: "name", name: expr.name.text };
    case "field":
      return { op: "field", of: lower(expr.of), name: expr.name.text };
    case "index":
      return { op: "index", of: lower(expr.of), index: lower(expr.index) };
    case "unary":
      return { op: expr.op, of: lower(expr.of) };
    case "binary":
      return { op: expr.op, left: lower(expr.left), right: lower(expr.right) };
    case "if":
      return { op: "if", test: lower(expr.test), yes: lower(expr.yes), no: lower(expr.no) };
    case "for":
      return defined<Operation>({
        op: "for",
        each: lower(expr.each),
        index: expr.index?.text,
        name: expr.name.text,
        in: lower(expr.in),
        if: expr.if && lower(expr.if),
      });
    case "call":
      return { op: "call", name: expr.name.text, args: expr.args.map(lower) };
    case "bind":
      return { op: "bind", tool: lower(expr.tool), args: lowerEntries(expr.args, below) };
    case "approve":
      return { op: "approve", tool: lower(expr.tool), ...lowerApproval(expr, below) };
  }
}

export function lowerApproval({ if: condition, within }: ast.Approval, depth = 0): Approval {
  return defined({
    if: condition && lowerExpr(condition, depth),
    within: within && lowerExpr(within, depth),
  });
}

export function lowerEntries({ entries }: ast.Entries, depth = 0): Args {
  const fields: Record<string, Expr> = {};
  for (const { key, value } of entries) setField(fields, key.text, lowerExpr(value, depth));
  return fields;
}

function recordOf(fields: Args): Expr {
  if (!Object.values(fields).every(isData)) return { op: "record", fields };
  const value: Record<string, Json> = {};
  for (const [key, field] of Object.entries(fields)) setField(value, key, dataOf(field));
  return { op: "value", value };
}

function isData(expr: Expr): boolean {
  return isOperation(expr) ? expr.op === "value" : !Array.isArray(expr);
}

function dataOf(expr: Expr): Json {
  if (typeof expr !== "object") return expr;
  return isOperation(expr) && expr.op === "value" ? expr.value : null;
}

export function lowerType(type: ast.Type, depth = 0): Type {
  if (type.node === "word") return type.text;
  if (type.node === "literal") return { literal: type.literal };
  if (type.node === "range") {
    return type.min || type.max
      ? defined({ range: type.range, min: numberOf(type.min), max: numberOf(type.max) })
      : type.range;
  }
  const below = descend(type, depth);
  if (type.node === "listType")
    return defined({ list: lowerType(type.list, below), min: numberOf(type.min), max: numberOf(type.max) });
  if (type.node === "union") return { union: type.union.map((member) => lowerType(member, below)) };
  return defined({
    fields: type.fields.map((field) => lowerSlot(field, below)),
    values: type.values && lowerType(type.values, below),
  });
}

export function lowerSlot(slot: ast.Slot, depth = 0): { name: string; type: Type } {
  const { name, type, optional, description } = slot;
  return defined({ name: name.text, type: lowerType(type, depth), optional, description });
}

export function lowerProtocol(protocol: ast.Protocol, depth = 0): Protocol {
  if (protocol.node === "word") return protocol.text;
  const below = descend(protocol, depth);
  const choice = protocol.choice.map(({ direction, type, next }) => ({
    direction,
    type: lowerType(type, below),
    next: lowerProtocol(next, below),
  }));
  return { choice };
}

export function numberOf(scalar: ast.Scalar | undefined): number | undefined {
  return scalar && Number(scalar.value);
}
