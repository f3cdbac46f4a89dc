/** What there is to draw of a flow. The viewer and the Mermaid export both start from it. */
import { resolve } from "@ain/check/resolve";
import {
  type AgentSpec,
  dottedName,
  type EdgeSpec,
  type Expr,
  type Flow,
  type FlowSpec,
  isListExpr,
  isOperation,
} from "@ain/spec/model";

/** No agent may be called `in`, so the flow's entrance can take that name. */
export const ENTRANCE = "in";

export interface OutlineNode {
  readonly name: string;
  /** Absent for the flow's entrance and its outputs. */
  readonly agent?: AgentSpec;
}

export interface Link {
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly style: "edge" | "else" | "channel";
}

export interface Outline {
  readonly nodes: readonly OutlineNode[];
  readonly links: readonly Link[];
}

function linksOfEdge({ from, port, to, label, max, else: otherwise, set = {} }: EdgeSpec): Link[] {
  const bound = typeof max === "number" ? max : (dottedName(max ?? null) ?? "…");
  const changes = Object.keys(set).length > 0 ? `set ${Object.keys(set).join(", ")}` : "";
  const words = [
    port === "out" ? "" : port,
    label ? `: ${label}` : "",
    max === undefined ? "" : `max ${bound}`,
    changes,
  ];
  const link: Link = { from, to, label: words.filter(Boolean).join(" "), style: "edge" };
  return otherwise
    ? [link, { from, to: otherwise, label: `after ${bound} ${changes}`.trim(), style: "else" }]
    : [link];
}

function linksOf(flow: Flow): Link[] {
  const entered = new Set([flow.in ?? [], flow.inputs ?? []].flat().map(({ to }) => to));
  return [
    ...[...entered].map((to): Link => ({ from: ENTRANCE, to, label: "", style: "edge" })),
    ...(flow.edges ?? []).flatMap(linksOfEdge),
    ...(flow.channels ?? []).map(
      ({ left, right, session }): Link => ({ from: left, to: right, label: session, style: "channel" }),
    ),
  ];
}

/** `extra` holds links that no edge declares: those to the outputs of unwired ports. */
export function outlineOfFlow(flow: Flow, extra: readonly Link[] = []): Outline {
  const links = [...linksOf(flow), ...extra];
  const agents = new Map(flow.agents.map((agent) => [agent.name, agent]));
  const names = new Set([
    ...(links[0]?.from === ENTRANCE ? [ENTRANCE] : []),
    ...agents.keys(),
    ...links.flatMap(({ from, to }) => [from, to]),
  ]);
  return { nodes: [...names].map((name) => ({ name, agent: agents.get(name) })), links };
}

/** The flow that an agent calls, if it calls one. */
export function flowCalledBy(agent: AgentSpec, spec: FlowSpec): Flow | undefined {
  const callee = resolve(spec).callee(agent.kind);
  return callee.is === "flow" ? callee.flow.spec : undefined;
}

/** What is drawn inside an agent: a scope's members, or the flows and kinds that a model may call. */
export function membersOf(agent: AgentSpec, spec: FlowSpec): readonly AgentSpec[] {
  const { tools } = resolve(spec).agent(agent);
  return agent.members ?? tools.flatMap((tool) => tool.agent?.spec ?? []);
}

export function mainFlow(spec: FlowSpec): Flow | undefined {
  return resolve(spec).flows.get(spec.main)?.spec;
}

/** The agent at a path, as events name it. After a migration there may be none. */
export function agentAt(spec: FlowSpec, path: string): AgentSpec | undefined {
  let agent: AgentSpec | undefined;
  let inside: readonly AgentSpec[] = mainFlow(spec)?.agents ?? [];
  for (const step of path.split("/")) {
    agent = inside.find(({ name }) => name === step);
    if (!agent) return undefined;
    inside = flowCalledBy(agent, spec)?.agents ?? membersOf(agent, spec);
  }
  return agent;
}

/** Whether an event's agent has been edited out. The flow's own timer has the id `run`, and no agent. */
export const isGone = ({ id, agent }: { id: string; agent: string }, spec: FlowSpec): boolean =>
  id !== "run" && !agentAt(spec, agent);

/** An argument that is written out or names a constant. Of a list, the first item. */
function constantOf(expr: Expr | undefined, spec: FlowSpec): unknown {
  if (isListExpr(expr)) return constantOf(expr[0], spec);
  if (!isOperation(expr)) return expr;
  if (expr.op === "value") return Array.isArray(expr.value) ? expr.value[0] : expr.value;
  return expr.op === "name" ? spec.consts?.find(({ name }) => name === expr.name)?.value : undefined;
}

/** The milliseconds that a `timeout` allows, or NaN if they are computed. Other agents have none. */
export function timeLimitOf(agent: AgentSpec | undefined, spec: FlowSpec): number | undefined {
  if (!agent || resolve(spec).agent(agent).builtin !== "timeout") return undefined;
  const after = constantOf(agent.args?.after, spec);
  return typeof after === "number" ? after : Number.NaN;
}

export function modelNamedBy(agent: AgentSpec, spec: FlowSpec): string | undefined {
  const model = constantOf(agent.args?.model, spec);
  return typeof model === "string" ? model : undefined;
}

/** The line under an agent's name: its kind, unless that is its name, its model, and a memory that it shares. */
export function captionOf(agent: AgentSpec, spec: FlowSpec, model = modelNamedBy(agent, spec)): string {
  const kind = agent.kind === agent.name ? undefined : agent.kind;
  const { memory } = resolve(spec).agent(agent);
  return [kind, model, memory && `memory ${memory}`].filter(Boolean).join(" · ");
}
