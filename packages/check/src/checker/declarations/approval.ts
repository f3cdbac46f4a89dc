import type { Approval } from "@ain/spec/model";
import { showShape } from "../../shapes/convert.js";
import { fits } from "../../shapes/fits.js";
import { basics, type Shape, soleValue } from "../../shapes/shape.js";
import { inferCondition, inferExpr } from "../expressions/infer.js";
import { type Scope, withLocal } from "../expressions/scope.js";
import type { Path } from "../report.js";

/** In both of its expressions, `msg` is the input of the call. */
export function checkApproval(approval: Approval, input: Shape, path: Path, outer: Scope): void {
  const scope = withLocal(outer, "msg", input);
  if (approval.if !== undefined) inferCondition(approval.if, [...path, "if"], scope, "`approve if`");
  if (approval.within === undefined) return;
  const at = [...path, "within"];
  const found = inferExpr(approval.within, at, scope, "plain");
  const value = soleValue(found);
  if (fits(found, basics.number) && !(typeof value === "number" && value <= 0)) return;
  scope.program.report.add("E-ARG", at, "`within` needs a duration of more than zero", {
    found: showShape(found),
    fix: "Write one with no quotes, such as `within 30m` or `within 2d`.",
  });
}
