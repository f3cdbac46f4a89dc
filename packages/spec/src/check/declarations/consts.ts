import { type Expr, isListExpr, isOperation } from "../../flow/expression.js";
import { components, isCycle } from "../../graph/components.js";
import { never } from "../../shapes/shape.js";
import { bounded } from "../../shapes/widen.js";
import { inferExpr } from "../expressions/infer.js";
import { constantScope } from "../expressions/scope.js";
import type { Program } from "../program.js";
import { listNames } from "../report.js";
import { freshlyNamed, reservedValues } from "./names.js";

/** The names that an expression reads from outside itself. */
export function freeNames(expr: Expr | undefined): string[] {
  if (isListExpr(expr)) return expr.flatMap(freeNames);
  if (!isOperation(expr)) return [];
  switch (expr.op) {
    case "value":
      return [];
    case "name":
      return [expr.name];
    case "for":
      return [
        ...freeNames(expr.in),
        ...freeNames([expr.each, expr.if ?? null]).filter((name) => name !== expr.name),
      ];
    case "record":
      return freeNames(Object.values(expr.fields));
    case "bind":
      return freeNames(Object.values(expr.args));
    default:
      return freeNames(Object.values(expr));
  }
}

export function declareConsts(program: Program): void {
  const { spec, consts, report } = program;
  const declared = freshlyNamed(
    spec.consts,
    { path: ["consts"], noun: "const", reserved: reservedValues },
    report,
  );
  const byName = new Map(declared.map((entry) => [entry[0].name, entry]));
  const uses = ([{ value }]: (typeof declared)[number]): typeof declared =>
    freeNames(value).flatMap((name) => {
      const used = byName.get(name);
      return used ? [used] : [];
    });
  for (const name of byName.keys()) consts.set(name, never);
  for (const group of components(declared, uses).reverse()) {
    const circular = isCycle(group, uses);
    for (const [{ name, value }, path] of group) {
      const shape = inferExpr(value, [...path, "value"], constantScope(program, "a `const`"));
      if (!circular) consts.set(name, bounded(shape));
    }
    if (circular && group[0]) {
      const [{ name }, path] = group[0];
      report.add("E-SCOPE", [...path, "name"], `const \`${name}\` depends on itself`, {
        fix: `Give ${listNames(
          group.map(([each]) => each.name),
          "or",
        )} a value that stands alone.`,
      });
    }
  }
}
