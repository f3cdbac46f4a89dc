import { createOutside } from "@ain/effects";
import { type Evaluation, hasCode } from "@ain/spec/model";
import type { EvaluationOptions, ScoreFunction } from "./options.js";

/**
 * Runs every variant on every case, and scores the outputs. A case that fails counts, and a missed minimum is the
 * result's `error`. What is refused throws a `CodedError`, and a signal throws its reason.
 */
export async function evaluate(options: EvaluationOptions): Promise<Evaluation> {
  // A batch needs none of it.
  return (await import("./evaluate.js")).runEvaluation(options);
}

/** The function that a `.ts` or `.js` file exports under `name`, or else as its default or as `score`. */
export async function loadScorer(path: string, name?: string): Promise<ScoreFunction> {
  const outside = createOutside({ allow: { module: true } });
  const load = (name: string) => outside.loadExport(path, name) as Promise<ScoreFunction>;
  if (name !== undefined) return load(name);
  return load("default").catch((error) =>
    hasCode(error, "missing_handler") && !error.cause ? load("score") : Promise.reject(error),
  );
}
