/** The results of rows that no run speaks for. */
import type { CodedError, RunError, RunResult } from "@ain/spec/model";

/** Without an error, the row was stopped before it began. It has no state, and so an empty hash. */
export function unrun(flow: unknown, error?: CodedError | RunError): RunResult {
  return {
    status: error ? "failed" : "stopped",
    flow: typeof flow === "string" ? flow : "",
    steps: 0,
    state_hash: "",
    ledger: { input_tokens: 0, output_tokens: 0, usd: 0, effects: 0, steps: 0 },
    outputs: {},
    ...(error && { error: "toJSON" in error ? error.toJSON() : error }),
  };
}
