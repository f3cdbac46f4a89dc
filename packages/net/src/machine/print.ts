import { ainError, limits } from "@ain/spec/model";
import { INTEGER, itemAt, type NetProgram, WIRE } from "../program/program.js";
import type { Pair } from "./build.js";
import type { Heap } from "./heap.js";

export interface FreePort {
  readonly name: string;
  readonly wire: number;
}

/**
 * A net as the links that would build it. The text depends on the net's shape alone, not on where its nodes
 * lie. A circle that no free port or pair is connected to is left out: nothing can ever observe it.
 */
export function printNet(
  heap: Heap,
  program: NetProgram,
  ports: readonly FreePort[],
  pairs: readonly Pair[] = [],
): string {
  return new Printer(heap, program).print(ports, pairs);
}

const PARTS_IN_A_PIECE = 4096;

class Printer {
  private text = "";
  private parts: string[] = [];
  /** Of wires, and of cells at which a circle is cut. */
  private readonly names = new Map<number, string>();
  /** Wires of which one end is printed, each with the node that holds that end, or 0. */
  private readonly halfSeen = new Map<number, number>();
  private readonly taken: ReadonlySet<string>;
  private lastNumber = 0;

  constructor(
    private readonly heap: Heap,
    private readonly program: NetProgram,
  ) {
    this.taken = new Set([...program.ports, ...program.kinds.map((kind) => kind.name)]);
  }

  print(ports: readonly FreePort[], pairs: readonly Pair[]): string {
    // A port that leads only to an end of a wire lends the wire its name, and has no line of its own.
    const withLines = ports.filter(({ name, wire }) => {
      const [end, holder] = this.follow(wire, 0);
      if (this.heap.kindOf(end) !== WIRE || this.names.has(end)) return true;
      this.names.set(end, name);
      this.halfSeen.set(end, holder);
      return false;
    });
    for (const { name, wire } of withLines) this.line([`${name} ~ `, wire]);
    for (const [left, right] of pairs) this.line([left, " ~ ", right]);
    if (this.halfSeen.size > 0) this.printCircles();
    return this.flush();
  }

  /** A wire whose other end was not met leads into cells that feed their own principal ports. */
  private printCircles(): void {
    const holders = this.holders();
    const holderOf = (node: number): number => holders[node / 2] ?? 0;
    for (const [wire, seenHolder] of this.halfSeen) {
      const climbed = new Set<number>();
      let node = holderOf(wire) ^ seenHolder;
      for (; !climbed.has(node); node = holderOf(node)) climbed.add(node);
      const name = this.nameOf(node);
      this.line([`${name} ~ `, node], node);
    }
  }

  /** What holds each node. Only a bare wire has two holders: it gets their XOR, so one gives the other. */
  private holders(): Int32Array {
    const { heap } = this;
    const holders = new Int32Array(heap.top / 2);
    for (const node of heap.liveNodes()) {
      for (let index = heap.arityOf(node) - 1; index >= 0; index--) {
        const held = heap.port(node, index);
        if ((held & 1) === 0) holders[held / 2] = (holders[held / 2] ?? 0) ^ node;
      }
    }
    return holders;
  }

  /** Prints text and terms. The stack is an array, since a unary number or a list is as deep as it is long. */
  private line(items: readonly (string | number)[], cut = 0): void {
    if (this.text !== "" || this.parts.length > 0) this.write("\n");
    const stack = items.toReversed();
    const holders = items.map(() => 0);
    for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
      const parent = holders.pop() ?? 0;
      if (typeof item === "string") {
        this.write(item);
        continue;
      }
      const [term, holder] = this.follow(item, parent);
      const kind = this.heap.kindOf(term);
      if (kind === WIRE && !this.halfSeen.delete(term)) this.halfSeen.set(term, holder);
      if (kind === INTEGER) this.write(`${this.heap.valueOf(term)}`);
      else if (kind === WIRE || (term === cut && parent !== 0)) this.write(this.nameOf(term));
      else this.open(term, stack, holders);
    }
  }

  private open(cell: number, stack: (string | number)[], holders: number[]): void {
    const { name, ports } = itemAt(this.program.kinds, this.heap.kindOf(cell));
    this.write(name);
    if (ports.length > 0) this.write("(");
    for (let index = ports.length - 1; index >= 0; index--) {
      stack.push(index === ports.length - 1 ? ")" : ", ", this.heap.port(cell, index));
      holders.push(cell, cell);
    }
  }

  /** As `Heap.follow`, with the node that holds the end. */
  private follow(term: number, parent: number): [number, number] {
    let [end, holder] = [term, parent];
    while (this.heap.kindOf(end) === WIRE && this.heap.port(end, 0) !== 0) {
      holder = end;
      end = this.heap.port(end, 0);
    }
    return [end, holder];
  }

  private nameOf(node: number): string {
    let name = this.names.get(node);
    if (name !== undefined) return name;
    do name = `w${++this.lastNumber}`;
    while (this.taken.has(name));
    this.names.set(node, name);
    return name;
  }

  private write(part: string): void {
    if (this.parts.push(part) === PARTS_IN_A_PIECE) this.flush();
  }

  private flush(): string {
    this.text += this.parts.join("");
    this.parts = [];
    if (this.text.length <= limits.messageSize) return this.text;
    throw ainError("net_failed", `the normal form is longer than ${limits.messageSize} characters`, {
      fix: "Have the net reduce it to what you need, such as a count.",
    });
  }
}
