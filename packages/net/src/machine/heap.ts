/**
 * The heap is an Int32Array of nodes. A term is one word: an odd one is a small integer, and an even one is
 * the address of a node. A node is a header, `kind * 2`, then a word for each port.
 *
 * - A wire's one port is 0 until one of its ends is joined to a term. Whoever joins the other end takes that term.
 * - An integer too large for a word is a node that holds its two halves.
 * - A cell with no ports has one fixed node.
 * - A free node has a negative header: the complement of the next free node's address.
 *
 * A node belongs to one thread, which needs no atomics to use it, until `publish` sets its header's low bit.
 */
import { netLimits } from "../limits.js";
import { INTEGER, type NetProgram, WIRE } from "../program/program.js";
import { Fault } from "./fault.js";

export const MB = 1024 * 1024;
/** The share of the memory limit that is for pairs that wait their turn. The rest is for nodes. */
export const STACK_SHARE = 1 / 8;

/** Nodes of one size are cut from a chunk that one thread owns, so threads do not share cache lines. */
const CHUNK = 1024;
const [CHUNK_NODE_SIZE, CHUNK_OWNER, CHUNK_HEADER] = [0, 1, 16];
const SIZES = 128;
// The heap opens with the node that ends every free list, and its top. Then come the lists of nodes that other
// threads have handed back, and the fixed nodes.
const TOP = 1;
const RETURNED = 16;
const FIXED = RETURNED + netLimits.workers * SIZES;
const HALF = 2 ** 27;

export const sizeFor = (arity: number): number => (arity + 2) & ~1;
export const fixedNode = (kind: number): number => FIXED + 2 * kind;
export const isSmall = (value: number): boolean => (value << 1) >> 1 === value;

/** The words after the header, for each kind. */
export function aritiesOf(program: NetProgram): number[] {
  return program.kinds.map((kind, index) => (index === INTEGER ? 2 : kind.ports.length));
}

export function heapBytes(memoryMb: number): number {
  return memoryMb * MB * (1 - STACK_SHARE);
}

/** One thread's view of the heap. */
export class Heap {
  readonly words: Int32Array;
  /** The first free node of each size, or 0. */
  readonly free: Int32Array = new Int32Array(SIZES);
  readonly memoryMb: number;
  private readonly firstChunk: number;
  /** Other threads' nodes that were freed here, as lists by owner and size. */
  private readonly returning = new Map<number, { first: number; last: number }>();

  constructor(
    buffer: ArrayBufferLike,
    readonly arities: readonly number[],
    private readonly owner = 0,
  ) {
    this.words = new Int32Array(buffer);
    this.memoryMb = buffer.byteLength / heapBytes(1);
    this.firstChunk = Math.ceil(fixedNode(arities.length) / CHUNK) * CHUNK;
  }

  /** Makes the heap empty. One thread does this before any other sees it. */
  clear(): this {
    this.free.fill(0);
    this.words.fill(0, 0, FIXED);
    this.words[0] = ~0;
    this.words[TOP] = this.firstChunk;
    for (const kind of this.arities.keys()) this.words[fixedNode(kind)] = 2 * kind;
    return this;
  }

  at(address: number): number {
    return this.words[address] ?? 0;
  }

  kindOf(term: number): number {
    return term & 1 ? INTEGER : this.at(term) >> 1;
  }

  arityOf(term: number): number {
    return term & 1 ? 0 : (this.arities[this.at(term) >> 1] ?? 0);
  }

  port(node: number, index: number): number {
    return this.at(node + 1 + index);
  }

  setPort(node: number, index: number, term: number): void {
    this.words[node + 1 + index] = term;
  }

  /** The cell or integer that a term leads to, or else the wire with nothing on it. */
  follow(term: number): number {
    let end = term;
    while (this.kindOf(end) === WIRE && this.port(end, 0) !== 0) end = this.port(end, 0);
    return end;
  }

  valueOf(integer: number): number {
    return integer & 1 ? integer >> 1 : (this.port(integer, 0) >> 1) * HALF + (this.port(integer, 1) >> 1);
  }

  wire(): number {
    const wire = this.node(WIRE);
    this.setPort(wire, 0, 0);
    return wire;
  }

  /** A cell whose ports are yet to be set. */
  cell(kind: number): number {
    return this.arities[kind] === 0 ? fixedNode(kind) : this.node(kind);
  }

  integer(value: number): number {
    return isSmall(value) ? (value << 1) | 1 : this.box(value);
  }

  box(value: number): number {
    const box = this.node(INTEGER);
    const high = Math.floor(value / HALF);
    this.setPort(box, 0, (high << 1) | 1);
    this.setPort(box, 1, ((value - high * HALF) << 1) | 1);
    return box;
  }

  node(kind: number): number {
    const node = this.take(sizeFor(this.arities[kind] ?? 0));
    this.words[node] = 2 * kind;
    return node;
  }

  /** Sees that a free list has so many nodes. */
  stock(size: number, count: number): void {
    const nodes: number[] = [];
    while (nodes.length < count) nodes.push(this.take(size));
    for (const node of nodes.reverse()) this.release(node);
  }

  /** Finds more free nodes of a size, and gives the first. */
  private refill(size: number): number {
    const returned = Atomics.exchange(this.words, RETURNED + this.owner * SIZES + size, 0);
    if (returned !== 0) return returned;
    const chunk = Atomics.add(this.words, TOP, CHUNK);
    if (chunk + CHUNK > this.words.length) throw new Fault({ is: "memory", limit: this.memoryMb });
    this.words[chunk + CHUNK_NODE_SIZE] = size;
    this.words[chunk + CHUNK_OWNER] = this.owner;
    let node = chunk + CHUNK_HEADER;
    for (; node + 2 * size <= chunk + CHUNK; node += size) this.words[node] = ~(node + size);
    this.words[node] = ~0;
    return chunk + CHUNK_HEADER;
  }

  /** Frees any node. It goes back to its owner: a thread that only builds would otherwise never see it again. */
  release(node: number): void {
    const chunk = node - (node % CHUNK);
    const [size, owner] = [this.at(chunk + CHUNK_NODE_SIZE), this.at(chunk + CHUNK_OWNER)];
    if (owner === this.owner) {
      this.words[node] = ~(this.free[size] ?? 0);
      this.free[size] = node;
      return;
    }
    const list = this.returning.get(owner * SIZES + size);
    this.words[node] = ~(list?.first ?? 0);
    if (list) list.first = node;
    else this.returning.set(owner * SIZES + size, { first: node, last: node });
  }

  /** Hands released nodes to their owners, who only ever take a whole list, so a swap that succeeds is sound. */
  handBack(): void {
    if (this.returning.size === 0) return;
    for (const [index, { first, last }] of this.returning) {
      let next: number;
      do {
        next = Atomics.load(this.words, RETURNED + index);
        this.words[last] = ~next;
      } while (Atomics.compareExchange(this.words, RETURNED + index, next, first) !== next);
    }
    this.returning.clear();
  }

  /** Every node that is not free. No thread may be reducing. */
  *liveNodes(): Generator<number> {
    for (let chunk = this.firstChunk; chunk < this.top; chunk += CHUNK) {
      const size = this.at(chunk + CHUNK_NODE_SIZE);
      for (let node = chunk + CHUNK_HEADER; node + size <= chunk + CHUNK; node += size) {
        if (this.at(node) >= 0) yield node;
      }
    }
  }

  get top(): number {
    return Math.min(this.at(TOP), this.words.length);
  }

  private take(size: number): number {
    const node = this.free[size] || this.refill(size);
    this.free[size] = ~this.at(node);
    return node;
  }
}
