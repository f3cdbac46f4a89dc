import { createOutside } from "@ain/effects";
import type { BatchOptions } from "@ain/runtime";
import { CodedError, type FlowSpec } from "@ain/spec/model";
import type { Invocation } from "../command.js";
import { recoded } from "../run/fixes.js";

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
    throw withFlags(error, invocation);
  }
}

/** An error that names the flags which it lacks gets the whole command as its fix. */
export function withFlags(error: unknown, invocation: Invocation): unknown {
  if (!(error instanceof CodedError)) return error;
  const { flags } = error.details;
  return Array.isArray(flags) && flags.length > 0 ? recoded(error, invocation.again({}, flags)) : error;
}
