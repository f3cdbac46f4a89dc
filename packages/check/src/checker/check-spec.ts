import { ainError, type FlowSpec, type Problem } from "@ain/spec/model";
import { resolve } from "../resolve/resolve.js";
import { type Analysis, analysisOf } from "./analysis.js";
import { declareConsts } from "./declarations/consts.js";
import { declareEffects, declareKinds } from "./declarations/effects.js";
import { declareSessions } from "./declarations/sessions.js";
import { declareTypes } from "./declarations/types.js";
import { calleesFirst, declareFlows } from "./flows/agents.js";
import { checkBudget } from "./flows/budgets.js";
import { connectChannels } from "./flows/channels.js";
import { checkCycles } from "./flows/cycles.js";
import { connectEdges } from "./flows/edges.js";
import { inferFlow } from "./flows/inference.js";
import { declarePorts } from "./flows/ports.js";
import { checkRows } from "./flows/rows.js";
import { checkInitialValues, declareState } from "./flows/state.js";
import type { FlowNode, TypedProgram } from "./program.js";
import { Reporter } from "./report.js";
import { checkStructure } from "./structure.js";

export interface CheckResult {
  readonly problems: readonly Problem[];
  /** Absent only if the value is not a FlowSpec at all. */
  readonly analysis?: Analysis;
}

export interface CheckOptions {
  /** Skips the JSON Schema, for a spec that a compiler has just made. */
  readonly skipSchema?: boolean;
  /** A literal that cannot work is an error in source, and only a warning in a spec that was stored. */
  readonly isFromSource?: boolean;
}

const checked = new WeakMap<object, { result: CheckResult; program?: TypedProgram }>();

function checkFlow(flow: FlowNode, program: TypedProgram): void {
  checkBudget(flow.spec.budget, flow.path, program);
  declareState(flow, program);
  for (const agent of flow.declared) declarePorts(agent, program);
  connectChannels(flow, program);
  connectEdges(flow, program);
  checkRows(flow, program);
  checkInitialValues(flow, program);
  inferFlow(flow, program);
}

function checkProgram(spec: FlowSpec, report: Reporter, isFromSource: boolean): TypedProgram {
  const program: TypedProgram = {
    spec,
    resolved: resolve(spec),
    report,
    types: new Map(),
    consts: new Map(),
    sessions: new Map(),
    effects: new Map(),
    kinds: new Map(),
    flows: new Map(),
    agents: new Map(),
    expressions: new Map(),
    durations: new Map(),
    isFromSource,
  };
  for (const declare of [
    declareTypes,
    declareConsts,
    declareSessions,
    declareEffects,
    declareKinds,
    declareFlows,
  ])
    declare(program);
  for (const agent of program.agents.values()) checkBudget(agent.spec.budget, agent.path, program);
  const flows = calleesFirst(program);
  for (const flow of flows) checkFlow(flow, program);
  checkCycles(flows, program);
  return program;
}

function check(
  spec: unknown,
  { skipSchema, isFromSource = false }: CheckOptions,
): { result: CheckResult; program?: TypedProgram } {
  const report = new Reporter();
  const { problems } = report;
  try {
    if (!skipSchema) checkStructure(spec, report);
    if (problems.length > 0) return { result: { problems } };
    const program = checkProgram(spec as FlowSpec, report, isFromSource);
    return { result: { problems, analysis: analysisOf(program) }, program };
  } catch (error) {
    // Names can chain types deeper than any stack, and a caller's object can have a getter that throws.
    const message = `the spec could not be checked: ${error instanceof Error ? error.message : "it is not plain JSON"}`;
    const fix = "Make its types and expressions less deeply nested.";
    return {
      result: { problems: [...problems, { severity: "error", code: "E-SPEC", message, path: [], fix }] },
    };
  }
}

/**
 * Every fault of a FlowSpec, or of a value that claims to be one. It never throws. The result is kept for as
 * long as the spec object lives, so a spec must not be changed once it has been checked.
 */
export function checkSpec(spec: unknown, options: CheckOptions = {}): CheckResult {
  if (typeof spec !== "object" || spec === null) return check(spec, {}).result;
  let known = checked.get(spec);
  if (!known) {
    known = check(spec, options);
    checked.set(spec, known);
  }
  return known.result;
}

/** The checker's own view of a spec, with the flow that runs. It throws `check_failed` if there are errors. */
export function checkedProgram(spec: FlowSpec): { program: TypedProgram; main: FlowNode } {
  const error = checkSpec(spec).problems.find(({ severity }) => severity === "error");
  const program = checked.get(spec)?.program;
  const main = program?.flows.get(spec.main);
  if (error || !program || !main)
    throw ainError("check_failed", `The flow has errors. The first is: ${error?.message}`);
  return { program, main };
}
