import {
  type BinaryOperator,
  type Link,
  Malformed,
  type Name,
  type Span,
  spanning,
  type Term,
} from "./tree.js";

/** A piece of a chain. The grammar has seen to it that operands and infixes alternate. */
export type Token =
  | { readonly is: "atom"; readonly term: Term }
  | (Name & { readonly is: "cell" | "prefix" | "infix" | "close" });

type Pending = Name & { readonly is: "cell" | "prefix" | "infix"; readonly firstOperand: number };

const precedence: Readonly<Record<BinaryOperator, number>> = {
  "||": 1,
  "&&": 2,
  "==": 3,
  "!=": 3,
  "<": 4,
  "<=": 4,
  ">": 4,
  ">=": 4,
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  "%": 6,
};

const isOperator = (text: string): text is BinaryOperator => Object.hasOwn(precedence, text);

/** The terms of a chain, and the `~` and `,` that stand between them outside all brackets. */
interface Sequence {
  readonly terms: readonly Term[];
  readonly separators: readonly Name[];
}

/** The shunting-yard algorithm, whose stacks are arrays, so that a term may be of any depth. */
class Yard implements Sequence {
  readonly terms: Term[] = [];
  readonly separators: Name[] = [];
  private readonly pending: Pending[] = [];

  constructor(tokens: readonly Token[]) {
    for (const token of tokens) {
      if (token.is === "atom") this.terms.push(token.term);
      else if (token.is === "close") this.close(token);
      else if (token.is === "infix" && !isOperator(token.text)) this.separate(token);
      else {
        if (token.is === "infix" && isOperator(token.text)) this.applyOperators(precedence[token.text]);
        this.pending.push({ ...token, is: token.is, firstOperand: this.terms.length });
      }
    }
    const bracket = this.applyOperators(0);
    if (bracket) throw unclosed(bracket);
  }

  private separate(separator: Name): void {
    const bracket = this.applyOperators(0);
    if (!bracket) this.separators.push(separator);
    else if (separator.text === "~" || bracket.is !== "cell") throw unclosed(bracket);
  }

  private close(close: Span): void {
    const bracket = this.applyOperators(0);
    if (!bracket) throw new Malformed(close, "this `)` closes nothing", "Remove it.");
    this.pending.pop();
    const span = spanning(bracket, close);
    this.terms.push(
      bracket.is === "cell"
        ? { is: "name", name: bracket, args: this.terms.splice(bracket.firstOperand), ...span }
        : { ...this.operand(), ...span },
    );
  }

  /** Applies the operators that bind at least so tightly, and gives the bracket that stopped it, if one did. */
  private applyOperators(least: number): Pending | undefined {
    for (let top = this.pending.at(-1); top; top = this.pending.at(-1)) {
      const { text } = top;
      if (top.is === "prefix" && (text === "-" || text === "!")) {
        const operand = this.operand();
        this.terms.push({ is: "unary", operator: text, operand, ...spanning(top, operand) });
      } else if (isOperator(text)) {
        if (precedence[text] < least) return undefined;
        const [right, left] = [this.operand(), this.operand()];
        this.terms.push({ is: "binary", operator: text, left, right, ...spanning(left, right) });
      } else {
        return top;
      }
      this.pending.pop();
    }
    return undefined;
  }

  private operand(): Term {
    const term = this.terms.pop();
    if (!term) throw new Error("the grammar let an operator through without its operand");
    return term;
  }
}

function unclosed(bracket: Pending): Malformed {
  const opening = bracket.is === "cell" ? `${bracket.text}(` : "(";
  return new Malformed(bracket, `missing \`)\` to close \`${opening}\``, "Add the `)`.");
}

export function linksOf(tokens: readonly Token[]): Link[] {
  const { terms, separators }: Sequence = new Yard(tokens);
  const links: Link[] = [];
  for (const [index, left] of terms.entries()) {
    if (index % 2 === 1) continue;
    const [tilde, right, comma] = [separators[index], terms[index + 1], separators[index + 1]];
    if (tilde?.text !== "~" || !right) {
      throw new Malformed(left, "this term is joined to nothing", "Write a link: `left ~ right`.");
    }
    if (comma?.text === "~") {
      throw new Malformed(comma, "a link joins two terms, not three", "Put `,` between links.");
    }
    links.push({ left, right, ...spanning(left, right) });
  }
  return links;
}

export function guardOf(tokens: readonly Token[]): Term | undefined {
  const { terms, separators }: Sequence = new Yard(tokens);
  const [extra] = separators;
  if (extra) {
    throw new Malformed(extra, `a guard cannot hold \`${extra.text}\``, "Join conditions with `&&` or `||`.");
  }
  return terms[0];
}
