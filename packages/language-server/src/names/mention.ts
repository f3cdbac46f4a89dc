import type { Callee } from "@ain/check";
import type { ast, LoadedFile } from "@ain/lang/tooling";
import type { AgentSpec, Expr } from "@ain/spec/model";

export type Sort =
  | "type"
  | "const"
  | "session"
  | "effect"
  | "kind"
  | "flow"
  | "agent"
  | "member"
  | "parameter"
  | "variable"
  | "state"
  | "port";

/** Where a name is declared. */
export interface Definition {
  readonly sort: Sort;
  readonly file: LoadedFile;
  readonly name: ast.Name;
  /** The whole declaration. */
  readonly node: ast.Declaration | ast.Agent | ast.Slot | ast.State | ast.Name;
  /** Of an agent or a member. */
  readonly agent?: AgentSpec;
}

/** What a name's place in the grammar asks for. */
export type Role =
  | "declaration"
  | "type"
  | "session"
  | "kind"
  | "effect"
  | "source"
  | "tool"
  | "agent"
  | "target"
  | "port"
  | "argument"
  | "budget"
  | "effectLimit"
  | "state"
  | "value"
  | "field"
  | "function";

/** What is around a name. */
export interface Surroundings {
  readonly file: LoadedFile;
  /** The agents of its flow, and the parameters and variables in scope. */
  readonly agents: ReadonlyMap<string, Definition>;
  readonly locals: ReadonlyMap<string, Definition>;
  /** The agent in whose arguments it stands. */
  readonly agent?: AgentSpec;
}

/** One name in the text. */
export interface Mention {
  readonly role: Role;
  readonly name: ast.Name;
  readonly around: Surroundings;
  readonly definition?: Definition;
  /** Of a port: its agent. */
  readonly owner?: Definition;
  /** Of a port: an expression reads it. */
  readonly isRead?: boolean;
  /** Of an argument: what is called or what an effect is made from, and all the arguments that it is given. */
  readonly call?: { readonly callee?: Callee; readonly source?: string; readonly given: ast.Entries };
  /** Of a value or a field: the expression that it ends, as it was checked. */
  readonly expr?: Expr;
}
