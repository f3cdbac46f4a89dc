/** Offline answers for every effect. Each is a pure function of its request, and nothing here needs Node. */
import type { EffectCall, ToolSpec } from "@ain/spec/model";
import { descriptors } from "./descriptors.js";
import type { MockResult } from "./mock/result.js";

export { Dice } from "./mock/dice.js";
export { sample } from "./mock/sample.js";
export type { MockResult };

export function mockCall(call: EffectCall): MockResult {
  return descriptors[call.via].mock(call);
}

/** Stands for the tools of an MCP server that is not started. Each takes any record. */
export function mockTools(names: readonly string[]): ToolSpec[] {
  return names.map((name) => ({ name, description: `A mock of ${name}.`, input: { type: "object" } }));
}
