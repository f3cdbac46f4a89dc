import { type Body, type Expression, itemAt, type Ref, type Rule } from "./program.js";

type Rename = (slot: number) => number;

/**
 * Two cells of one kind can meet either way round. Their rule must build the same net both ways, or the
 * result would depend on the order of reduction.
 */
export function isSymmetric(rule: Rule, arity: number): boolean {
  const describe = (rename: Rename): string =>
    rule.branches
      .map(
        ({ guard, body }) =>
          `${guard && describeExpression(guard, rename)}:${describeBody(body, arity, rename)}`,
      )
      .join("\n");
  return describe((slot) => slot) === describe((slot) => (slot + arity) % (2 * arity));
}

function describeExpression(expression: Expression, rename: Rename): string {
  if (expression.is === "number") return `${expression.value}`;
  if (expression.is === "slot") return `$${rename(expression.index)}`;
  if (expression.is === "not") return `!${describeExpression(expression.operand, rename)}`;
  const operands = [expression.left, expression.right].map((operand) => describeExpression(operand, rename));
  if (["+", "*", "==", "!=", "&&", "||"].includes(expression.operator)) operands.sort();
  return `${expression.operator}(${operands})`;
}

/** A cell's port (0 is the principal), or else a slot or an integer, in words. */
type End = { readonly cell: number; readonly port: number } | string;

const keyOf = (end: End): string => (typeof end === "string" ? end : `${end.cell}.${end.port}`);

/** Numbers the cells in the order that a walk from the slots meets them, so equal nets read the same. */
function describeBody(body: Body, arity: number, rename: Rename): string {
  const peers = peersOf(body, rename);
  const order = new Map<number, number>();
  const describePeer = (end: End): string => {
    const peer = peers.get(keyOf(end)) ?? "none";
    if (typeof peer === "string") return peer;
    if (!order.has(peer.cell)) order.set(peer.cell, order.size);
    return `${order.get(peer.cell)}.${peer.port}`;
  };
  const parts = Array.from({ length: 2 * arity }, (_, slot) => describePeer(`slot ${slot}`));
  const nextDetached = (): void => {
    const cell = body.cells.findIndex((_, index) => !order.has(index));
    if (cell >= 0) order.set(cell, order.size);
  };
  if (order.size === 0) nextDetached();
  for (const [cell, number] of order) {
    const { kind, ports } = itemAt(body.cells, cell);
    parts.push(
      `${kind}(${Array.from({ length: ports.length + 1 }, (_, port) => describePeer({ cell, port }))})`,
    );
    if (number === order.size - 1) nextDetached();
  }
  return parts.join(" ");
}

function peersOf(body: Body, rename: Rename): Map<string, End> {
  const peers = new Map<string, End>();
  const join = (a: End, b: End): void => void peers.set(keyOf(a), b).set(keyOf(b), a);
  const endOf = (ref: Ref): End => {
    if (ref.is === "integer") return `int ${describeExpression(ref.value, rename)}`;
    return ref.is === "slot" ? `slot ${rename(ref.index)}` : { cell: ref.index, port: 0 };
  };
  const firstEnds = new Map<number, End>();
  for (const [cell, { ports }] of body.cells.entries()) {
    for (const [index, ref] of ports.entries()) {
      const end = { cell, port: index + 1 };
      const other = ref.is === "wire" ? firstEnds.get(ref.index) : endOf(ref);
      if (other !== undefined) join(end, other);
      else if (ref.is === "wire") firstEnds.set(ref.index, end);
    }
  }
  for (const [left, right] of body.links) join(endOf(left), endOf(right));
  return peers;
}
