import { type Activation, type Effect, expectsReply, idOf, type Tool } from "@ain/runtime/engine";
import { APPROVAL, type ApprovalRequest, type McpRequest, type ModelRequest } from "@ain/spec/model";

/** Something that the run waits for, which a step will answer. */
export interface Request {
  readonly id: string;
  readonly of: "model" | "person" | "effect" | "approval" | "kind";
  readonly activation: Activation;
  /** Absent for a kind or a net. */
  readonly effect?: Effect;
  /** The effect, `server.tool`, or the flow or kind that is to be run or approved. */
  readonly name: string;
  /** Its answer is the agent's own, as opposed to a tool's result or something that a kind performs. */
  readonly isAgents: boolean;
}

function nameOf({ name, via, request, subject }: Effect): string {
  if (subject) return nameOf(subject);
  if (name === APPROVAL) return (request as unknown as ApprovalRequest).effect;
  return via === "mcp" ? `${name}.${(request as unknown as McpRequest).tool}` : name;
}

export function effectRequest(effect: Effect): Request {
  const { id, via, owner: activation } = effect;
  const { tool, behaviour, resolved } = activation.node;
  const isApproval = effect.name === APPROVAL;
  const isAside = via === "search" && resolved.builtin !== "search";
  return {
    id,
    of: isApproval ? "approval" : via === "llm" ? "model" : via === "human" ? "person" : "effect",
    activation,
    effect,
    name: nameOf(effect),
    isAgents: !isApproval && !tool && !behaviour.hosted && !isAside,
  };
}

export function kindRequest(activation: Activation): Request {
  return { id: idOf(activation), of: "kind", activation, name: activation.node.spec.kind, isAgents: true };
}

/** The ports that a step may name just now. */
export function portsFor({ activation, of, isAgents }: Request): readonly string[] {
  const { node } = activation;
  if (!isAgents) return ["out"];
  if (node.channel && expectsReply(activation)) return ["peer"];
  if (of !== "kind" || node.portTypes) return node.resolved.ports;
  // A kind that declares no ports has those that were given an edge.
  let wired = node;
  while (wired.parent?.behaviour.transparent) wired = wired.parent;
  const others = new Set([...wired.wires.keys()].filter((port) => !isScopePort(node, port)));
  return others.size > 0 ? [...others] : node.resolved.ports;
}

function isScopePort(node: Activation["node"], port: string): boolean {
  const own = { timeout: "timeout", supervise: "error" }[node.resolved.builtin as string];
  if (port === own || (port === "exhausted" && node.limits)) return true;
  return node.parent !== undefined && isScopePort(node.parent, port);
}

export function modelRequestOf({ effect }: Request): ModelRequest {
  return effect?.request as unknown as ModelRequest;
}

/** The tools that a model has been offered. */
export function toolsFor({ activation, of }: Request): readonly Tool[] {
  const isOffered = of === "model" && activation.node.resolved.builtin === "llm";
  return isOffered ? (activation.progress as { tools: readonly Tool[] }).tools : [];
}

/** A command whose timeout has an edge. */
export function mayBeKilled({ effect }: Request): boolean {
  return effect?.via === "shell" && Object(effect.request).killed === true;
}
