import { createOutside } from "@ain/effects";
import type { BatchOptions } from "@ain/runtime";
import { CodedError, type FlowSpec } from "@ain/spec/model";
import type { Invocation } from "../command.js";

/** Refuses the whole command for a flag or a key that every row would lack. */
export async function preflight(
  spec: FlowSpec,
  options: BatchOptions,
  invocation: Invocation,
): Promise<void> {
  const usdBudget = (options.budget?.usd ?? options.rowBudget?.usd) !== undefined;
  try {
    await createOutside(options).preflight(spec, { supplied: [], usdBudget });
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    const { code, message, exit, transient, details } = error;
    if (!Array.isArray(details.flags) || details.flags.length === 0) throw error;
    const fix = invocation.again({}, details.flags);
    throw new CodedError(code, { exit, summary: message, fix, transient }, message, { details });
  }
}
