import type { Node } from "ohm-js";
import { guardOf, linksOf, type Token } from "./terms.js";
import {
  type BranchSyntax,
  type FileSyntax,
  type Head,
  type Link,
  Malformed,
  type Name,
  type NamedHead,
  type Span,
  spanning,
} from "./tree.js";

const NOT_OF_A_NAME = /^[^\p{ID_Start}_]|[^\p{ID_Continue}\u200c\u200d]/u;

/** Turns Ohm's tree of one declaration, which began at `offset` in the file, into syntax. */
export class DeclarationReader {
  constructor(private readonly offset: number) {}

  addTo(file: FileSyntax, node: Node): void {
    if (node.ctorName === "Cell") {
      file.cells.push(this.head(node.child(1), node.child(2)));
    } else if (node.ctorName === "Main") {
      file.mains.push({ ...this.head(node.child(1), node.child(2)), links: this.body(node.child(3)) });
    } else {
      const [left, right] = [this.pattern(node.child(1)), this.pattern(node.child(3))];
      file.rules.push({ left, right, branches: this.branches(node.child(4)), ...spanning(left, right) });
    }
  }

  private span({ source }: Node): Span {
    return { start: this.offset + source.startIdx, end: this.offset + source.endIdx };
  }

  private symbol(node: Node): Name {
    return { text: node.sourceString, ...this.span(node) };
  }

  private name(node: Node): Name {
    const { text, start, end } = this.symbol(node);
    const stray = NOT_OF_A_NAME.exec(text);
    if (!stray) return { text: text.normalize(), start, end };
    const at = start + stray.index;
    throw new Malformed({ start: at, end: at + stray[0].length }, `unexpected ${showCharacter(stray[0])}`);
  }

  private head(nameNode: Node, optionalPorts: Node): NamedHead {
    const name = this.name(nameNode);
    const [list] = optionalPorts.children;
    if (!list) return { name, ports: [], ...spanning(name, name) };
    const ports = list
      .child(1)
      .asIteration()
      .children.map((port) => {
        const form = port.child(0);
        return { ...this.name(form.child(form.numChildren - 1)), integer: form.ctorName === "Port_integer" };
      });
    return { name, ports, ...spanning(name, this.span(list)) };
  }

  private pattern(node: Node): Head {
    const form = node.child(0);
    if (form.ctorName === "Pattern_cell") return this.head(form.child(0), form.child(1));
    return { ports: [{ ...this.name(form.child(1)), integer: true }], ...this.span(form) };
  }

  private branches(node: Node): BranchSyntax[] {
    const guarded = node.child(1).children.map((guard, index) => ({
      guard: guardOf(this.tokens(guard)),
      links: this.body(node.child(2).child(index)),
    }));
    return [...guarded, { links: this.body(node.child(4)) }];
  }

  private body(node: Node): Link[] {
    return node.child(1).children.flatMap((chain) => linksOf(this.tokens(chain)));
  }

  private tokens(chain: Node): Token[] {
    const tokens: Token[] = [];
    this.addOperand(tokens, chain.child(0));
    for (const [index, infix] of chain.child(1).children.entries()) {
      tokens.push({ is: "infix", ...this.symbol(infix) });
      this.addOperand(tokens, chain.child(2).child(index));
    }
    return tokens;
  }

  private addOperand(tokens: Token[], operand: Node): void {
    for (const opener of operand.child(0).children) {
      const form = opener.child(0);
      tokens.push(
        form.ctorName === "prefix"
          ? { is: "prefix", ...this.symbol(form) }
          : { is: "cell", ...this.name(form.child(0)) },
      );
    }
    tokens.push(this.atom(operand.child(1).child(0)));
    for (const close of operand.child(2).children) tokens.push({ is: "close", ...this.symbol(close) });
  }

  private atom(form: Node): Token {
    const span = this.span(form);
    if (form.ctorName === "number") {
      return {
        is: "atom",
        term: { is: "number", value: Number(form.sourceString.replaceAll("_", "")), ...span },
      };
    }
    const parts =
      form.ctorName === "name" ? { name: this.name(form) } : { name: this.name(form.child(0)), args: [] };
    return { is: "atom", term: { is: "name", ...parts, ...span } };
  }
}

/** A character as a message may show it: by its number, if it would not be seen or could steer a terminal. */
export function showCharacter(character: string): string {
  if (!/[\p{C}\p{Z}\p{M}]/u.test(character)) return `\`${character}\``;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
