import type {
  AgentSpec,
  Approval,
  Args,
  EffectSpec,
  Flow,
  FlowSpec,
  KindSpec,
  PortSpec,
  Type,
  Via,
} from "@ain/spec/model";
import type { BuiltinKind, Offered } from "../kinds/kind.js";
import type { KindName } from "../kinds/table.js";

/** Of two declarations with one name, the first counts. */
export interface ResolvedProgram {
  readonly spec: FlowSpec;
  readonly types: ReadonlyMap<string, Type>;
  /** Every effect that a row or a budget can name: the declared ones, and the built-in ones that they leave. */
  readonly effects: ReadonlyMap<string, ResolvedEffect>;
  readonly flows: ReadonlyMap<string, ResolvedFlow>;
  /** What a name means after `agent a =`. */
  callee(name: string): Callee;
  /** What a name means in a list of tools. */
  tool(name: string): Callee;
  /** Takes an agent or a member of the spec. */
  agent(spec: AgentSpec): ResolvedAgent;
}

export interface ResolvedEffect {
  readonly name: string;
  readonly via: Via;
  /** Absent for a built-in effect. */
  readonly declared?: EffectSpec;
}

export interface ResolvedFlow {
  readonly spec: Flow;
  /** The targets `out` and `out.NAME` of its edges. With none, its unwired ports are its outputs. */
  readonly outputs: readonly string[];
}

export type Callee =
  | { readonly is: "builtin"; readonly name: KindName; readonly kind: BuiltinKind }
  | { readonly is: "kind"; readonly kind: KindSpec }
  /** `tool` is the `read_file` of `files.read_file`. */
  | { readonly is: "effect"; readonly effect: ResolvedEffect; readonly tool?: string }
  | { readonly is: "flow"; readonly flow: ResolvedFlow }
  | { readonly is: "unknown" };

export interface ResolvedTool {
  /** `order`, `files` or `files.read_file`. */
  readonly name: string;
  readonly callee: Callee;
  /** The effect that a call of it performs. With neither this nor `agent`, the callee cannot be a tool. */
  readonly effect?: ResolvedEffect;
  /** The flow or kind that a call of it runs, with the arguments that it is given. */
  readonly agent?: ResolvedAgent;
  /** The fields of its input that the model neither sees nor sets. */
  readonly bound: Args;
  /** As the list states it. The effect's declaration may ask for one too. */
  readonly approve?: Approval;
  /** Where its name and arguments stand in the list. */
  readonly place: readonly (string | number)[];
}

export interface ResolvedAgent {
  readonly spec: AgentSpec;
  readonly callee: Callee;
  /** The built-in kind that it is. Test this and never `spec.kind`, which a declaration may have taken over. */
  readonly builtin?: KindName;
  readonly members: readonly ResolvedAgent[];
  /** The type of its messages, as it or its declared kind states it. */
  readonly input?: Type;
  /** The names of its ordinary ports, without those that report a failure. */
  readonly ports: readonly string[];
  /** Those of its kind or of the member that it passes on, unless one of `ports` has the name. */
  readonly optionalPorts: readonly Offered[];
  readonly transcript?: Offered;
  /** The name of the conversation that it shares with other agents of its flow. */
  readonly memory?: string;
  /** The types of its answers, as it or its declared kind states them. */
  readonly portTypes: readonly PortSpec[];
  /** Its `out` clauses name its ports, in place of those that its callee has. */
  readonly renamesPorts: boolean;
  /** The effects that its own row and its declared kind's both allow. Absent if neither has one. */
  readonly row?: readonly string[];
  readonly tools: readonly ResolvedTool[];
  /** What it and its tools are known to perform, leaving out its members and any flow or kind that it calls. */
  readonly effects: readonly ResolvedEffect[];
}
