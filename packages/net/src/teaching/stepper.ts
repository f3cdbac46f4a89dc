import { ainError } from "@ain/spec/model";
import { type Bindings, build, evaluate, type Pair } from "../machine/build.js";
import { noRule, reportingFaults } from "../machine/fault.js";
import { aritiesOf, Heap, heapBytes } from "../machine/heap.js";
import { limitsOf, type ReduceOptions, reserve } from "../machine/options.js";
import { type FreePort, printNet } from "../machine/print.js";
import { load } from "../machine/reduce.js";
import { type Body, INTEGER, itemAt, type NetProgram, pairKey, type Rule, WIRE } from "../program/program.js";
import { type Picture, pictureOf } from "./picture.js";

/** Far more than anyone can step through or draw. */
const DEFAULT_MEMORY_MB = 16;

/** Gives every cell and integer a node of its own, and an id, so that it can be followed from step to step. */
class NumberedHeap extends Heap {
  readonly ids = new Map<number, number>();
  private lastId = 0;

  override cell(kind: number): number {
    return this.node(kind);
  }

  override integer(value: number): number {
    return this.box(value);
  }

  override node(kind: number): number {
    const node = super.node(kind);
    if (kind !== WIRE) this.ids.set(node, ++this.lastId);
    return node;
  }

  override release(node: number): void {
    this.ids.delete(node);
    super.release(node);
  }
}

/** Reduces a net one interaction at a time, in the order that the caller chooses. It compiles no code. */
export class Stepper {
  private readonly heap: NumberedHeap;
  private readonly ports: readonly FreePort[];
  private readonly pairs: Pair[] = [];
  private steps = 0;

  constructor(
    private readonly program: NetProgram,
    options: Omit<ReduceOptions, "maxInteractions"> = {},
  ) {
    const { maxMemoryMb } = limitsOf({ maxMemoryMb: options.maxMemoryMb ?? DEFAULT_MEMORY_MB });
    const buffer = reserve(maxMemoryMb, () => new ArrayBuffer(heapBytes(maxMemoryMb)));
    this.heap = new NumberedHeap(buffer, aritiesOf(program)).clear();
    const { ports, links } = reportingFaults(program, () => load(this.heap, program, options.message));
    this.ports = ports;
    for (const link of links) this.link(link);
  }

  get interactions(): number {
    return this.steps;
  }

  /** How many pairs could fire. None is left in the normal form. */
  get activePairs(): number {
    return this.pairs.length;
  }

  picture(): Picture {
    const { program, heap, ports, pairs } = this;
    return pictureOf({ program, heap, ids: heap.ids, ports, pairs });
  }

  /** The net as it stands, in the syntax of its file. */
  text(): string {
    return printNet(this.heap, this.program, this.ports, this.pairs);
  }

  /** Fires `picture().pairs[index]`. With no rule for it, or a fault in its arithmetic, the net stays as it was. */
  step(index = 0): void {
    const pair = this.pairs[index];
    if (!pair)
      throw ainError(
        "invalid_argument",
        `there is no active pair ${index}: the net has ${this.pairs.length}`,
      );
    const links = reportingFaults(this.program, () => this.rewrite(pair));
    this.pairs.splice(index, 1);
    for (const link of links) this.link(link);
    this.steps++;
  }

  private rewrite([a, b]: Pair): Pair[] {
    const { heap } = this;
    const key = pairKey(heap.kindOf(a), heap.kindOf(b));
    const rule = this.program.rules.get(key) ?? noRule(heap.kindOf(a), heap.kindOf(b));
    const inputs = (heap.kindOf(a) === rule.left ? [a, b] : [b, a]).flatMap((node) => this.inputsOf(node));
    const bindings = {
      slots: inputs.map(({ term, integer }) => (integer ? heap.valueOf(term) : term)),
      rule: key,
    };
    const links = build(heap, chosenBody(rule, bindings), bindings);
    const used = new Set([a, b, ...inputs.filter((input) => input.integer).map((input) => input.term)]);
    for (const node of used) heap.release(node);
    return links;
  }

  private inputsOf(node: number): { term: number; integer: boolean }[] {
    const kind = this.heap.kindOf(node);
    if (kind === INTEGER) return [{ term: node, integer: true }];
    const { ports } = itemAt(this.program.kinds, kind);
    return ports.map(({ integer }, index) => ({ term: this.heap.port(node, index), integer }));
  }

  private link(link: Pair): void {
    const { heap } = this;
    const [a, b] = [this.takeEnd(link[0]), this.takeEnd(link[1])];
    if (heap.kindOf(a) === WIRE) heap.setPort(a, 0, b);
    else if (heap.kindOf(b) === WIRE) heap.setPort(b, 0, a);
    else this.pairs.push([a, b]);
  }

  /** As `Heap.follow`, freeing the wires that it passes. */
  private takeEnd(term: number): number {
    const end = this.heap.follow(term);
    for (let wire = term; wire !== end; wire = this.heap.port(wire, 0)) this.heap.release(wire);
    return end;
  }
}

/** The body of the first branch whose guard holds. Its arithmetic is tried here, before anything is built. */
function chosenBody({ branches }: Rule, bindings: Bindings): Body {
  const { body } = itemAt(
    branches,
    branches.findIndex(({ guard }) => !guard || evaluate(guard, bindings)),
  );
  for (const ref of [...body.cells.flatMap((cell) => cell.ports), ...body.links.flat()]) {
    if (ref.is === "integer") evaluate(ref.value, bindings);
  }
  return body;
}
