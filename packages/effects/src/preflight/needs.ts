/** A walk over all that the main flow reaches, to find what it will ask of the outside. */
import { type ResolvedAgent, type ResolvedEffect, type ResolvedProgram, resolve } from "@ain/check/resolve";
import { type Args, type Budget, type Flow, type FlowSpec, isRecord } from "@ain/spec/model";
import type { Permission } from "../descriptors/descriptor.js";
import { descriptors } from "../descriptors.js";
import { knownArguments, knownValue, type Params, secretsIn } from "./known-arguments.js";

export interface Need extends Omit<Permission, "to"> {
  /** `kind` is to load a kind's module, and `anything` is for a kind with no row. */
  readonly to: Permission["to"] | "kind" | "anything";
  /** The name under which the caller could supply it. */
  readonly effect: string;
  /** A budget in the flow holds model calls to an amount of USD. */
  readonly capped?: boolean;
  readonly secrets?: readonly string[];
}

/** Where an agent stands: the parameters of its flow's call, and whether a budget round it limits what models cost. */
interface Place {
  readonly params: Params;
  readonly capped: boolean;
}

const outermost: Place = { params: new Map(), capped: false };

/** Past this many different calls of one flow, its parameters count as data. It keeps the walk linear. */
const callsFollowed = 16;

class Walk {
  readonly needs = new Map<string, Need>();
  readonly #calls = new Map<Flow, Set<string>>();
  readonly #declaredSeen = new Set<ResolvedEffect>();

  constructor(private readonly program: ResolvedProgram) {}

  flow(flow: Flow, args: Args, outer: Place): void {
    const calls = this.#calls.get(flow) ?? new Set();
    const known = calls.size < callsFollowed ? args : {};
    const params: Params = new Map(
      flow.params?.map(({ name }) => [name, knownValue(known[name], outer.params, this.program.spec)]),
    );
    const call = JSON.stringify([outer.capped, ...params]);
    if (calls.has(call)) return;
    this.#calls.set(flow, calls.add(call));
    const place = this.#under(flow.budget, { ...outer, params });
    for (const agent of flow.agents) this.#agent(this.program.agent(agent), place);
  }

  #agent({ spec, callee, members, row, tools }: ResolvedAgent, outer: Place): void {
    const { args = {}, budget } = spec;
    const place = this.#under(budget, outer);
    const { effects } = this.program;
    if (callee.is === "flow") this.flow(callee.flow.spec, args, place);
    else if (callee.is === "effect") this.#effect(callee.effect, {}, place);
    else if (callee.is === "builtin")
      for (const name of callee.kind.effects) this.#effect(effects.get(name), args, place);
    else if (callee.is === "kind") {
      const { name, module } = callee.kind;
      if (module !== undefined) this.#add({ to: "kind", effect: name, target: module });
      if (!row) this.#add({ to: "anything", effect: name });
      for (const allowed of row ?? []) this.#effect(effects.get(allowed), {}, place);
    }
    for (const { effect, agent, bound } of tools) {
      if (agent) this.#agent(agent, place);
      else this.#effect(effect, bound, place);
    }
    for (const member of members) this.#agent(member, place);
  }

  #effect(effect: ResolvedEffect | undefined, given: Args, place: Place): void {
    if (!effect || this.#declaredSeen.has(effect)) return;
    const { name, via, declared } = effect;
    if (declared) this.#declaredSeen.add(effect);
    const [args, { params, capped }] = declared ? [declared.args ?? {}, outermost] : [given, place];
    const descriptor = descriptors[via];
    const use = { effect: name, capped, secrets: descriptor.fromArguments && secretsIn(args) };
    for (const permission of descriptor.permissions(knownArguments(args, params, this.program.spec)))
      this.#add({ ...permission, ...use });
  }

  #under(budget: Budget | undefined, place: Place): Place {
    const caps = Object.entries(budget ?? {}).some(([name, limit]) => {
      if (!isRecord(limit)) return name === "usd";
      return limit.usd !== undefined && descriptors[this.program.effects.get(name)?.via ?? "host"].pricedAs;
    });
    return caps ? { ...place, capped: true } : place;
  }

  #add(need: Need): void {
    this.needs.set(JSON.stringify(need), need);
  }
}

const known = new WeakMap<FlowSpec, readonly Need[]>();

export function needsOf(spec: FlowSpec): readonly Need[] {
  let needs = known.get(spec);
  if (!needs) {
    const program = resolve(spec);
    const [walk, main] = [new Walk(program), program.flows.get(spec.main)];
    if (main) walk.flow(main.spec, {}, outermost);
    needs = [...walk.needs.values()];
    known.set(spec, needs);
  }
  return needs;
}
