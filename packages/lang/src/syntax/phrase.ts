import { type Advice, type Fault, syntaxFault } from "../report/fault.js";
import type { Span } from "../source.js";
import type { Name } from "./ast.js";
import { explainMismatch } from "./explain.js";
import { itemsBetween, type Match, matchTokens, type Tree } from "./shape.js";
import type { Range, Tokens } from "./tokens.js";

/** Ends the reading of one statement. It is no Error, since a stack trace would only cost time. */
export class Refusal {
  readonly fault: Fault;
  /** The token at fault, when the grammar did not match. */
  readonly at: number | undefined;

  constructor(fault: Fault, at?: number) {
    this.fault = fault;
    this.at = at;
  }
}

export interface Reading {
  readonly tokens: Tokens;
  /** Faults that leave the statement usable. */
  readonly faults: Fault[];
  readonly statement: Range;
}

/** The rules that bracket a list, and the rule of its items. */
export const itemRules: ReadonlyMap<string, string> = new Map([
  ["Arguments", "Argument"],
  ["List", "Expr"],
  ["Members", "Member"],
  ["Parameters", "Parameter"],
  ["Record", "Field"],
  ["RecordType", "FieldType"],
  ["Row", "name"],
]);

/** A rule of the grammar, laid over the tokens that it matched. */
export class Phrase {
  readonly reading: Reading;
  readonly #tree: Tree;
  readonly #indices: Match["indices"];

  private constructor(reading: Reading, tree: Tree, indices: Match["indices"]) {
    this.reading = reading;
    this.#tree = tree;
    this.#indices = indices;
  }

  static match(reading: Reading, range: Range, rule: string): Phrase {
    const result = matchTokens(reading.tokens, range, rule);
    if ("tree" in result) return new Phrase(reading, result.tree, result.indices);
    throw new Refusal(explainMismatch(reading.tokens, reading.statement, result), result.at);
  }

  get rule(): string {
    return this.#tree.rule;
  }

  get from(): number {
    return this.#indices[this.#tree.from] ?? 0;
  }

  get to(): number {
    return this.#indices[this.#tree.to] ?? 0;
  }

  get start(): number {
    return this.reading.tokens.start(this.from);
  }

  get end(): number {
    return this.reading.tokens.end(this.to - 1);
  }

  get span(): Span {
    return { start: this.start, end: this.end };
  }

  get text(): string {
    return this.reading.tokens.text.slice(this.start, this.end);
  }

  get description(): string | undefined {
    return this.reading.tokens.descriptions.get(this.from)?.trim() || undefined;
  }

  get children(): Phrase[] {
    return this.#tree.children.map((tree) => this.#over(tree));
  }

  /** A child that the grammar guarantees. Negative positions count from the end. */
  child(position: number): Phrase {
    const tree = this.#tree.children.at(position);
    if (tree === undefined) throw new Error(`${this.rule} has no child ${position}`);
    return this.#over(tree);
  }

  find(rule: string): Phrase | undefined {
    const tree = this.#tree.children.find((child) => child.rule === rule);
    return tree && this.#over(tree);
  }

  /** Reads each item of the list that this phrase brackets. */
  items<T>(read: (item: Phrase) => T): T[] {
    const list = this.child(0);
    const rule = itemRules.get(this.rule) ?? "";
    if (!list.find("elided")) return list.children.map(read);
    const ranges = itemsBetween(this.reading.tokens, list.from - 1, list.to);
    return Array.from(ranges, (range) => read(Phrase.match(this.reading, range, rule)));
  }

  /** A name, or a dotted pair of them. */
  name(): Name {
    const text =
      this.#tree.children.length > 0 ? this.children.map((part) => part.text).join(".") : this.text;
    return { node: "word", text, start: this.start, end: this.end };
  }

  report(message: string, advice?: Advice): void {
    this.reading.faults.push(syntaxFault(this, message, advice));
  }

  refuse(message: string, advice?: Advice): never {
    throw new Refusal(syntaxFault(this, message, advice));
  }

  #over(tree: Tree): Phrase {
    return new Phrase(this.reading, tree, this.#indices);
  }
}
