import { type Expr, isList, isListExpr, isOperation, isRecord, showPath } from "@ain/spec/model";
import { fits } from "../../shapes/fits.js";
import { intended } from "../../shapes/mismatch.js";
import { soleVariant } from "../../shapes/shape.js";
import type { TypedProgram } from "../program.js";
import type { Misfit, Path } from "../report.js";
import { inferred } from "./scope.js";
import { asExpr } from "./written.js";

type Culprit = Omit<Misfit, "fix"> & { readonly path: Path };

/** The items or fields that an expression spells out, each with its key and the steps that lead to it. */
function partsOf(expr: Expr): [key: string | number, steps: Path, part: Expr][] {
  if (isListExpr(expr)) return expr.map((item, index) => [index, [index], item]);
  if (!isOperation(expr)) return [];
  if (expr.op === "record")
    return Object.entries(expr.fields).map(([key, part]) => [key, ["fields", key], part]);
  if (expr.op !== "value") return [];
  const entries = isList(expr.value)
    ? [...expr.value.entries()]
    : isRecord(expr.value)
      ? Object.entries(expr.value)
      : [];
  return entries.map(([key, part]) => [key, ["value", key], asExpr(part)]);
}

/** The innermost part of a written list or record that does not fit. */
export function blame(expr: Expr, whole: Culprit, program: TypedProgram, inValue = false): Culprit {
  const written = soleVariant(whole.found);
  const wanted = written && intended(written, whole.expected);
  for (const [key, steps, part] of wanted ? partsOf(expr) : []) {
    const expected =
      wanted?.is === "list"
        ? wanted.item
        : wanted?.is === "record" && (wanted.fields.get(`${key}`)?.shape ?? wanted.values);
    const found = inferred(part, program);
    if (!expected || fits(found, expected)) continue;
    const path = [...whole.path, ...(inValue ? [key] : steps)];
    return blame(
      part,
      { found, expected, path, subject: showPath(whole.subject, [key]) },
      program,
      steps[0] === "value",
    );
  }
  return whole;
}
