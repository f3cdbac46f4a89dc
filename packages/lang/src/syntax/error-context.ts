/** The place where the grammar stopped, and what is known there. */
import type { Span } from "../text/source.js";
import type { Range, TokenKind, Tokens } from "./tokens.js";

export interface ErrorContext {
  readonly tokens: Tokens;
  readonly statement: Range;
  readonly at: number;
  readonly kind: TokenKind;
  readonly expected: ReadonlySet<string>;
  /** The innermost bracket that is open at the place. */
  readonly opener: number | undefined;
  /** The token at the place, for a message. */
  readonly found: string;
}

/** How each statement is written, by the token that tells it from the others. */
export const forms: Partial<Record<TokenKind, string>> = {
  import: 'import "./other.flow"',
  const: "const name = value",
  type: "type Name = { field: string }",
  session: "session Name = !Ask . ?Answer . end",
  effect: "effect name = http(url: ...) in T out U",
  kind: "kind name in T out U",
  flow: "flow Name { ... }",
  budget: "budget { usd: 0.10, steps: 100 }",
  agent: "agent name = kind(argument: value)",
  input: "input agent value",
  state: "state name: Type = value",
  in: "in Type -> agent",
  ".": "agent.port -> target : label max 3 else other set { name: value }",
  "<->": "left <-> right : Session max 10",
};

/** The empty span just after the last token that was in order. */
export function insertionPoint({ tokens, at }: ErrorContext): Span {
  return { start: tokens.end(at - 1), end: tokens.end(at - 1) };
}
