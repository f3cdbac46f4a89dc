import {
  type Body,
  type Expression,
  INTEGER,
  itemAt,
  knownKind,
  type NewCell,
  type Program,
  type Ref,
  type Rule,
} from "../program/program.js";
import { fixedNode, isSmall, sizeFor } from "./heap.js";

/** One of the two cells that a rule uses up. */
interface OldCell {
  readonly variable: "a" | "b";
  readonly kind: number;
  readonly size: number;
  readonly firstSlot: number;
}

const MAX = Number.MAX_SAFE_INTEGER;

/** A function of the rule's two terms and the fuel, which gives the fuel that is left. Slot `n` is read into `sn`. */
export function ruleCode(program: Program, rule: Rule, key: number): string {
  const reads: string[] = [];
  const oldCells: OldCell[] = [];
  for (const [variable, kind] of [
    ["a", rule.left],
    ["b", rule.right],
  ] as const) {
    const { ports } = itemAt(program.kinds, kind);
    if (kind !== INTEGER && ports.length > 0) {
      oldCells.push({ variable, kind, size: sizeFor(ports.length), firstSlot: reads.length });
    }
    for (const [index, { integer }] of ports.entries()) {
      const word = kind === INTEGER ? variable : `H[${variable} + ${index + 1}]`;
      reads.push(`const s${reads.length} = ${integer ? `(t = ${word}) & 1 ? t >> 1 : unbox(t)` : word};`);
    }
  }
  const branches = rule.branches.map(({ guard, body }) => {
    const code = new BodyCode(rule, key, body, oldCells).write().join("\n    ");
    return `${guard ? `if (${expressionCode(guard, key)}) ` : ""}{\n    ${code}\n  }`;
  });
  return `(a, b, fuel) => { for (let t = 0; ; ) {\n  fuel--; ${reads.join(" ")}\n  ${branches.join("\n  ")}\n} }`;
}

/** Doubles hold every safe integer, so a result is either exact or seen to be out of range. */
function expressionCode(expression: Expression, key: number): string {
  if (expression.is === "number") return `${expression.value}`;
  if (expression.is === "slot") return `s${expression.index}`;
  if (expression.is === "not") return `!${expressionCode(expression.operand, key)}`;
  const { operator } = expression;
  const [left, right] = [expressionCode(expression.left, key), expressionCode(expression.right, key)];
  if (operator === "/") return `Math.trunc(${left} / (${right} || zeroDivisor(${key})))`;
  if (operator === "%") return `(${left} % (${right} || zeroDivisor(${key})))`;
  if (!"+-*".includes(operator)) return `(${left} ${operator} ${right})`;
  return `((t = ${left} ${operator} ${right}) > ${MAX} || t < ${-MAX} ? overflow(${key}) : t)`;
}

class BodyCode {
  private readonly lines: string[] = [];
  private readonly unused: Set<OldCell>;
  private readonly reused = new Map<NewCell, OldCell>();

  constructor(
    private readonly rule: Rule,
    private readonly key: number,
    private readonly body: Body,
    oldCells: readonly OldCell[],
  ) {
    this.unused = new Set(oldCells);
  }

  write(): string[] {
    const { body, lines } = this;
    for (const cell of body.cells) this.reuse(cell, (old) => old.kind === cell.kind);
    for (const [index, cell] of body.cells.entries()) {
      if (cell.ports.length > 0)
        this.allocate(`c${index}`, sizeFor(cell.ports.length), this.reused.get(cell));
    }
    for (let index = 0; index < body.wires; index++) {
      this.allocate(`w${index}`, sizeFor(1), undefined);
      lines.push(`H[w${index}] = 0; H[w${index} + 1] = 0;`);
    }
    for (const { variable, size } of this.unused)
      lines.push(`H[${variable}] = ~F[${size}]; F[${size}] = ${variable};`);
    for (const [index, cell] of body.cells.entries()) this.fill(`c${index}`, cell);
    const again = body.links.findLast((link) => this.asSamePair(link));
    for (const link of body.links) if (link !== again) lines.push(this.linkCode(link));
    const samePair = again && this.asSamePair(again);
    if (samePair) this.goRound(samePair);
    return [...lines, "return fuel;"];
  }

  private reuse(cell: NewCell, suits: (old: OldCell) => boolean): void {
    const old = [...this.unused].find(suits);
    if (!old) return;
    this.unused.delete(old);
    this.reused.set(cell, old);
  }

  private allocate(variable: string, size: number, sameKind: OldCell | undefined): void {
    const old = sameKind ?? [...this.unused].find((each) => each.size === size);
    if (old) this.unused.delete(old);
    this.lines.push(
      old
        ? `const ${variable} = ${old.variable};`
        : `const ${variable} = F[${size}] || refill(${size}) | 0; F[${size}] = ~H[${variable}];`,
    );
  }

  /** A cell that takes the node of one of its own kind keeps the header, and any port that stays as it was. */
  private fill(variable: string, cell: NewCell): void {
    const old = this.reused.get(cell);
    if (!old && cell.ports.length > 0) this.lines.push(`H[${variable}] = ${2 * cell.kind};`);
    for (const [index, ref] of cell.ports.entries()) {
      if (old && ref.is === "slot" && ref.index === old.firstSlot + index) continue;
      this.lines.push(`H[${variable} + ${index + 1}] = ${this.term(ref)};`);
    }
  }

  private term(ref: Ref): string {
    if (ref.is === "integer") {
      const { value } = ref;
      if (value.is === "number" && isSmall(value.value)) return `${(value.value << 1) | 1}`;
      return `(((t = ${expressionCode(value, this.key)}) << 1) >> 1 === t ? (t << 1) | 1 : box(t) | 0)`;
    }
    if (ref.is !== "cell") return `${ref.is === "slot" ? "s" : "w"}${ref.index}`;
    const { kind, ports } = itemAt(this.body.cells, ref.index);
    return ports.length === 0 ? `${fixedNode(kind)}` : `c${ref.index}`;
  }

  private linkCode([left, right]: readonly [Ref, Ref]): string {
    const [a, b] = left.is === "slot" ? [right, left] : [left, right];
    const join = a.is === "slot" ? "link" : b.is === "slot" ? "attach" : "push";
    return `${join}(${this.term(a)}, ${this.term(b)});`;
  }

  /** The link as this rule's left and right, if it looks like a recursive call: its made side is the rule's. */
  private asSamePair([a, b]: readonly [Ref, Ref]): readonly [Ref, Ref] | undefined {
    const { left, right } = this.rule;
    const fits = (ref: Ref, kind: number): boolean => (knownKind(ref, this.body) ?? kind) === kind;
    if (a.is !== "cell" && b.is !== "cell") return undefined;
    if (fits(a, left) && fits(b, right) && a.is === "cell") return [a, b];
    if (fits(b, left) && fits(a, right) && b.is === "cell") return [b, a];
    return undefined;
  }

  /** If the link makes this rule's pair again, goes straight to it, past the stack and the dispatch. */
  private goRound([left, right]: readonly [Ref, Ref]): void {
    const kind = this.rule.right;
    const matches = kind === INTEGER ? "(b & 1) === 1" : `(b & 1) === 0 && H[b] === ${2 * kind}`;
    this.lines.push(
      `a = ${this.term(left)}; b = ${this.term(right)};`,
      `if (fuel > 0 && ${matches}) continue;`,
      `${right.is === "slot" ? "attach" : "push"}(a, b);`,
    );
  }
}
