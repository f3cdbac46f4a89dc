/** A walk over all that the main flow reaches, to find what it will ask of the outside. */
import {
  type AgentSpec,
  type Args,
  type Budget,
  constantValue,
  type Expr,
  type FlowSpec,
  isList,
  isListExpr,
  isOperation,
  isRecord,
  type Json,
  toolName,
} from "@ain/spec/model";
import { nameOf, partsOf, piecesOf, secretsIn } from "./expressions.js";

export interface Need {
  /** `kind` is a kind's module, and `anything` a kind with no row. */
  readonly via:
    | "llm"
    | "search"
    | "http"
    | "shell"
    | "mcp"
    | "mcp-url"
    | "module"
    | "host"
    | "kind"
    | "anything";
  /** The name under which the caller could supply it. */
  readonly effect: string;
  /** The model, origin, command or file. It is absent if data decides it. */
  readonly target?: string;
  /** The agent states its model's price. */
  readonly priced?: boolean;
  /** A budget in the flow holds this model call to an amount of USD. */
  readonly capped?: boolean;
  readonly secrets?: readonly string[];
}

/** The parameters of the flow at hand. One whose argument is not constant maps to `undefined`. */
type Params = ReadonlyMap<string, Json | undefined>;

const modelKinds = new Set(["llm", "researcher", "critic", "writer"]);
const plainKinds = new Set(["emit", "fail", "route", "human", "sleep", "net", "par", "race", "map"]);
const builtinEffects = ["llm", "search", "http", "shell"] as const;

/** Past this many different calls of one flow, its parameters count as data. It keeps the walk linear. */
const callsFollowed = 16;

const byName = <T extends { readonly name: string }>(list: readonly T[] = []): ReadonlyMap<string, T> =>
  new Map(list.map((item) => [item.name, item]));

const asText = (value: Json | undefined): string | undefined =>
  typeof value === "string" ? value : undefined;

const capsModels = ({ usd, llm }: Budget = {}): boolean =>
  usd !== undefined || (isRecord(llm) && llm.usd !== undefined);

class Walk {
  readonly needs = new Map<string, Need>();
  readonly #calls = new Map<string, Set<string>>();
  readonly #effectsSeen = new Set<string>();
  readonly #kinds;
  readonly #effects;
  readonly #flows;

  constructor(private readonly spec: FlowSpec) {
    this.#kinds = byName(spec.kinds);
    this.#effects = byName(spec.effects);
    this.#flows = byName(spec.flows);
  }

  flow(name: string, args: Args = {}, outer: Params = new Map(), capped = false): void {
    const flow = this.#flows.get(name);
    if (!flow) return;
    const calls = this.#calls.get(name) ?? new Set();
    const followed = calls.size < callsFollowed;
    const params: Params = new Map(
      flow.params?.map((param) => [
        param.name,
        followed ? this.#constant(args[param.name], outer) : undefined,
      ]),
    );
    const call = JSON.stringify([capped, ...params]);
    if (calls.has(call)) return;
    this.#calls.set(name, calls.add(call));
    for (const agent of flow.agents) this.#agent(agent, params, capped || capsModels(flow.budget));
  }

  #agent(agent: AgentSpec, params: Params, cappedAbove: boolean): void {
    const { kind, args = {} } = agent;
    const capped = cappedAbove || capsModels(agent.budget);
    if (agent.members) for (const member of agent.members) this.#agent(member, params, capped);
    else if (this.#kinds.has(kind)) this.#declaredKind(agent);
    else if (modelKinds.has(kind)) this.#model(kind, args, params, capped);
    else if (kind === "search") this.#add({ via: kind, effect: kind });
    else if (kind === "http" || kind === "shell") this.#call(kind, kind, args, params);
    else if (this.#flows.has(kind) && !this.#effects.has(kind)) this.flow(kind, args, params, capped);
    else if (!plainKinds.has(kind)) this.#effect(kind);
  }

  #model(kind: string, args: Args, params: Params, capped: boolean): void {
    if (kind === "researcher") this.#add({ via: "search", effect: "search" });
    for (const target of this.#choices(args.model, params)) {
      this.#add({ via: "llm", effect: "llm", target, priced: args.price !== undefined, capped });
    }
    for (const tool of isListExpr(args.tools) ? args.tools : []) {
      const bound = isOperation(tool) && tool.op === "bind" ? tool : undefined;
      const name = toolName(bound?.tool ?? tool) ?? "";
      if (name === "http" || name === "shell") this.#call(name, name, bound?.args ?? {}, params);
      else this.#effect(name);
    }
  }

