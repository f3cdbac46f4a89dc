import type { Approval, Expr } from "./expression.js";
import type { Protocol, Type } from "./types.js";

export const SPEC_VERSION = 1;

/** A compiled program, with its imports merged in. File paths in it are relative to its own folder. */
export interface FlowSpec {
  readonly version: typeof SPEC_VERSION;
  /** The flow that runs. */
  readonly main: string;
  readonly consts?: readonly ConstSpec[];
  readonly types?: readonly TypeSpec[];
  readonly sessions?: readonly SessionSpec[];
  readonly effects?: readonly EffectSpec[];
  readonly kinds?: readonly KindSpec[];
  readonly flows: readonly Flow[];
}

export interface Declaration {
  readonly name: string;
  readonly description?: string;
}

export interface ConstSpec extends Declaration {
  readonly value: Expr;
}

export interface TypeSpec extends Declaration {
  readonly type: Type;
}

export interface SessionSpec extends Declaration {
  readonly protocol: Protocol;
}

export type Args = Readonly<Record<string, Expr>>;

export interface EffectSpec extends Declaration {
  /** `http`, `shell`, `mcp` or `module`. Without it the host supplies the effect. */
  readonly via?: string;
  /** In these, `msg` is the effect's input. `module("./x.ts")` is `{ path: "./x.ts" }`. */
  readonly args?: Args;
  readonly in?: Type;
  readonly out?: Type;
  /** USD for each call. */
  readonly cost?: number;
  readonly idempotent?: boolean;
  readonly approve?: Approval;
}

export interface KindSpec extends Declaration {
  /** The file that exports it. Without one the host supplies the kind. */
  readonly module?: string;
  readonly in?: Type;
  readonly ports?: readonly PortSpec[];
  readonly effects?: readonly string[];
  /** The protocol as this kind sees it: on the right of a channel, the dual of the channel's. */
  readonly session?: string;
}

/** `out T` is the port named `out`. */
export interface PortSpec extends Declaration {
  readonly type: Type;
}

/** Limits, each optional. `time` is in milliseconds. Any other key names an effect. */
export type Budget = Readonly<Record<string, number | EffectBudget>>;

export interface EffectBudget {
  readonly calls?: number;
  readonly usd?: number;
}

export interface Flow extends Declaration {
  readonly params?: readonly (Declaration & { readonly type: Type })[];
  readonly budget?: Budget;
  /** `in T -> agent` */
  readonly in?: { readonly type: Type; readonly to: string };
  /** `input agent VALUE` */
  readonly inputs?: readonly { readonly to: string; readonly value: Expr }[];
  readonly state?: readonly StateSpec[];
  readonly agents: readonly AgentSpec[];
  readonly edges?: readonly EdgeSpec[];
  readonly channels?: readonly ChannelSpec[];
}

/** `state name: T = VALUE` */
export interface StateSpec extends Declaration {
  readonly type: Type;
  readonly value: Expr;
}

/** The one member of a `map`, `timeout` or `supervise` takes its kind as its name. */
export interface AgentSpec extends Declaration {
  /** A built-in kind, a declared kind, an effect, one tool of an MCP server (`files.read_file`) or a flow. */
  readonly kind: string;
  /** In the order written: `route` tries its conditions in this order. */
  readonly args?: Args;
  readonly in?: Type;
  readonly ports?: readonly PortSpec[];
  readonly effects?: readonly string[];
  readonly budget?: Budget;
  readonly members?: readonly AgentSpec[];
}

export interface EdgeSpec {
  readonly from: string;
  readonly port: string;
  /** An agent, `out` or `out.NAME`. So is `else`. */
  readonly to: string;
  readonly label?: string;
  readonly max?: Expr;
  readonly else?: string;
  /** The new value of each state that crossing the edge changes. */
  readonly set?: Args;
}

export interface ChannelSpec {
  readonly left: string;
  readonly right: string;
  readonly session: string;
  readonly max?: number;
}

export function isOutputTarget(target: string): boolean {
  return target === "out" || target.startsWith("out.");
}
