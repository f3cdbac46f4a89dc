/**
 * Data sets in, resumable results out.
 *
 * `runFile` runs a flow for each row of a JSONL or CSV file, and writes a line of results for each. Called again, it
 * does what is left. `readRows` and `readResults` read the two files without running anything.
 */
export { type DataSet, type InputRow, readRows } from "./inputs/input-rows.js";
export { readResults } from "./results/result-lines.js";
export { type BatchSummary, exitOf, isOutOfTotal, type Problem, type ResultLine } from "./results/tally.js";
export { type BatchHost, type FileOptions, type Progress, runFile } from "./run-file.js";
