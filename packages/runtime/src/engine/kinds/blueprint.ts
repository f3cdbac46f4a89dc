import {
  compileExpr,
  compileRecord,
  type Evaluate,
  type Expr,
  fieldOf,
  type JsonObject,
  type PortSpec,
} from "@ain/spec/model";
import type { FlowNames } from "../program/names.js";
import type { Operation } from "../program/operations.js";
import type { Activation } from "../state/activation.js";
import type { Node } from "../state/node.js";
import type { Program } from "../state/program.js";

export const MESSAGE: Expr = { op: "name", name: "msg" };

/** What a kind builds its behaviour from: one agent's arguments, clauses and members. */
export class Blueprint {
  constructor(
    readonly program: Program,
    readonly node: Node,
    readonly names: FlowNames<Activation>,
  ) {}

  expr(name: string): Expr | undefined {
    return fieldOf(this.node.spec.args, name);
  }

  optional(name: string): Evaluate<Activation> | undefined {
    const expr = this.expr(name);
    return expr === undefined ? undefined : compileExpr(expr, this.names);
  }

  argument(name: string, otherwise: Expr = null): Evaluate<Activation> {
    return this.optional(name) ?? compileExpr(otherwise, this.names);
  }

  /** All the arguments as one record, or undefined if there are none. */
  record(): ((activation: Activation) => JsonObject) | undefined {
    const { args = {} } = this.node.spec;
    return Object.keys(args).length === 0 ? undefined : compileRecord(args, this.names);
  }

  get declaredPorts(): readonly PortSpec[] {
    return this.node.spec.ports ?? [];
  }

  /** The port of a kind that has just one. A clause may rename it. */
  get port(): string {
    return this.node.resolved.ports[0] ?? "out";
  }

  get member(): Node {
    return this.node.members[0] as Node;
  }

  operation(name: string): Operation {
    return this.program.operation(name);
  }
}
