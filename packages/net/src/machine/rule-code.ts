/**
 * The code of one rule. On its usual path it calls nothing, which lets V8 keep its variables in registers:
 * when nodes run short it gives up before it has changed anything, and a link that it cannot settle by looking
 * at one private wire goes on the stack, for the kernel's loop.
 */
import {
  type Body,
  INTEGER,
  itemAt,
  knownKind,
  type NetProgram,
  type NewCell,
  type Ref,
  type Rule,
} from "../program/program.js";
import { expressionCode, integerCode } from "./expression-code.js";
import { fixedNode, sizeFor } from "./heap.js";

/** One of the two cells that a rule uses up. */
interface OldCell {
  readonly variable: "a" | "b";
  readonly kind: number;
  readonly size: number;
  readonly firstSlot: number;
}

interface Pattern {
  readonly rule: Rule;
  readonly key: number;
  readonly oldCells: OldCell[];
  /** The variables that hold integers as terms. */
  readonly integers: string[];
}

type Link = readonly [Ref, Ref];

const WIRE_SIZE = sizeFor(1);
const word = (node: string, port: number): string => `H[${node} + ${port + 1} | 0]`;
const freeCode = (node: string, size: number): string => `H[${node}] = ~F[${size}]; F[${size}] = ${node};`;
const pushCode = (a: string, b: string): string => `S[n] = ${a}; S[n + 1 | 0] = ${b}; n = n + 2 | 0;`;

/** A function of the rule's two terms and the fuel, which gives the fuel that is left. */
export function ruleCode(program: NetProgram, rule: Rule, key: number): string {
  const pattern: Pattern = { rule, key, oldCells: [], integers: [] };
  const reads: string[] = [];
  for (const [variable, kind] of [
    ["a", rule.left],
    ["b", rule.right],
  ] as const) {
    const { ports } = itemAt(program.kinds, kind);
    if (kind !== INTEGER && ports.length > 0) {
      pattern.oldCells.push({ variable, kind, size: sizeFor(ports.length), firstSlot: reads.length });
    }
    for (const [index, { integer }] of ports.entries()) {
      const [term, slot, raw] = [
        kind === INTEGER ? variable : word(variable, index),
        `s${reads.length}`,
        `i${reads.length}`,
      ];
      if (integer) pattern.integers.push(raw);
      reads.push(
        integer
          ? `const ${raw} = ${term}, ${slot} = ${raw} & 1 ? ${raw} >> 1 : unbox(${raw});`
          : `const ${slot} = ${term};`,
      );
    }
  }
  const branches = rule.branches.map(({ guard, body }) => {
    const code = new BodyCode(pattern, body).write().join("\n    ");
    return `${guard ? `if (${expressionCode(guard, key)}) ` : ""}{\n    ${code}\n  }`;
  });
  return `(a, b, fuel) => { a |= 0; b |= 0; fuel |= 0; for (let n = N[0]; ; ) {
  let t = 0, x = 0, y = 0; ${reads.join(" ")}
  ${branches.join("\n  ")}
} }`;
}

class BodyCode {
  private readonly lines: string[] = [];
  private readonly unused: Set<OldCell>;
  private readonly reused = new Map<NewCell, OldCell>();
  /** By size, the variables of the nodes that come from the free lists. */
  private readonly taken = new Map<number, string[]>();

  constructor(
    private readonly pattern: Pattern,
    private readonly body: Body,
  ) {
    this.unused = new Set(pattern.oldCells);
  }

  write(): string[] {
    const { body, lines } = this;
    for (const cell of body.cells) this.reuse(cell);
    for (const [index, cell] of body.cells.entries()) {
      if (cell.ports.length > 0)
        this.allocate(`c${index}`, sizeFor(cell.ports.length), this.reused.get(cell));
    }
    for (let index = 0; index < body.wires; index++) this.allocate(`w${index}`, WIRE_SIZE, undefined);
    this.commit();
    for (let index = 0; index < body.wires; index++)
      lines.push(`H[w${index}] = 0; ${word(`w${index}`, 0)} = 0;`);
    for (const [index, cell] of body.cells.entries()) this.fill(`c${index}`, cell);
    const again = body.links.findLast((link) => this.asSamePair(link));
    for (const link of body.links) if (link !== again) this.link(link);
    const samePair = again && this.asSamePair(again);
    if (samePair) this.goRound(samePair);
    return [...lines, "N[0] = n; return fuel;"];
  }

  private reuse(cell: NewCell): void {
    const old = [...this.unused].find(({ kind }) => kind === cell.kind);
    if (!old) return;
    this.unused.delete(old);
    this.reused.set(cell, old);
  }

