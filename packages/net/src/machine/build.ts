/** Builds a body by reading it, with no compiled code: for `net main`, and for single steps. */

import { type Body, type Expression, itemAt, type Ref } from "../program/program.js";
import type { BinaryOperator } from "../syntax/tree.js";
import { Fault } from "./fault.js";
import type { Heap } from "./heap.js";

export type Pair = readonly [number, number];

/** The terms and the values of integers that a body's slots stand for, and the key of the rule, if it has one. */
export interface Bindings {
  readonly slots: readonly number[];
  readonly rule?: number;
}

const operations: Record<Exclude<BinaryOperator, "&&" | "||">, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

/** A condition is 1 or 0. */
export function evaluate(expression: Expression, bindings: Bindings): number {
  if (expression.is === "number") return expression.value;
  if (expression.is === "slot") return itemAt(bindings.slots, expression.index);
  if (expression.is === "not") return 1 - evaluate(expression.operand, bindings);
  const { operator } = expression;
  const left = evaluate(expression.left, bindings);
  if (operator === "&&") return left && evaluate(expression.right, bindings);
  if (operator === "||") return left || evaluate(expression.right, bindings);
  const right = evaluate(expression.right, bindings);
  if (right === 0 && (operator === "/" || operator === "%")) {
    throw new Fault({ is: "zero_divisor", rule: bindings.rule });
  }
  const result = Number(operations[operator](left, right));
  if (!Number.isSafeInteger(result)) throw new Fault({ is: "overflow", rule: bindings.rule });
  return result;
}

/** Makes the body's cells and wires, and gives the terms that are still to be linked. */
export function build(heap: Heap, body: Body, bindings: Bindings): Pair[] {
  const nodes = {
    cell: body.cells.map(({ kind }) => heap.cell(kind)),
    wire: Array.from({ length: body.wires }, () => heap.wire()),
    slot: bindings.slots,
  };
  const term = (ref: Ref): number =>
    ref.is === "integer" ? heap.integer(evaluate(ref.value, bindings)) : itemAt(nodes[ref.is], ref.index);
  for (const [index, { ports }] of body.cells.entries()) {
    for (const [port, ref] of ports.entries()) heap.setPort(itemAt(nodes.cell, index), port, term(ref));
  }
  return body.links.map(([left, right]) => [term(left), term(right)]);
}
