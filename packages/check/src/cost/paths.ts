/** The costliest way that one message can take through a flow. */
import { type Meter, metersOf, portSpends } from "../checker/flows/spending.js";
import { type AgentNode, type Port, partnerOf, successorsOf, type Wire } from "../checker/program.js";
import { components, isCycle } from "../graph/components.js";
import type { Amount, Opening } from "./amount.js";
import { boundsOfExpr } from "./bounds.js";
import { type Estimator, opening } from "./estimate.js";
import { allOf, nothing, repeated, type Tally, worstOf } from "./tally.js";

export type CostOf = (agent: AgentNode) => Tally;

interface Hop {
  readonly to: AgentNode;
  readonly wire?: Wire;
  /** How often one message can take it, by the edge's `max`, and by a budget. */
  readonly max: number;
  readonly affordable: number;
}

function affordable(port: Port, meters: readonly Meter[], { program }: Estimator): number {
  const own = port.failure && port.name === "exhausted" ? [] : metersOf(port.owner.spec.budget);
  const counting = [
    ...meters.filter(({ unit }) => unit === "calls"),
    ...own.filter(({ unit }) => unit === "calls" || unit === "steps"),
  ];
  return Math.min(...counting.filter((meter) => portSpends(port, meter, program)).map(({ limit }) => limit));
}

/** A bound that comes from data is as large as its type allows. */
function mostCrossings({ spec: { max } }: Wire, { program }: Estimator): number {
  return max === undefined ? Infinity : Math.max(0, boundsOfExpr(max, program)[1]);
}

/** Why nothing counts the turns of a cycle. */
function uncounted(first: AgentNode, hops: readonly Hop[]): Opening[] {
  const wire = hops.find(({ wire, to, max }) => wire?.spec.max && wire.to === to && max === Infinity)?.wire;
  if (!wire) {
    const fix = "Give an edge of the cycle a `max`, or set `budget { steps }`.";
    return opening("loop", first, "is on a cycle whose turns nothing counts", fix, "name");
  }
  const { from, port, to } = wire.spec;
  const message = `\`${first.flow.spec.name}.${from}.${port} -> ${to}\` takes its \`max\` from data`;
  const fix = "Give that value a type such as `int(1..10)`, or set `budget { steps }`.";
  return [{ cause: "loop", message, fix, path: [...wire.path, "max"] }];
}

function hopsFrom(agent: AgentNode, meters: readonly Meter[], estimator: Estimator): Hop[] {
  const hops: Hop[] = partnerOf(agent).map((to) => ({ to, max: Infinity, affordable: Infinity }));
  for (const port of agent.ports.values()) {
    const { wire } = port;
    const paid = affordable(port, meters, estimator);
    if (wire?.to)
      hops.push({
        to: wire.to,
        wire,
        max: mostCrossings(wire, estimator),
        affordable: paid,
      });
    if (wire?.else) hops.push({ to: wire.else, wire, max: Infinity, affordable: paid });
  }
  return hops;
}

/** With its counted hops cut, a cycle falls into stretches. A message walks one, and one more for each count. */
function stretchesCost(
  hops: ReadonlyMap<AgentNode, Hop[]>,
  countOf: (hop: Hop) => number,
  costOf: CostOf,
): Tally | undefined {
  const next = (agent: AgentNode): AgentNode[] =>
    (hops.get(agent) ?? []).filter((hop) => countOf(hop) === Infinity).map(({ to }) => to);
  const groups = components(hops.keys(), next);
  if (groups.some((group) => isCycle(group, next))) return undefined;
  const stretches = new Map<AgentNode, Tally>();
  const from = (agent: AgentNode): Tally => stretches.get(agent) ?? nothing;
  for (const agent of groups.flat().reverse())
    stretches.set(agent, allOf([costOf(agent), worstOf(next(agent).map(from))]));
  const counted = [...hops.values()].flat().filter((hop) => countOf(hop) < Infinity);
  return allOf([
    worstOf([...stretches.values()]),
    ...counted.map((hop) => repeated(from(hop.to), countOf(hop))),
  ]);
}

function cycleCost(
  cycle: readonly AgentNode[],
  meters: readonly Meter[],
  estimator: Estimator,
  costOf: CostOf,
): Tally {
  const within = new Set(cycle);
  const hops = new Map(
    cycle.map((agent) => [agent, hopsFrom(agent, meters, estimator).filter(({ to }) => within.has(to))]),
  );
  const bounded =
    stretchesCost(hops, ({ max }) => max, costOf) ??
    stretchesCost(hops, (hop) => Math.min(hop.max, hop.affordable), costOf);
  if (bounded) return bounded;
  const steps = Math.min(
    estimator.stepLimit,
    ...meters.filter(({ unit }) => unit === "steps").map(({ limit }) => limit + 1),
  );
  const visits: Amount =
    steps < Infinity ? steps : uncounted(cycle[0] as AgentNode, [...hops.values()].flat());
  return repeated(worstOf(cycle.map(costOf)), visits);
}

/** For each agent, the most that a message can cost from there on. `groups` are the flow's components, in order. */
export function costsOnward(
  groups: readonly AgentNode[][],
  meters: readonly Meter[],
  estimator: Estimator,
  costOf: CostOf,
): CostOf {
  const onward = new Map<AgentNode, Tally>();
  for (const group of groups.toReversed()) {
    const here = isCycle(group, successorsOf)
      ? [cycleCost(group, meters, estimator, costOf)]
      : group.map(costOf);
    const after = worstOf(group.flatMap(successorsOf).flatMap((next) => onward.get(next) ?? []));
    const total = allOf([...here, after]);
    for (const agent of group) onward.set(agent, total);
  }
  return (agent) => onward.get(agent) ?? nothing;
}
