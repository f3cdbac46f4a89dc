/** `approve if CONDITION within DURATION`, made ready to evaluate. */
import { type Approval, compileExpr, type Json, type Names } from "@ain/spec/model";
import { failureOf } from "../failure.js";

/** That a person must approve a call, and how long they have. */
export interface ApprovalTerms {
  readonly withinMs?: number;
}

/** Undefined where the call needs no approval. */
export type ApprovalRule<Scope> = (scope: Scope) => ApprovalTerms | undefined;

/** A model chooses the arguments, so one that makes the condition fail must not get round it: the person is asked. */
export function compileApproval<Scope>(approval: Approval, names: Names<Scope>): ApprovalRule<Scope> {
  const [condition, within] = [approval.if ?? true, approval.within ?? null].map((expr) => {
    const evaluate = compileExpr(expr, names);
    return (scope: Scope): Json => {
      try {
        return evaluate(scope);
      } catch (error) {
        return failureOf(error).message;
      }
    };
  });
  return (scope) => {
    if (condition?.(scope) === false) return undefined;
    const withinMs = within?.(scope);
    return typeof withinMs === "number" ? { withinMs: Math.max(0, withinMs) } : {};
  };
}

/** A call that several rules cover is asked about once, with the earliest deadline. */
export function strictest(all: readonly (ApprovalTerms | undefined)[]): ApprovalTerms | undefined {
  const deadlines = all.flatMap((terms) => terms?.withinMs ?? []);
  return deadlines.length > 0
    ? { withinMs: Math.min(...deadlines) }
    : all.find((terms) => terms !== undefined);
}
