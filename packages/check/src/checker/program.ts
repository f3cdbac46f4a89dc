/** The resolved program with its wiring and its inferred types, which the passes fill in. */
import type {
  AgentSpec,
  ChannelSpec,
  EdgeSpec,
  EffectSpec,
  Flow,
  FlowSpec,
  KindSpec,
  Operation,
} from "@ain/spec/model";
import { reachable } from "../graph/components.js";
import type { BuiltinKind } from "../kinds/kind.js";
import type { Callee, ResolvedAgent, ResolvedProgram } from "../resolve/resolved.js";
import type { NamedShape, Shape } from "../shapes/shape.js";
import type { Path, Reporter } from "./report.js";

export interface TypedProgram {
  readonly spec: FlowSpec;
  readonly resolved: ResolvedProgram;
  readonly report: Reporter;
  readonly types: Map<string, NamedShape>;
  readonly consts: Map<string, Shape>;
  /** A session with a fault has no state, and raises nothing more. */
  readonly sessions: Map<string, SessionState | undefined>;
  readonly effects: Map<string, Effect>;
  readonly kinds: Map<string, DeclaredKind>;
  readonly flows: Map<string, FlowNode>;
  readonly agents: Map<AgentSpec, AgentNode>;
  readonly expressions: Map<Operation, Shape>;
  /** The path of each argument that is a duration. */
  readonly durations: Map<string, Path>;
  readonly isFromSource: boolean;
}

/** A point in a protocol. At the end it has no branches. */
export interface SessionState {
  readonly branches: SessionBranch[];
}

export interface SessionBranch {
  readonly sends: boolean;
  readonly shape: Shape;
  readonly next: SessionState;
  readonly path: Path;
}

export interface Effect {
  readonly spec: EffectSpec;
  readonly input: Shape;
  readonly output: Shape;
}

export interface DeclaredKind {
  readonly spec: KindSpec;
  readonly input?: Shape;
  readonly ports: ReadonlyMap<string, Shape>;
}

/** A resolved callee, with its types. */
export type TypedCallee =
  | (Callee & { readonly is: "builtin" })
  | { readonly is: "kind"; readonly kind: DeclaredKind }
  | { readonly is: "effect"; readonly effect: Effect }
  | { readonly is: "flow"; readonly flow: FlowNode }
  /** Its fault has been reported, and any use of it is accepted. */
  | { readonly is: "broken" };

export interface Port {
  readonly name: string;
  readonly owner: AgentNode;
  /** `timeout`, `error`, `exhausted` and the optional ports need no edge. */
  failure: boolean;
  declared?: Shape;
  shape: Shape;
  wire?: Wire;
}

export interface Wire {
  readonly spec: EdgeSpec;
  readonly path: Path;
  readonly port: Port;
  /** Absent where it leads out of the flow, or to no agent. */
  readonly to?: AgentNode;
  readonly else?: AgentNode;
}

export interface Channel {
  readonly spec: ChannelSpec;
  readonly path: Path;
  readonly left: AgentNode;
  readonly right: AgentNode;
  readonly start?: SessionState;
}

export interface AgentNode {
  readonly spec: AgentSpec;
  readonly resolved: ResolvedAgent;
  readonly path: Path;
  readonly flow: FlowNode;
  readonly parent?: AgentNode;
  readonly members: AgentNode[];
  /** The flows and kinds that it offers to a model. They have no ports: their answers go to the model. */
  readonly tools: AgentNode[];
  callee: TypedCallee;
  readonly ports: Map<string, Port>;
  /** Read as a port is, once the message has left the agent by any way. */
  transcript?: Port;
  /** It may answer on any port that is given an edge. */
  open: boolean;
  /** The type that it declares for its messages. */
  input?: Shape;
  message: Shape;
  readonly incoming: Wire[];
  channel?: Channel;
  /** The effects that it is known to need. */
  needs: readonly string[];
}

/** `in T -> a`, or `input a VALUE`. */
export interface Entry {
  readonly path: Path;
  readonly shape: Shape;
  readonly to?: AgentNode;
}

export interface FlowNode {
  readonly spec: Flow;
  /** Some edge leads to `out` or `out.NAME`. */
  readonly hasNamedOutputs: boolean;
  readonly path: Path;
  readonly params: ReadonlyMap<string, Shape>;
  readonly state: Map<string, Shape>;
  readonly agents: Map<string, AgentNode>;
  /** Includes duplicates of a name, which nothing can refer to. */
  readonly declared: AgentNode[];
  readonly callers: AgentNode[];
  readonly entries: Entry[];
  readonly wires: Wire[];
  readonly channels: Channel[];
  /** For each output, the ports that lead to it. */
  readonly exits: Map<string, Port[]>;
  readonly outputs: Map<string, Shape>;
  input: Shape;
  /** Some of its wiring is at fault, so further gaps in it are not reported. */
  miswired: boolean;
  cyclic: boolean;
}

export function builtinOf({ callee }: AgentNode): BuiltinKind | undefined {
  return callee.is === "builtin" ? callee.kind : undefined;
}

export function ordinaryPorts(agent: AgentNode): Port[] {
  return [...agent.ports.values()].filter(({ failure }) => !failure);
}

export function readablePorts({ ports, transcript }: AgentNode): Port[] {
  return transcript ? [...ports.values(), transcript] : [...ports.values()];
}

/** What `agent.NAME` reads in an expression. */
export function readablePort({ ports, transcript }: AgentNode, name: string): Port | undefined {
  return ports.get(name) ?? (transcript?.name === name ? transcript : undefined);
}

export function targetsOf({ wire }: Port): AgentNode[] {
  const targets = wire?.to ? [wire.to] : [];
  return wire?.else ? [...targets, wire.else] : targets;
}

/** The right end of the channel that this agent opens. */
export function partnerOf(agent: AgentNode): AgentNode[] {
  return agent.channel?.left === agent ? [agent.channel.right] : [];
}

export function successorsOf(agent: AgentNode): AgentNode[] {
  const successors = partnerOf(agent);
  for (const port of agent.ports.values()) successors.push(...targetsOf(port));
  return successors;
}

export function entryAgents(flow: FlowNode): AgentNode[] {
  return flow.entries.flatMap(({ to }) => to ?? []);
}

/** An agent and all that is inside it. */
export function withMembers(agent: AgentNode): AgentNode[] {
  return [agent, ...agent.members.flatMap(withMembers), ...agent.tools];
}

/** The agent of the flow that a member belongs to. */
export function outermost(agent: AgentNode): AgentNode {
  return agent.parent ? outermost(agent.parent) : agent;
}

/** The agents and members of a flow, and of all the flows that it calls. */
export function agentsInUse(main: FlowNode): AgentNode[] {
  const agentsOf = ({ declared }: FlowNode): AgentNode[] => declared.flatMap(withMembers);
  const called = (flow: FlowNode): FlowNode[] =>
    agentsOf(flow).flatMap(({ callee }) => (callee.is === "flow" ? [callee.flow] : []));
  return [...reachable([main], called)].flatMap(agentsOf);
}
