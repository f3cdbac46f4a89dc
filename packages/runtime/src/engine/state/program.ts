import type { ResolvedProgram } from "@ain/check/resolve";
import type { FlowSpec } from "@ain/spec/model";
import type { Operation } from "../program/operations.js";
import type { Types } from "../program/types.js";
import type { Node, PreparedFlow } from "./node.js";

/** The closures and tables that every run of a FlowSpec shares. */
export interface Program {
  readonly spec: FlowSpec;
  readonly resolved: ResolvedProgram;
  readonly types: Types;
  readonly main: PreparedFlow;
  /** Every agent that the main flow can reach, by its key. */
  readonly nodes: ReadonlyMap<string, Node>;
  /** The effects that those agents name. A TypeScript kind may perform others. */
  readonly named: Set<string>;
  /** Whether the host runs any of them. */
  readonly hasKinds: boolean;
  hasOperation(name: string): boolean;
  /** Fails the agent if the flow has no such effect. */
  operation(name: string): Operation;
  node(key: string): Node;
  flow(name: string): PreparedFlow;
}