  #declaredKind(agent: AgentSpec): void {
    const kind = this.#kinds.get(agent.kind);
    if (kind?.module !== undefined) this.#add({ via: "kind", effect: agent.kind, target: kind.module });
    const row = kind?.effects?.filter((name) => agent.effects?.includes(name) ?? true) ?? agent.effects;
    if (!row) this.#add({ via: "anything", effect: agent.kind });
    for (const name of row ?? []) this.#effect(name);
  }

  #effect(dotted: string): void {
    const [name = ""] = dotted.split(".");
    if (this.#effectsSeen.has(name)) return;
    this.#effectsSeen.add(name);
    const declared = this.#effects.get(name);
    const builtin = builtinEffects.find((effect) => effect === name);
    if (declared) this.#call(declared.via, name, declared.args ?? {}, new Map());
    else if (builtin) this.#add({ via: builtin, effect: name });
  }

  #call(via: string | undefined, effect: string, args: Args, params: Params): void {
    const use = { effect, secrets: secretsIn(Object.values(args)) };
    if (via === "http" || (via === "mcp" && args.url !== undefined)) {
      this.#add({ ...use, via: via === "http" ? via : "mcp-url", target: this.#origin(args.url, params) });
    } else if (via === "shell" || via === "mcp" || via === "module") {
      const targets = this.#choices(args.cmd ?? args.command ?? args.path, params);
      for (const target of targets) this.#add({ ...use, via, target });
    } else this.#add({ via: "host", effect });
  }

  #add(need: Need): void {
    this.needs.set(JSON.stringify(need), need);
  }

  #constant(expr: Expr | undefined, params: Params): Json | undefined {
    if (expr === undefined) return undefined;
    const usesParam = params.size > 0 && partsOf(expr).some((part) => params.has(nameOf(part) ?? ""));
    return usesParam ? params.get(nameOf(expr) ?? "") : constantValue(expr, this.spec);
  }

  /** The strings that an argument may be or list, with `undefined` for one that data decides. */
  #choices(expr: Expr | undefined, params: Params): (string | undefined)[] {
    const value = this.#constant(expr, params);
    if (value !== undefined) return isList(value) ? value.map(asText) : [asText(value)];
    const branches = isOperation(expr) && expr.op === "if" ? [expr.yes, expr.no] : expr;
    return isListExpr(branches) ? branches.flatMap((branch) => this.#choices(branch, params)) : [undefined];
  }

  #origin(url: Expr | undefined, params: Params): string | undefined {
    const text = piecesOf(url ?? null).map((piece) => asText(this.#constant(piece, params)) ?? "\0");
    const origin = /^https?:\/\/[^/?#\0]+(?=[/?#]|$)/i.exec(text.join(""))?.[0];
    // Parsing shows where `https://shop.example@elsewhere` really leads.
    return origin !== undefined && URL.canParse(origin) ? new URL(origin).origin : undefined;
  }
}

const known = new WeakMap<FlowSpec, readonly Need[]>();

export function needsOf(spec: FlowSpec): readonly Need[] {
  let needs = known.get(spec);
  if (!needs) {
    const walk = new Walk(spec);
    walk.flow(spec.main);
    needs = [...walk.needs.values()];
    known.set(spec, needs);
  }
  return needs;
}
