import type { AgentSpec } from "@ain/spec/model";
import type { Callee, ResolvedAgent } from "./resolved.js";

/** `out.accepted` is the caller's port `accepted`. `out`, and the one unwired port of a flow, are its `out`. */
export function portOfOutput(output: string): string {
  return output.startsWith("out.") ? output.slice("out.".length) : "out";
}

/** A fallback leaves by the member's port, if there is just one. */
export function fallbackPort({ ports: [only, second] }: ResolvedAgent): string {
  return only !== undefined && second === undefined ? only : "out";
}

function portsOfCallee(callee: Callee, { args = {} }: AgentSpec, member?: ResolvedAgent): readonly string[] {
  if (callee.is === "kind" && callee.kind.ports?.length) return callee.kind.ports.map(({ name }) => name);
  if (callee.is === "flow" && callee.flow.outputs.length > 0) return callee.flow.outputs.map(portOfOutput);
  if (callee.is !== "builtin") return callee.is === "unknown" ? [] : ["out"];
  const { conditions, rescue, ports } = callee.kind;
  if (conditions) return [...new Set([...Object.keys(args), ...ports])];
  if (!rescue || !member) return ports;
  return args.fallback === undefined ? member.ports : [...new Set([...member.ports, fallbackPort(member)])];
}

/** Code and models answer on the ports that their clauses name. Others let a clause rename a lone `out`. */
function takesPortNames(callee: Callee): boolean {
  if (callee.is !== "builtin") return callee.is !== "flow";
  return callee.kind.ports.join() === "out";
}

export function resolvePorts(
  callee: Callee,
  spec: AgentSpec,
  members: readonly ResolvedAgent[],
): Pick<ResolvedAgent, "ports" | "optionalPorts" | "transcript" | "portTypes" | "renamesPorts"> {
  const clauses = spec.ports ?? [];
  const renamesPorts = clauses.length > 0 && takesPortNames(callee);
  const ports = renamesPorts ? clauses.map(({ name }) => name) : portsOfCallee(callee, spec, members[0]);
  const kind = callee.is === "builtin" ? callee.kind : undefined;
  const { optionalPorts = [], transcript } = (kind?.rescue ? members[0] : kind) ?? {};
  return {
    ports,
    optionalPorts: optionalPorts.filter(({ name }) => !ports.includes(name)),
    transcript: transcript && !ports.includes(transcript.name) ? transcript : undefined,
    portTypes: clauses.length === 0 && callee.is === "kind" ? (callee.kind.ports ?? clauses) : clauses,
    renamesPorts,
  };
}
