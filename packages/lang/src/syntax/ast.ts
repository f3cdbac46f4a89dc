/**
 * The syntax tree. Each node has the span of its text, and its fields are named as in the FlowSpec, so that a
 * path into a spec leads to the text that it came from.
 */
import type { BinaryOperator, Json } from "@ain/spec/model";
import type { Source, Span } from "../text/source.js";

type Node<Tag extends string, Fields> = Span & { readonly node: Tag } & Readonly<Fields>;

export type Name = Node<"word", { text: string }>;
export type Scalar = Node<"scalar", { value: null | boolean | number | string; isDuration?: boolean }>;
export type Entry = Node<"entry", { key: Name; value: Expr }>;
/** The fields of a record, or named arguments. */
export type Entries = Node<"entries", { entries: readonly Entry[] }>;

export type Expr =
  | Scalar
  | Node<"list", { items: readonly Expr[] }>
  | Node<"record", { fields: Entries }>
  | Node<"merge", { parts: readonly Expr[] }>
  /** A large list or record of plain data, whose tree is made only when someone needs it. */
  | Node<"data", { value: Json; open(): Expr }>
  | Node<"template", { parts: readonly Expr[] }>
  | Include
  | Node<"name", { name: Name }>
  | Node<"field", { of: Expr; name: Name }>
  | Node<"index", { of: Expr; index: Expr }>
  | Node<"unary", { op: "not" | "negate"; of: Expr }>
  | Node<"binary", { op: BinaryOperator; left: Expr; right: Expr }>
  | Node<"if", { test: Expr; yes: Expr; no: Expr }>
  | Node<"for", { each: Expr; index?: Name; name: Name; in: Expr; if?: Expr }>
  | Node<"call", { name: Name; args: readonly Expr[] }>
  | Node<"bind", { tool: Expr; args: Entries }>
  | Node<"approve", Approval & { tool: Expr }>;

/** `include("./task.prompt")`. Its prompt is filled in once that has been read. */
export type Include = Node<"include", { path: Name }> & { prompt?: Prompt };

export interface Prompt {
  readonly source: Source;
  /** A string, or a template. */
  readonly text: Expr;
}

export interface Approval {
  if?: Expr;
  within?: Expr;
}

export type Type =
  | Name
  | Node<"literal", { literal: string | number | boolean }>
  | Node<"range", Bounds & { range: "int" | "number" }>
  | Node<"listType", Bounds & { list: Type }>
  | Node<"recordType", { fields: readonly Slot[]; values?: Type }>
  | Node<"union", { union: readonly Type[] }>;

export interface Bounds {
  min?: Scalar;
  max?: Scalar;
}

interface Named {
  name: Name;
  description?: string;
}

/** A field of a record type, a port or a parameter. */
export type Slot = Node<"slot", Named & { type: Type; optional?: boolean }>;

export type Protocol = Name | Node<"choice", { choice: readonly Branch[] }>;
export type Branch = Node<"branch", { direction: "send" | "receive"; type: Type; next: Protocol }>;

export type Row = Node<"row", { items: readonly Name[] }>;

export interface Clauses {
  in?: Type;
  ports?: Slot[];
  effects?: Row;
  budget?: Entries;
  session?: Name;
  cost?: Scalar;
  idempotent?: Span;
  approve?: Node<"approval", Approval>;
}

/** One that did not parse has the kind "". */
export type Agent = Node<
  "agent",
  Named & Clauses & { kind: Name; args?: Entries; members?: readonly Agent[] }
>;
export type Edge = Node<
  "edge",
  { from: Name; port: Name; to: Name; label?: Name; max?: Expr; else?: Name; set?: Entries }
>;
export type Channel = Node<"channel", { left: Name; right: Name; session: Name; max?: Expr }>;
export type FlowIn = Node<"in", { type: Type; to: Name }>;
export type Input = Node<"input", { to: Name; value: Expr }>;
export type Budget = Node<"budget", { limits: Entries }>;
export type State = Node<"state", Named & { type: Type; value: Expr }>;
export type Statement = Agent | Edge | Channel | FlowIn | Input | Budget | State;

/** A statement that did not parse, and the words in it. */
export type Broken = Node<"broken", { words: readonly string[] }>;

/** Filled in as its statements are read. */
export interface Flow extends Named {
  readonly node: "flow";
  readonly start: number;
  end: number;
  readonly params?: readonly Slot[];
  budget?: Entries;
  in?: FlowIn;
  readonly inputs: Input[];
  readonly state: State[];
  readonly agents: Agent[];
  readonly edges: Edge[];
  readonly channels: Channel[];
  readonly broken: Broken[];
}

export type Import = Node<"import", { path: Name }>;
export type Const = Node<"const", Named & { value: Expr }>;
export type TypeAlias = Node<"type", Named & { type: Type }>;
export type Session = Node<"session", Named & { protocol: Protocol }>;
export type Effect = Node<"effect", Named & Clauses & { via?: Name; args?: Entries; out?: Type }>;
export type Kind = Node<"kind", Named & Clauses & { module?: Name }>;
export type Declaration = Const | TypeAlias | Session | Effect | Kind | Flow;

export interface File {
  readonly source: Source;
  readonly imports: Import[];
  readonly includes: Include[];
  readonly declarations: Declaration[];
  readonly broken: Broken[];
}
