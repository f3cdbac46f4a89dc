/** Gives each agent its ports, and the type that it declares for its messages. */
import type { BuiltinKind } from "../../kinds/kind.js";
import { basics, never, type Shape } from "../../shapes/shape.js";
import { declaredPorts } from "../declarations/types.js";
import { unknownPort } from "../expressions/names.js";
import {
  type AgentNode,
  builtinOf,
  type FlowNode,
  hasNamedOutputs,
  ordinaryPorts,
  type Port,
  type Program,
  portOfOutput,
} from "../program.js";
import { listNames } from "../report.js";
import { broken } from "./agents.js";

export function addPort(agent: AgentNode, name: string, failure = false, declared?: Shape): Port {
  const port = agent.ports.get(name) ?? {
    name,
    owner: agent,
    failure,
    declared,
    shape: never,
    wire: undefined,
  };
  port.failure &&= failure;
  agent.ports.set(name, port);
  return port;
}

/** A fallback leaves by the member's port, if there is just one. */
export function fallbackPort(member: AgentNode): string {
  const [only, second] = ordinaryPorts(member);
  return only && !second ? only.name : "out";
}

function addBuiltinPorts(agent: AgentNode, kind: BuiltinKind, program: Program): void {
  const { args = {} } = agent.spec;
  for (const name of kind.conditions ? Object.keys(args) : []) addPort(agent, name);
  for (const name of kind.ports) addPort(agent, name);
  for (const member of agent.members) {
    if (!kind.rescue) {
      checkOnePort(member, program);
      continue;
    }
    for (const { name, failure } of member.ports.values()) addPort(agent, name, failure);
    agent.open = member.open;
    if (args.fallback === undefined) addPort(agent, kind.rescue.port, true);
    else addPort(agent, fallbackPort(member));
  }
}

function checkOnePort(member: AgentNode, { report }: Program): void {
  const names = ordinaryPorts(member).map(({ name }) => name);
  if (names.length < 2 || member.callee.is === "broken") return;
  const message = `a member of \`${member.parent?.spec.kind}\` needs one port, and this has ${listNames(names)}`;
  report.add("E-PORT", [...member.path, "kind"], message, {
    fix: "Answer on one port with a union of tagged records, and `route` on the tag afterwards.",
  });
}

function addFlowPorts(agent: AgentNode, flow: FlowNode, { report }: Program): void {
  agent.input ??= flow.input;
  if (flow.torn) agent.open = true;
  if (flow.exits.size > 1 && !hasNamedOutputs(flow)) {
    if (!flow.torn) {
      const message = `flow \`${flow.spec.name}\` has several unwired ports, so it cannot be an agent`;
      report.add("E-PORT", [...agent.path, "kind"], message, {
        fix: `Wire ${listNames(flow.exits.keys())} to \`out\` or \`out.name\`.`,
      });
    }
    agent.callee = broken;
    return;
  }
  const named = hasNamedOutputs(flow);
  for (const output of flow.exits.keys()) addPort(agent, named ? portOfOutput(output) : "out");
}

function addOwnPorts(agent: AgentNode, program: Program): void {
  const { callee } = agent;
  if (callee.is === "builtin") addBuiltinPorts(agent, callee.kind, program);
  if (callee.is === "flow") addFlowPorts(agent, callee.flow, program);
  if (callee.is === "effect") {
    addPort(agent, "out");
    if (Object.keys(agent.spec.args ?? {}).length === 0) agent.input ??= callee.effect.input;
  }
  if (callee.is === "kind") {
    agent.input ??= callee.kind.input;
    for (const [name, shape] of callee.kind.ports) addPort(agent, name, false, shape);
    agent.open = agent.ports.size === 0;
    if (agent.open) addPort(agent, "out", false, basics.any);
  }
  if (agent.callee.is === "broken") agent.open = true;
}

function applyClauses(agent: AgentNode, clauses: ReadonlyMap<string, Shape>, program: Program): void {
  const kind = builtinOf(agent);
  const own = ordinaryPorts(agent);
  const chooses = agent.callee.is === "kind" || agent.callee.is === "broken" || kind?.asks === "several";
  const renames = own.length === 1 && own[0]?.name === "out" && !kind?.rescue && agent.callee.is !== "flow";
  if (chooses || renames) {
    agent.ports.clear();
    agent.open = agent.callee.is === "broken";
    for (const [name, shape] of clauses) addPort(agent, name, false, shape);
    if (chooses || clauses.size === 1) return;
    program.report.add("E-PORT", [...agent.path, "ports", 1], `\`${agent.spec.kind}\` answers on one port`, {
      fix: "Keep one `out` clause, and choose between ways with a `route` after it.",
    });
    return;
  }
  for (const [index, { name }] of agent.spec.ports?.entries() ?? []) {
    const port = agent.open ? addPort(agent, name) : agent.ports.get(name);
    if (port) port.declared = clauses.get(name);
    else unknownPort(agent, name, [...agent.path, "ports", index], program);
  }
}

export function declarePorts(agent: AgentNode, program: Program): void {
  for (const member of agent.members) declarePorts(member, program);
  addOwnPorts(agent, program);
  if (agent.spec.ports?.length)
    applyClauses(agent, declaredPorts(agent.spec.ports, agent.path, program), program);
  if (agent.spec.budget) addPort(agent, "exhausted", true);
}
