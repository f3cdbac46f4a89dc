import { components, isCycle } from "../../graph/components.js";
import { nextStates } from "../declarations/sessions.js";
import {
  type AgentNode,
  type Channel,
  type FlowNode,
  type Port,
  partnerOf,
  type TypedProgram,
} from "../program.js";
import { answerSpends, type Meter, meterKey, metersOf, portSpends } from "./spending.js";

const shownAgents = 8;

/** For each flow, the limits that it runs under wherever it is called from. */
function metersInForce(callersFirst: readonly FlowNode[], { spec }: TypedProgram): Map<FlowNode, Meter[]> {
  const inForce = new Map<FlowNode, Meter[]>();
  const around = (agent: AgentNode): Meter[] => [
    ...metersOf(agent.spec.budget),
    ...(agent.parent ? around(agent.parent) : (inForce.get(agent.flow) ?? [])),
  ];
  for (const flow of callersFirst) {
    const [first = [], ...others] = flow.spec.name === spec.main ? [] : flow.callers.map(around);
    const shared = first.filter((meter) =>
      others.every((meters) => meters.some((each) => meterKey(each) === meterKey(meter))),
    );
    const all = [...shared, ...metersOf(flow.spec.budget)];
    inForce.set(flow, [...new Map(all.map((meter) => [meterKey(meter), meter])).values()]);
  }
  return inForce;
}

/** Where a message can go from a port, again and again. */
function freeTargets(port: Port, meters: readonly Meter[], program: TypedProgram): AgentNode[] {
  const { wire, owner } = port;
  const target = wire?.spec.max === undefined ? wire?.to : wire.else;
  if (!target) return [];
  const own = port.name === "exhausted" && port.failure ? [] : metersOf(owner.spec.budget);
  return [...meters, ...own].some((meter) => portSpends(port, meter, program)) ? [] : [target];
}

function reportCycle(
  group: readonly AgentNode[],
  next: (agent: AgentNode) => AgentNode[],
  meters: readonly Meter[],
  { report }: TypedProgram,
): void {
  const within = new Set(group);
  const walked = new Set<AgentNode>();
  let agent = group[0];
  while (agent && !walked.has(agent)) {
    walked.add(agent);
    agent = next(agent).find((each) => within.has(each));
  }
  const circle = agent ? [...walked].slice([...walked].indexOf(agent)) : group;
  const onCircle = new Set(circle);
  const wire = circle.flatMap(({ incoming }) => incoming).find(({ port }) => onCircle.has(port.owner));
  const names = circle.map(({ spec }) => spec.name);
  const shown = [
    ...(names.length > shownAgents ? [...names.slice(0, shownAgents), "..."] : names),
    names[0],
  ].join(" -> ");
  const budget =
    meters.length > 0
      ? "The budget does not end it, as a turn need not use any of it."
      : "A `budget { steps: 100 }` would end it too.";
  const edge = wire?.spec;
  const change =
    edge?.max === undefined
      ? `Bound an edge of it: \`${edge?.from}.${edge?.port} -> ${edge?.to} max 10\`.`
      : "Lead `else` out of the cycle.";
  report.add("E-UNBOUNDED", wire?.path ?? [], `nothing ends the cycle \`${shown}\``, {
    fix: `${change} ${budget}`,
  });
}

export function protocolLoops({ start }: Channel): boolean {
  return components(start ? [start] : [], nextStates).some((group) => isCycle(group, nextStates));
}

function checkChannel(channel: Channel, meters: readonly Meter[], program: TypedProgram): void {
  const { spec, path, left, right } = channel;
  const ends = (agent: AgentNode): boolean =>
    [...meters, ...metersOf(agent.spec.budget)].some((meter) => answerSpends(agent, meter, program));
  if (spec.max !== undefined || !protocolLoops(channel) || ends(left) || ends(right)) return;
  program.report.add(
    "E-UNBOUNDED",
    path,
    `nothing ends this conversation, and \`${spec.session}\` can repeat for ever`,
    {
      fix: `Bound it: \`${spec.left} <-> ${spec.right} : ${spec.session} max 10\`.`,
    },
  );
}

export function checkCycles(calleesFirst: readonly FlowNode[], program: TypedProgram): void {
  // A misspelt or mistyped limit may be the one that was meant to end a cycle.
  const unread = program.report.problems.filter(
    (each) => each.code === "E-BUDGET-01" && (each.replacement ?? each.expected),
  );
  const reported = new Set(unread.map(({ path }) => path[1]));
  for (const [flow, meters] of metersInForce(calleesFirst.toReversed(), program)) {
    if (reported.has(flow.path[1]) || flow.spec.agents.some(({ name }) => name === "")) continue;
    const next = (agent: AgentNode): AgentNode[] => [
      ...[...agent.ports.values()].flatMap((port) => freeTargets(port, meters, program)),
      ...partnerOf(agent).filter((partner) => partner !== agent),
    ];
    for (const group of flow.cyclic ? components(flow.declared, next) : []) {
      if (isCycle(group, next)) reportCycle(group, next, meters, program);
    }
    for (const channel of flow.channels) checkChannel(channel, meters, program);
  }
}
