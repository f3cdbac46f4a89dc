import type { BinaryOperator } from "../syntax/tree.js";

/** A checked net. Cells are known by their kind, an index; names serve only to print. */
export interface NetProgram {
  readonly file?: string;
  readonly kinds: readonly Kind[];
  /** By `pairKey`. */
  readonly rules: ReadonlyMap<number, Rule>;
  /** The free ports of `net main`, which are the slots of its body. */
  readonly ports: readonly string[];
  readonly main: Body;
}

export const WIRE = 0;
export const INTEGER = 1;

export interface Kind {
  readonly name: string;
  readonly ports: readonly { readonly name: string; readonly integer: boolean }[];
  readonly builtIn: boolean;
}

/** A rule's slots are the ports of its left cell, then those of its right. An integer has one: its value. */
export interface Rule {
  readonly left: number;
  readonly right: number;
  /** The first whose guard holds is taken. The last has none. */
  readonly branches: readonly Branch[];
  /** Absent for a built-in rule. */
  readonly line?: number;
}

export interface Branch {
  readonly guard?: Expression;
  readonly body: Body;
}

/** What to build. It is flat, so nothing that reads it needs to recurse. */
export interface Body {
  readonly cells: readonly NewCell[];
  readonly wires: number;
  readonly links: readonly (readonly [Ref, Ref])[];
}

export interface NewCell {
  readonly kind: number;
  readonly ports: readonly Ref[];
}

export type Ref =
  | { readonly is: "cell" | "wire" | "slot"; readonly index: number }
  | { readonly is: "integer"; readonly value: Expression };

export type Expression =
  | { readonly is: "number"; readonly value: number }
  | { readonly is: "slot"; readonly index: number }
  | { readonly is: "not"; readonly operand: Expression }
  | {
      readonly is: "binary";
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    };

/** One number for two kinds, in either order. */
export function pairKey(a: number, b: number): number {
  const high = Math.max(a, b);
  return (high * (high + 1)) / 2 + Math.min(a, b);
}

/** An element whose index comes from a checked program. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`a checked net refers to ${index} of ${items.length}`);
  return item;
}

/** The kind that a term will have, if the body decides it. */
export function knownKind(ref: Ref, body: Body): number | undefined {
  if (ref.is === "integer") return INTEGER;
  return ref.is === "cell" ? itemAt(body.cells, ref.index).kind : undefined;
}

/** A pair as a rule for it would begin: `Add(result, n) ~ int value`. */
export function showPair(kinds: readonly Kind[], left: number, right: number): string {
  const show = (kind: number): string => {
    const { name, ports } = itemAt(kinds, kind);
    if (kind === INTEGER) return "int n";
    return ports.length === 0 ? name : `${name}(${ports.map((port) => port.name).join(", ")})`;
  };
  return left === INTEGER ? `${show(right)} ~ ${show(left)}` : `${show(left)} ~ ${show(right)}`;
}
