import type { Expr } from "../flow/expression.js";
import type { FlowSpec } from "../flow/spec.js";
import type { Json } from "../values/json.js";
import { seal, ValueError } from "../values/seal.js";
import { compileExpr, type Names } from "./compile.js";
import { ExpressionError } from "./operands.js";

const namesBySpec = new WeakMap<FlowSpec, Names<unknown>>();

/** A spec's constants, each evaluated once. One that depends on itself, or fails, is not in scope. */
export function constantNames(spec: FlowSpec): Names<unknown> {
  const cached = namesBySpec.get(spec);
  if (cached) return cached;
  const declared = new Map(spec.consts?.map(({ name, value }) => [name, value]));
  const values = new Map<string, Json | undefined>();
  const names: Names<unknown> = {
    name(name) {
      const expr = declared.get(name);
      if (expr !== undefined && !values.has(name)) {
        values.set(name, undefined);
        values.set(name, constantValue(expr, spec));
      }
      const value = values.get(name);
      return value === undefined ? undefined : () => value;
    },
  };
  namesBySpec.set(spec, names);
  return names;
}

/** The value of an expression made of literals and constants alone. A flow's `params` hide constants of their names. */
export function constantValue(
  expr: Expr | undefined,
  spec: FlowSpec,
  params?: { has(name: string): boolean },
): Json | undefined {
  if (typeof expr !== "object" || expr === null) return expr;
  const constants = constantNames(spec);
  const names: Names<unknown> = { name: (name) => (params?.has(name) ? undefined : constants.name(name)) };
  try {
    return seal(compileExpr(expr, names)(undefined), "the value");
  } catch (error) {
    if (error instanceof ExpressionError || error instanceof ValueError) return undefined;
    throw error;
  }
}
