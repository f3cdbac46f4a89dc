/** Expressions always end, but a few nested ones can outgrow any machine. So each evaluation has an allowance. */
import { limits } from "../limits.js";
import { type Json, jsonEqual } from "../values/json.js";
import { SIZE_OF_A_VALUE } from "../values/seal.js";
import { asList, ExpressionError } from "./operands.js";

/** What an empty list or record takes, in bytes. */
const CONTAINER = 128;
/** Searching text is this much quicker than comparing values. */
const CHARACTERS_PER_COMPARISON = 16;

// Evaluation never pauses, so one count serves all runs.
let left = Infinity;
let evaluations = 0;

export const currentEvaluation = (): number => evaluations;

export function metered<Scope, Result>(evaluate: (scope: Scope) => Result): (scope: Scope) => Result {
  return (scope) => {
    left = limits.expressionWork;
    evaluations++;
    return evaluate(scope);
  };
}

export function spend(work: number): void {
  left -= work;
  if (left < 0)
    throw new ExpressionError("the expression builds or compares too much; do this in a TypeScript kind");
}

export function builtList(length: number): void {
  spend(CONTAINER + SIZE_OF_A_VALUE * length);
}

export function builtText(text: string): string {
  spend(text.length);
  return text;
}

export function searched(text: string): string {
  spend(text.length / CHARACTERS_PER_COMPARISON);
  return text;
}

/** A list whose every item is about to be read. */
export function scanned(value: Json | undefined, user: string): readonly Json[] {
  const list = asList(value, user);
  spend(list.length);
  return list;
}

const compared = (): void => spend(1);

export function isEqual(one: Json | undefined, other: Json | undefined): boolean {
  return jsonEqual(one, other, compared);
}
