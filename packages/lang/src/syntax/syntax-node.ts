import { type Advice, type Fault, syntaxFault } from "../text/fault.js";
import type { Span } from "../text/source.js";
import type { Include, Name } from "./ast.js";
import { explainMismatch } from "./explain.js";
import { itemsBetween, type Match, matchTokens, type Tree } from "./match.js";
import type { Range, Tokens } from "./tokens.js";

/** Ends the reading of one statement. It is no Error, since a stack trace would only cost time. */
export class SyntaxFailure {
  readonly fault: Fault;
  /** The token at fault, when the grammar did not match. */
  readonly at: number | undefined;

  constructor(fault: Fault, at?: number) {
    this.fault = fault;
    this.at = at;
  }
}

export interface ParseState {
  readonly tokens: Tokens;
  /** Faults that leave the statement usable. */
  readonly faults: Fault[];
  readonly statement: Range;
  /** The prompt files that the statement names. */
  readonly includes: Include[];
}

/** The rules that bracket a list, and the rule of its items. */
export const itemRules: ReadonlyMap<string, string> = new Map([
  ["arguments", "argument"],
  ["list", "listItem"],
  ["members", "member"],
  ["parameters", "parameter"],
  ["record", "field"],
  ["recordType", "fieldType"],
  ["effects", "name"],
]);

/** A rule of the grammar, laid over the tokens that it matched. */
export class SyntaxNode {
  readonly state: ParseState;
  readonly #tree: Tree;
  readonly #indices: Match["indices"];

  private constructor(state: ParseState, tree: Tree, indices: Match["indices"]) {
    this.state = state;
    this.#tree = tree;
    this.#indices = indices;
  }

  static match(state: ParseState, range: Range, rule: string): SyntaxNode {
    const result = matchTokens(state.tokens, range, rule);
    if ("tree" in result) return new SyntaxNode(state, result.tree, result.indices);
    throw new SyntaxFailure(explainMismatch(state.tokens, state.statement, result), result.at);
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
    return this.state.tokens.start(this.from);
  }

  get end(): number {
    return this.state.tokens.end(this.to - 1);
  }

  get span(): Span {
    return { start: this.start, end: this.end };
  }

  get text(): string {
    return this.state.tokens.text.slice(this.start, this.end);
  }

  get description(): string | undefined {
    return this.state.tokens.descriptions.get(this.from)?.trim() || undefined;
  }

  get children(): SyntaxNode[] {
    return this.#tree.children.map((tree) => this.#over(tree));
  }

  /** A child that the grammar guarantees. Negative positions count from the end. */
  child(position: number): SyntaxNode {
    const tree = this.#tree.children.at(position);
    if (tree === undefined) throw new Error(`${this.rule} has no child ${position}`);
    return this.#over(tree);
  }

  find(rule: string): SyntaxNode | undefined {
    const tree = this.#tree.children.find((child) => child.rule === rule);
    return tree && this.#over(tree);
  }

  /** Reads each item of the list that this syntax brackets. */
  items<T>(read: (item: SyntaxNode) => T): T[] {
    const list = this.child(0);
    const rule = itemRules.get(this.rule) ?? "";
    if (!list.find("elided")) return list.children.map(read);
    const ranges = itemsBetween(this.state.tokens, list.from - 1, list.to);
    return Array.from(ranges, (range) => read(SyntaxNode.match(this.state, range, rule)));
  }

  /** A name, or a dotted pair of them. */
  name(): Name {
    const text =
      this.#tree.children.length > 0 ? this.children.map((part) => part.text).join(".") : this.text;
    return { node: "word", text, start: this.start, end: this.end };
  }

  report(message: string, advice?: Advice): void {
    this.state.faults.push(syntaxFault(this, message, advice));
  }

  refuse(message: string, advice?: Advice): never {
    throw new SyntaxFailure(syntaxFault(this, message, advice));
  }

  #over(tree: Tree): SyntaxNode {
    return new SyntaxNode(this.state, tree, this.#indices);
  }
}
