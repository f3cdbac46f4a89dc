/** Statements have no separator. This finds where one may end, even when its brackets do not add up. */
import { limits } from "@ain/spec/model";
import { startOnlyKeywords, starts } from "../generated/grammar.js";
import { closerOf, isCloser, isOpener, type Range, type TokenKind, type Tokens } from "./tokens.js";

/** The first tokens of a statement, as the grammar has them. `…` stands for a type or the like. */
type Start = readonly (TokenKind | "…")[];

const everyStart: readonly Start[] = [...starts.declaration, ...starts.statement];
const startsOnly: ReadonlySet<TokenKind> = new Set(startOnlyKeywords);

/** Each token that may be the first after the statement at `from`. Pairs the brackets on the way. */
export function* possibleEnds(
  tokens: Tokens,
  from: number,
  closesFlow: (brace: number) => boolean,
): Generator<number, number> {
  const open: number[] = [];
  const counts = new Map<TokenKind | undefined, number>();
  const awaited = (): TokenKind | undefined => closerOf[tokens.kind(open.at(-1) ?? -1)];
  const count = (step: number): unknown => counts.set(awaited(), (counts.get(awaited()) ?? 0) + step);
  const isFlowHead = startsFlow(tokens, from);
  for (let at = from; at < tokens.length; at++) {
    const kind = tokens.kind(at);
    if (tokens.isWord(at)) {
      if (at > from && mayStartNext(tokens, at, from, awaited())) yield at;
    } else if (isOpener(kind)) {
      if (isFlowHead && kind === "{" && (open.length === 0 || tokens.kind(at - 1) !== ":")) {
        if (open.length === 0 || startEnd(tokens, at + 1)) return at + 1;
      }
      open.push(at);
      count(1);
    } else if (isCloser(kind) && counts.get(kind)) {
      for (; awaited() !== kind; open.pop()) count(-1);
      count(-1);
      tokens.pair(open.pop() ?? from, at);
    } else if (kind === "}" ? closesFlow(at) : open.length === 0 && isSeparator(tokens, at)) {
      return Math.max(at, from + 1);
    }
  }
  return tokens.length;
}

export function pairBrackets(tokens: Tokens): void {
  Array.from(possibleEnds(tokens, 0, () => false));
}

/** A `;` or `,` between two statements. Any other comma is of a list that lacks its opening bracket. */
function isSeparator(tokens: Tokens, at: number): boolean {
  const [kind, next] = [tokens.kind(at), at + 1];
  if (kind !== ",") return kind === ";";
  return tokens.kind(next) === "}" || next === tokens.length || startEnd(tokens, next) !== undefined;
}

export function startsFlow(tokens: Tokens, at: number): boolean {
  return tokens.kind(at) === "flow" && (tokens.isWord(at + 1) || tokens.kind(at + 1) === "{");
}

/** Whether the statement at `at` is one that stands outside flows. Two tokens tell, so the rest may be wrong. */
export function startsDeclaration(tokens: Tokens, at: number): boolean {
  return starts.declaration.some((start) => tokens.kind(at) === start[0] && fits(tokens, at + 1, start[1]));
}

export function startsStatement(tokens: Tokens, at: number): boolean {
  return startEnd(tokens, at, starts.statement) !== undefined;
}

function mayStartNext(tokens: Tokens, at: number, from: number, awaited: TokenKind | undefined): boolean {
  const end = startEnd(tokens, at);
  if (awaited === undefined) {
    // A line that starts much as a statement does is one, though written wrongly.
    const isAttempt = startsOnly.has(tokens.kind(at)) || tokens.kind(at + 1) === "->";
    return end !== undefined || (isAttempt && tokens.startsLine(at));
  }
  if (end === undefined) return false;
  // Two words may be part of a value, and `agent a = ...` indented within braces is a member written wrongly.
  const isCertain = awaited !== "}" && !tokens.isWord(end - 1);
  return isCertain || (tokens.startsLine(at) && tokens.column(at) <= tokens.column(from));
}

function fits(tokens: Tokens, at: number, part: TokenKind): boolean {
  return part === "name" ? tokens.isWord(at) : tokens.kind(at) === part;
}

/** The token after the start of a statement, if one stands at `from`. */
function startEnd(tokens: Tokens, from: number, among = everyStart): number | undefined {
  for (const start of among) {
    let at = from;
    const isThere = start.every((part) => {
      if (part !== "…") return fits(tokens, at++, part);
      at = partEnd(tokens, at);
      return at > from + 1;
    });
    if (isThere) return at;
  }
  return undefined;
}

/** The end of the brackets, and of the words joined by symbols, that follow a keyword. */
function partEnd(tokens: Tokens, from: number): number {
  let [at, depth] = [from, 0];
  for (; at < tokens.length && depth >= 0; at++) {
    const kind = tokens.kind(at);
    // Stopping where the keyword comes again keeps the search linear.
    if (kind === "->" || kind === "=" || (kind === tokens.kind(from - 1) && !isKey(tokens, at))) break;
    const followsSymbol = tokens.isSymbol(at - 1) && !isCloser(tokens.kind(at - 1));
    if (depth === 0 && (kind === ":" || (at > from && tokens.isWord(at) && !followsSymbol))) break;
    if (isOpener(kind)) depth++;
    else if (isCloser(kind)) depth--;
  }
  return at;
}

function isKey(tokens: Tokens, at: number): boolean {
  return tokens.kind(tokens.kind(at + 1) === "?" ? at + 2 : at + 1) === ":";
}

/** The first token past the limit on nesting. Ohm recurses into each bracket, and each `?` that awaits its `:`. */
export function tooDeepAt(tokens: Tokens, { from, to }: Range): number | undefined {
  const open: TokenKind[] = [];
  const isSession = tokens.kind(from) === "session";
  for (let at = from; at < to && to - from > limits.sourceDepth; at++) {
    const kind = tokens.kind(at);
    if (isOpener(kind) || (kind === "?" && !isSession && !isKey(tokens, at - 1))) open.push(kind);
    else if (isCloser(kind) || (kind === ":" && open.at(-1) === "?")) open.pop();
    if (open.length > limits.sourceDepth) return at;
  }
  return undefined;
}