  private allocate(variable: string, size: number, sameKind: OldCell | undefined): void {
    const old = sameKind ?? [...this.unused].find((each) => each.size === size);
    if (old) {
      this.unused.delete(old);
      this.lines.push(`const ${variable} = ${old.variable};`);
      return;
    }
    const earlier = this.taken.get(size) ?? [];
    this.lines.push(`const ${variable} = ${earlier.length > 0 ? `~H[${earlier.at(-1)}]` : `F[${size}]`};`);
    this.taken.set(size, [...earlier, variable]);
  }

  /** Past its end a free list reads as 0 for ever, so it is enough to look at the last node taken. */
  private commit(): void {
    const { lines, taken } = this;
    const lacks = [...taken.values()].map((nodes) => `${nodes.at(-1)} === 0`);
    const needs = [...taken].map(([size, nodes]) => `[${size}, ${nodes.length}]`);
    if (taken.size > 0)
      lines.push(`if (${lacks.join(" || ")}) { N[0] = n; restock(a, b, [${needs}]); return fuel; }`);
    if (this.body.links.length > 1)
      lines.push(`if (n > S.length - ${2 * this.body.links.length}) throw stackFull;`);
    lines.push("fuel = fuel - 1 | 0;");
    for (const [size, nodes] of taken) lines.push(`F[${size}] = ~H[${nodes.at(-1)}];`);
    for (const { variable, size } of this.unused) lines.push(freeCode(variable, size));
    for (const integer of this.pattern.integers)
      lines.push(`if ((${integer} & 1) === 0) release(${integer});`);
  }

  /** A cell that takes the node of one of its own kind keeps the header, and any port that stays as it was. */
  private fill(variable: string, cell: NewCell): void {
    const old = this.reused.get(cell);
    if (!old && cell.ports.length > 0) this.lines.push(`H[${variable}] = ${2 * cell.kind};`);
    for (const [index, ref] of cell.ports.entries()) {
      if (old && ref.is === "slot" && ref.index === old.firstSlot + index) continue;
      this.lines.push(`${word(variable, index)} = ${this.term(ref)};`);
    }
  }

  private term(ref: Ref): string {
    if (ref.is === "integer") return integerCode(ref.value, this.pattern.key);
    if (ref.is !== "cell") return `${ref.is === "slot" ? "s" : "w"}${ref.index}`;
    const { kind, ports } = itemAt(this.body.cells, ref.index);
    return ports.length === 0 ? `${fixedNode(kind)}` : `c${ref.index}`;
  }

  private link([left, right]: Link): void {
    const [made, other] = left.is === "slot" ? [right, left] : [left, right];
    this.lines.push(`x = ${this.term(made)}; y = ${this.term(other)};`);
    this.join("x", "y", other.is === "slot", "");
  }

  /** If `b` may be a wire, settles the link there or steps over the wire. `ready` may take the pair first. */
  private join(a: string, b: string, mayBeWire: boolean, ready: string): void {
    const stack = `${ready} ${pushCode(a, b)}`;
    if (!mayBeWire) {
      this.lines.push(stack);
      return;
    }
    this.lines.push(
      `joined: { if ((${b} & 1) === 0 && H[${b}] === 0) { const next = ${word(b, 0)};`,
      `  if (next === 0) { ${word(b, 0)} = ${a}; break joined; }`,
      `  ${freeCode(b, WIRE_SIZE)} ${b} = next; }`,
      `  ${stack} }`,
    );
  }

  /** The link as this rule's left and right, if it looks like a recursive call: it makes the rule's left cell. */
  private asSamePair([a, b]: Link): Link | undefined {
    const { left, right } = this.pattern.rule;
    const fits = (made: Ref, other: Ref): boolean =>
      made.is === "cell" &&
      knownKind(made, this.body) === left &&
      (knownKind(other, this.body) ?? right) === right;
    if (fits(a, b)) return [a, b];
    return fits(b, a) ? [b, a] : undefined;
  }

  /** If the link makes this rule's pair again, goes straight to it, past the stack and the dispatch. */
  private goRound([left, right]: Link): void {
    const kind = this.pattern.rule.right;
    const matches = kind === INTEGER ? "(b & 1) === 1" : `(b & 1) === 0 && H[b] === ${2 * kind}`;
    this.lines.push(`a = ${this.term(left)}; b = ${this.term(right)};`);
    this.join("a", "b", right.is === "slot", `if (fuel > 0 && ${matches}) continue;`);
  }
}
