import type { Node, Program } from "@ain/runtime/engine";
import { type Expr, isOperation, type Operation, operandsOf } from "@ain/spec/model";

export const comparisons: ReadonlySet<string> = new Set(["<", "<=", ">", ">=", "==", "!="]);
const searches: ReadonlySet<string> = new Set(["contains", "starts_with", "ends_with"]);

/** The two things that a comparison or a search sets against each other. */
export function comparedIn(expr: Expr): readonly [Expr, Expr] | undefined {
  if (!isOperation(expr)) return undefined;
  if ("left" in expr) return comparisons.has(expr.op) ? [expr.left, expr.right] : undefined;
  return expr.op === "call" && searches.has(expr.name) ? (expr.args as readonly [Expr, Expr]) : undefined;
}

/** Each operation in an expression, with the one that it is an operand of. */
export function* operationsIn(expr: Expr, parent?: Operation): Generator<[Operation, Operation | undefined]> {
  if (isOperation(expr)) yield [expr, parent];
  for (const operand of operandsOf(expr)) yield* operationsIn(operand, isOperation(expr) ? expr : undefined);
}

/** An agent's arguments, and what the edges from it compute. */
export function expressionsOf({ spec, parent, flow, name }: Node): Expr[] {
  const edges = parent ? [] : (flow.spec.edges ?? []).filter(({ from }) => from === name);
  return [
    ...Object.values(spec.args ?? {}),
    ...edges.flatMap(({ max, set }) => [max ?? null, ...Object.values(set ?? {})]),
  ];
}

export function allExpressions({ nodes, spec }: Program): Expr[] {
  return [
    ...[...nodes.values()].flatMap(expressionsOf),
    ...spec.flows.flatMap(({ state = [] }) => state.map(({ value }) => value)),
    ...(spec.effects ?? []).flatMap(({ args, approve }) => [
      approve?.if ?? null,
      ...Object.values(args ?? {}),
    ]),
  ];
}
