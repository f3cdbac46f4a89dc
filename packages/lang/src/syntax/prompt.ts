/** A prompt file is the text of one string. `${}` works in it as in any other, and `\${` is its only escape. */
import { limits } from "@ain/spec/model";
import { type Fault, syntaxFault } from "../text/fault.js";
import type { Source } from "../text/source.js";
import type { Expr, Include } from "./ast.js";
import { pairBrackets, tooDeepAt } from "./boundaries.js";
import { tooDeep } from "./explain.js";
import { tokenizePrompt } from "./lexer.js";
import { type Parsed, tooLarge } from "./parse.js";
import { readExpr } from "./read-expression.js";
import { type ParseState, SyntaxFailure, SyntaxNode } from "./syntax-node.js";

export interface ParsedPrompt extends Parsed {
  /** Undefined if it could not be read. */
  readonly text: Expr | undefined;
}

export function parsePrompt(source: Source): ParsedPrompt {
  const faults: Fault[] = source.text.length > limits.sourceBytes ? [tooLarge()] : [];
  // Editors end a file with a line break, which is no part of the prompt.
  const tokens = tokenizePrompt(faults.length > 0 ? "" : source.text.replace(/\n$/, ""), faults);
  const includes: Include[] = [];
  let text: Expr | undefined;
  try {
    text = readPrompt({ tokens, faults, includes, statement: { from: 0, to: tokens.length } });
  } catch (thrown) {
    if (!(thrown instanceof SyntaxFailure)) throw thrown;
    faults.push(thrown.fault);
  }
  for (const include of includes) {
    const fix = "Include it in a `const` of the flow, and name that here.";
    faults.push(syntaxFault(include, "a prompt file cannot include another", { fix }));
  }
  return {
    source,
    tokens,
    faults,
    text,
    statements: [],
    imports: [],
    includes: [],
    declarations: [],
    broken: [],
  };
}

function readPrompt(state: ParseState): Expr {
  const { tokens, statement } = state;
  const plain = (start: number, end: number): Expr => {
    return { node: "scalar", value: tokens.text.slice(start, end).replaceAll("\\${", "${"), start, end };
  };
  if (tokens.kind(0) !== "head") return plain(0, tokens.text.length);
  // After a `${` that is never closed, the rest is misread.
  const malformed = [...tokens.faults.values()].sort((a, b) => a.start - b.start)[0];
  const deepest = tooDeepAt(tokens, statement);
  const fault = malformed ?? (deepest !== undefined && tooDeep(tokens.span(deepest)));
  if (fault) throw new SyntaxFailure(fault);
  pairBrackets(tokens);
  const { children } = SyntaxNode.match(state, statement, "template");
  const parts = children.map((part, index) => {
    if (index % 2 === 1) return readExpr(part);
    return plain(part.start + Math.min(index, 1), part.end - (index < children.length - 1 ? 2 : 0));
  });
  const span = { start: 0, end: tokens.text.length };
  return { node: "template", parts: parts.filter((part) => part.start < part.end), ...span };
}
