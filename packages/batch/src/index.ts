/**
 * Data sets in, resumable results out.
 *
 * `runFile` runs a flow for each row of a JSONL or CSV file, and writes a line of results for each. Called again, it
 * does what is left. `readRows` and `readResults` read the two files without running anything.
 * `evaluate` runs variants of a flow over a set of cases, scores them and compares them.
 */
export type { Estimate, Evaluation, Trial, VariantSummary } from "@ain/spec/model";
export { evaluate, loadScorer } from "./evaluation/entry.js";
export type * from "./evaluation/options.js";
export { type DataSet, type InputRow, readRows } from "./inputs/input-rows.js";
export { readResults } from "./results/result-lines.js";
export { type BatchSummary, exitOf, isOutOfTotal, type Problem, type ResultLine } from "./results/tally.js";
export { type BatchHost, type FileOptions, type Progress, runFile } from "./run-file.js";
