import type { Prompt } from "../request/prompt.js";
import type { Effort } from "../request/traits.js";

const leastBudget = 1024;
const budgets: Partial<Record<Effort, number>> = { low: 2048, medium: 8192, high: 16_384, max: 32_000 };

export interface Thinking {
  readonly type?: "enabled" | "adaptive" | "disabled" | "between_tools";
  readonly budget?: number;
  readonly effort?: Effort;
}

/** An effort in Claude's terms. A budget is part of the output limit, so it leaves a quarter for the answer. */
export function thinkingOf({ effort, traits, outputTokens, toolChoice }: Prompt): Thinking {
  if (effort === undefined) return {};
  if (effort === "none") return { type: traits.thinkingOff };
  if (!traits.thinksByBudget) return { type: "adaptive", effort };
  const budget = Math.min(budgets[effort] ?? leastBudget, Math.floor(outputTokens * 0.75));
  // These models cannot both think and be made to call a tool.
  const isForced = toolChoice !== undefined && toolChoice !== "none";
  return budget < leastBudget || isForced ? {} : { type: "enabled", budget };
}
