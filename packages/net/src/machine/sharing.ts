/** What happens where two threads' parts of the net touch. These are the only links that need atomics. */
import type { Heap } from "./heap.js";

const unvisited: number[] = [];

/**
 * Marks all that a term leads to, before another thread can reach it. Whatever a published node leads to is
 * published already, so no node is visited twice.
 */
export function publish(heap: Heap, term: number): void {
  for (let node: number | undefined = term; node !== undefined; node = unvisited.pop()) {
    const arity = node === 0 ? 0 : heap.arityOf(node);
    if (arity === 0 || heap.at(node) & 1) continue;
    heap.words[node] = heap.at(node) | 1;
    for (let index = 0; index < arity; index++) unvisited.push(heap.port(node, index));
  }
}

/** Joins a term to one end of a published wire. Gives what is at the other end, or 0 if this came first. */
export function meet(heap: Heap, wire: number, term: number): number {
  // The plain read is a hint that saves publishing a term that will stay here. The swap decides.
  if (heap.port(wire, 0) === 0) publish(heap, term);
  const other = Atomics.exchange(heap.words, wire + 1, term);
  if (other !== 0) heap.release(wire);
  return other;
}

/** A private copy of a published cell, which a rule may then reuse in place. */
export function adopt(heap: Heap, cell: number): number {
  const copy = heap.node(heap.kindOf(cell));
  for (let index = heap.arityOf(cell) - 1; index >= 0; index--)
    heap.setPort(copy, index, heap.port(cell, index));
  heap.release(cell);
  return copy;
}
