/** Gives each agent its ports, and the type that it declares for its messages. */
import { fallbackPort } from "../../resolve/ports.js";
import { shapeOfType } from "../../shapes/convert.js";
import { basics, never, type Shape } from "../../shapes/shape.js";
import { declaredPorts } from "../declarations/types.js";
import { unknownPort } from "../expressions/names.js";
import {
  type AgentNode,
  builtinOf,
  type FlowNode,
  ordinaryPorts,
  type Port,
  type TypedProgram,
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

/** Gives an agent the optional port that an edge names, and so too the member whose port it is. */
export function addOptionalPort(agent: AgentNode, name: string): Port | undefined {
  const offered = agent.resolved.optionalPorts.find((each) => each.name === name);
  if (!offered) return undefined;
  for (const member of agent.members) addOptionalPort(member, name);
  return addPort(agent, name, true, shapeOfType(offered.type));
}

/** A scope that passes its member's answers on has all that member's ports, and one for its own failure. */
function inheritPorts(agent: AgentNode, member: AgentNode, failurePort: string): void {
  for (const { name, failure } of member.ports.values()) addPort(agent, name, failure);
  agent.open = member.open;
  if (agent.spec.args?.fallback === undefined) addPort(agent, failurePort, true);
  else addPort(agent, fallbackPort(member.resolved));
}

function checkOnePort(member: AgentNode, { report }: TypedProgram): void {
  const names = ordinaryPorts(member).map(({ name }) => name);
  if (names.length < 2 || member.callee.is === "broken") return;
  const message = `a member of \`${member.parent?.spec.kind}\` needs one port, and this has ${listNames(names)}`;
  report.add("E-PORT", [...member.path, "kind"], message, {
    fix: "Answer on one port with a union of tagged records, and `route` on the tag afterwards.",
  });
}

function addFlowPorts(agent: AgentNode, flow: FlowNode, { report }: TypedProgram): void {
  agent.input ??= flow.input;
  if (flow.miswired) agent.open = true;
  if (flow.exits.size > 1 && !flow.hasNamedOutputs) {
    if (!flow.miswired) {
      const message = `flow \`${flow.spec.name}\` has several unwired ports, so it cannot be an agent`;
      report.add("E-PORT", [...agent.path, "kind"], message, {
        fix: `Wire ${listNames(flow.exits.keys())} to \`out\` or \`out.name\`.`,
      });
    }
    agent.callee = broken;
    return;
  }
  if (flow.exits.size > 0) for (const name of agent.resolved.ports) addPort(agent, name);
}

function addCalleePorts(agent: AgentNode, program: TypedProgram): void {
  const { callee, members, resolved } = agent;
  const rescue = builtinOf(agent)?.rescue;
  if (callee.is === "flow") addFlowPorts(agent, callee.flow, program);
  else if (rescue && members[0]) inheritPorts(agent, members[0], rescue.port);
  else if (callee.is === "kind") {
    agent.open = resolved.portTypes.length === 0;
    for (const name of resolved.ports) addPort(agent, name, false, callee.kind.ports.get(name) ?? basics.any);
  } else if (callee.is !== "broken") for (const name of resolved.ports) addPort(agent, name);
  if (agent.callee.is === "broken") agent.open = true;
}

function applyClauses(agent: AgentNode, program: TypedProgram): void {
  const { spec, callee, path, resolved } = agent;
  const clauses = declaredPorts(spec.ports, path, program);
  for (const [index, { name }] of spec.ports?.entries() ?? []) {
    const port = agent.open ? addPort(agent, name) : agent.ports.get(name);
    if (port) port.declared = clauses.get(name);
    else unknownPort(agent, name, [...path, "ports", index], program);
  }
  const chooses = callee.is === "kind" || callee.is === "broken" || builtinOf(agent)?.asks === "several";
  if (!resolved.renamesPorts || chooses || clauses.size === 1) return;
  program.report.add("E-PORT", [...path, "ports", 1], `\`${spec.kind}\` answers on one port`, {
    fix: "Keep one `out` clause, and choose between ways with a `route` after it.",
  });
}

export function declarePorts(agent: AgentNode, program: TypedProgram): void {
  const { spec, callee, members } = agent;
  for (const member of members) declarePorts(member, program);
  if (callee.is === "builtin" && !callee.kind.rescue)
    for (const member of members) checkOnePort(member, program);
  if (callee.is === "kind") agent.input ??= callee.kind.input;
  if (callee.is === "effect" && Object.keys(spec.args ?? {}).length === 0)
    agent.input ??= callee.effect.input;
  addCalleePorts(agent, program);
  if (spec.ports?.length) applyClauses(agent, program);
  if (spec.budget) addPort(agent, "exhausted", true);
  const { transcript } = agent.resolved;
  agent.transcript = transcript && {
    name: transcript.name,
    owner: agent,
    failure: false,
    shape: shapeOfType(transcript.type),
  };
}
