/** The constants that a flow compares data with, by the name of the field that holds the data. */
import type { Program } from "@ain/runtime/engine";
import { constantValue, type Expr, isList, isOperation, type Json } from "@ain/spec/model";
import { allExpressions, comparedIn, operationsIn } from "./expressions.js";

export interface Literals {
  /** The name is empty for a value that is no field, such as `msg` itself. */
  readonly values: ReadonlyMap<string, ReadonlySet<Json>>;
  readonly lengths: ReadonlyMap<string, ReadonlySet<number>>;
}

/** The value, and for a number those on either side of it. */
export function around(value: Json): Json[] {
  if (typeof value === "number") return [value, Math.floor(value + 1), Math.ceil(value - 1)];
  return isList(value) ? [value, ...value.flatMap(around)] : [value];
}

function fieldRead(expr: Expr | undefined): string {
  if (!isOperation(expr)) return "";
  if (expr.op === "field") return expr.name;
  if (expr.op === "index") return typeof expr.index === "string" ? expr.index : fieldRead(expr.of);
  return fieldRead(expr.op === "call" ? expr.args[0] : "left" in expr ? expr.left : undefined);
}

export function literalsOf(program: Program): Literals {
  const values = new Map<string, Set<Json>>();
  const lengths = new Map<string, Set<number>>();
  const note = (data: Expr, other: Expr): void => {
    const constant = constantValue(other, program.spec);
    if (constant === undefined) return;
    const isLength = isOperation(data) && data.op === "call" && data.name === "len";
    const table: Map<string, Set<Json>> = isLength ? lengths : values;
    const name = fieldRead(data);
    table.set(
      name,
      around(constant).reduce((all, each) => all.add(each), table.get(name) ?? new Set<Json>()),
    );
  };
  for (const [operation] of allExpressions(program).flatMap((expr) => [...operationsIn(expr)])) {
    const pair = comparedIn(operation);
    if (!pair) continue;
    note(pair[0], pair[1]);
    note(pair[1], pair[0]);
  }
  for (const { resolved, spec } of program.nodes.values()) {
    const { over = null, limit } = spec.args ?? {};
    if (resolved.builtin === "map" && limit !== undefined)
      note({ op: "call", name: "len", args: [over] }, limit);
  }
  return { values, lengths };
}
