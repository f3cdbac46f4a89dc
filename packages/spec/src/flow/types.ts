/** A type of the language. A bare string is a built-in type, or else the name of a declared one. */
export type Type = string | LiteralType | RangeType | ListType | RecordType | UnionType;

export const builtinTypes = ["string", "number", "int", "bool", "null", "any"] as const;

export interface LiteralType {
  readonly literal: string | number | boolean;
}

/** `int(1..5)`. Both bounds are included. */
export interface RangeType {
  readonly range: "int" | "number";
  readonly min?: number;
  readonly max?: number;
}

export interface ListType {
  readonly list: Type;
  readonly min?: number;
  readonly max?: number;
}

/** Records are open: a value may have more fields than its type names. */
export interface RecordType {
  readonly fields: readonly Field[];
  /** The type of every other field. A map, `{ [string]: T }`, has only this. */
  readonly values?: Type;
}

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly optional?: boolean;
  readonly description?: string;
}

export interface UnionType {
  readonly union: readonly Type[];
}

/** A protocol as its left agent sees it. A bare string is `end`, or the name of a declared session. */
export type Protocol = string | { readonly choice: readonly ProtocolBranch[] };

/** `!A . P` is a choice with one branch. */
export interface ProtocolBranch {
  readonly direction: "send" | "receive";
  readonly type: Type;
  readonly next: Protocol;
}
