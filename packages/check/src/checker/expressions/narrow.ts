/** What a condition tells about the values that it reads. It must have been inferred already. */
import { type Expr, isOperation } from "@ain/spec/model";
import { refine } from "../../shapes/refine.js";
import { type Scalar, type Shape, soleValue } from "../../shapes/shape.js";
import { union } from "../../shapes/union.js";
import { inferred, type Scope, withLocal } from "./scope.js";

/** The scope in which a condition holds, and the one in which it does not. */
type Branches = readonly [yes: Scope, no: Scope];

interface Reading {
  readonly root: string;
  readonly shape: Shape;
  readonly fields: readonly string[];
}

function readingOf(expr: Expr, scope: Scope): Reading | undefined {
  if (!isOperation(expr)) return undefined;
  if (expr.op === "name") {
    const shape = scope.locals.get(expr.name);
    return shape && { root: expr.name, shape, fields: [] };
  }
  const name = expr.op === "field" ? expr.name : expr.op === "index" && expr.index;
  if (typeof name !== "string" || !("of" in expr)) return undefined;
  const outer = readingOf(expr.of, scope);
  if (outer) return { ...outer, fields: [...outer.fields, name] };
  if (!isOperation(expr.of) || expr.of.op !== "name" || !scope.ports?.agents.has(expr.of.name))
    return undefined;
  const root = `${expr.of.name}.${name}`;
  return { root, shape: scope.locals.get(root) ?? inferred(expr, scope.program), fields: [] };
}

function byEquality(expr: Expr, value: Scalar | null | undefined, scope: Scope): Branches | undefined {
  const reading = value === undefined ? undefined : readingOf(expr, scope);
  if (!reading || value === undefined) return undefined;
  const knowing = (equal: boolean): Scope =>
    withLocal(scope, reading.root, refine(reading.shape, reading.fields, value, equal));
  return [knowing(true), knowing(false)];
}

/** What is known after either of two ways. */
function either(first: Scope, second: Scope): Scope {
  const locals = new Map<string, Shape>();
  for (const [name, shape] of first.locals) {
    const other = second.locals.get(name);
    if (other) locals.set(name, union([shape, other]));
  }
  return { ...first, locals };
}

export function narrow(test: Expr, scope: Scope): Branches {
  if (!isOperation(test)) return [scope, scope];
  switch (test.op) {
    case "not": {
      const [yes, no] = narrow(test.of, scope);
      return [no, yes];
    }
    case "&&": {
      const [leftYes, leftNo] = narrow(test.left, scope);
      const [yes, rightNo] = narrow(test.right, leftYes);
      return [yes, either(leftNo, rightNo)];
    }
    case "||": {
      const [leftYes, leftNo] = narrow(test.left, scope);
      const [rightYes, no] = narrow(test.right, leftNo);
      return [either(leftYes, rightYes), no];
    }
    case "==":
    case "!=": {
      const against = (one: Expr, other: Expr): Branches | undefined =>
        byEquality(one, soleValue(inferred(other, scope.program)), scope);
      const [same, different] = against(test.left, test.right) ??
        against(test.right, test.left) ?? [scope, scope];
      return test.op === "==" ? [same, different] : [different, same];
    }
    default:
      return byEquality(test, true, scope) ?? [scope, scope];
  }
}
