import {
  type AgentSpec,
  constantValue,
  type Declaration,
  type Flow,
  type FlowSpec,
  fieldOf,
  isListExpr,
  isOutputTarget,
  type KindSpec,
  type Type,
  type Via,
} from "@ain/spec/model";
import { builtinKinds, type KindName } from "../kinds/table.js";
import { resolvePorts } from "./ports.js";
import type { Callee, ResolvedAgent, ResolvedEffect, ResolvedFlow, ResolvedProgram } from "./resolved.js";
import { resolveTool, splitToolName } from "./tools.js";

function byName<D extends Declaration, Value>(
  declarations: readonly D[] | undefined,
  resolveOne: (declaration: D) => Value,
): Map<string, Value> {
  const named = new Map<string, Value>();
  for (const each of declarations ?? []) if (!named.has(each.name)) named.set(each.name, resolveOne(each));
  return named;
}

function resolveFlow(spec: Flow): ResolvedFlow {
  const targets = (spec.edges ?? []).flatMap((edge) => [edge.to, edge.else ?? ""]);
  return { spec, outputs: [...new Set(targets.filter(isOutputTarget))] };
}

class Resolver implements ResolvedProgram {
  readonly types: ReadonlyMap<string, Type>;
  readonly effects = new Map<string, ResolvedEffect>();
  readonly flows: ReadonlyMap<string, ResolvedFlow>;
  readonly #kinds: ReadonlyMap<string, KindSpec>;
  readonly #agents = new Map<AgentSpec, ResolvedAgent>();

  constructor(readonly spec: FlowSpec) {
    this.types = byName(spec.types, ({ type }) => type);
    this.flows = byName(spec.flows, resolveFlow);
    this.#kinds = byName(spec.kinds, (kind) => kind);
    for (const { effects } of Object.values(builtinKinds))
      for (const via of effects) this.effects.set(via, { name: via, via });
    for (const [name, declared] of byName(spec.effects, (effect) => effect))
      this.effects.set(name, { name, via: (declared.via ?? "host") as Via, declared });
  }

  callee(name: string): Callee {
    const declared = this.#kinds.get(name);
    if (declared) return { is: "kind", kind: declared };
    const effect = this.#declaredEffect(name);
    if (effect) return effect;
    const flow = this.flows.get(name);
    if (flow) return { is: "flow", flow };
    const kind = fieldOf(builtinKinds, name);
    return kind ? { is: "builtin", name: name as KindName, kind } : { is: "unknown" };
  }

  tool(name: string): Callee {
    return this.#declaredEffect(name) ?? this.callee(name);
  }

  agent(spec: AgentSpec): ResolvedAgent {
    const agent = this.#agents.get(spec) ?? this.#resolveAgent(spec);
    this.#agents.set(spec, agent);
    return agent;
  }

  #declaredEffect(name: string): Callee | undefined {
    const { effect: head, tool } = splitToolName(name);
    const effect = this.effects.get(head);
    const fits = effect?.declared && (tool === undefined || effect.via === "mcp");
    return fits ? { is: "effect", effect, tool } : undefined;
  }

  #resolveAgent(spec: AgentSpec): ResolvedAgent {
    const callee = this.callee(spec.kind);
    const declared = callee.is === "kind" ? callee.kind : undefined;
    const builtin = callee.is === "builtin" ? callee : undefined;
    const members = spec.members?.map((member) => this.agent(member)) ?? [];
    const listed = builtin?.kind.args.tools && spec.args?.tools;
    const tools = isListExpr(listed)
      ? listed.flatMap((expr, index) => resolveTool(expr, index, this) ?? [])
      : [];
    const names = builtin?.kind.effects ?? declared?.effects ?? [];
    const own = callee.is === "effect" ? [callee.effect] : names.map((name) => this.effects.get(name));
    const memory = builtin?.kind.args.memory && constantValue(spec.args?.memory, this.spec);
    return {
      spec,
      callee,
      builtin: builtin?.name,
      members,
      input: spec.in ?? declared?.in,
      row: spec.effects?.filter((name) => declared?.effects?.includes(name) ?? true) ?? declared?.effects,
      tools,
      memory: typeof memory === "string" ? memory : undefined,
      effects: [...new Set([...own, ...tools.map(({ effect }) => effect)])].filter(
        (each) => each !== undefined,
      ),
      ...resolvePorts(callee, spec, members),
    };
  }
}

const resolved = new WeakMap<FlowSpec, ResolvedProgram>();

/** The result is kept for as long as the spec object lives, so a spec must not be changed afterwards. */
export function resolve(spec: FlowSpec): ResolvedProgram {
  const program = resolved.get(spec) ?? new Resolver(spec);
  resolved.set(spec, program);
  return program;
}
