import type { EffectHandler, Tool } from "../driver/user-code.js";
import type { Plan } from "./plan.js";
import type { ReadyTool } from "./tool-handler.js";

export function isTool(handler: EffectHandler | Tool | undefined): handler is Tool {
  return typeof handler === "function"
    ? "inputSchema" in handler
    : typeof handler === "object" && handler !== null;
}

const known = new WeakMap<Plan, WeakMap<Tool, Map<string, Promise<ReadyTool>>>>();

/** A tool's schemas are converted, and compared with the flow's types, once for all runs. */
export function toolFor(plan: Plan, name: string, tool: Tool): Promise<ReadyTool> {
  const ofPlan = known.get(plan) ?? new WeakMap();
  const byName = ofPlan.get(tool) ?? new Map();
  const ready =
    byName.get(name) ??
    import("./tool-handler.js").then(({ readyTool }) => readyTool(name, tool, plan.program));
  known.set(plan, ofPlan.set(tool, byName.set(name, ready)));
  return ready;
}
