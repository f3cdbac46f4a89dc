/** Statements have no separator. This finds where each ends, even when its brackets do not add up. */
import { limits } from "@ain/spec/model";
import { closerOf, isCloser, isOpener, type Range, type TokenKind, type Tokens } from "./tokens.js";

const endsValue: ReadonlySet<TokenKind> = new Set([")", "]", "}", "number", "string", "tail", "invalid"]);

/** The token after the statement that starts at `from`. Pairs the brackets on the way. */
export function statementEnd(tokens: Tokens, from: number, closesFlow: (brace: number) => boolean): number {
  const open: number[] = [];
  const counts = new Map<TokenKind | undefined, number>();
  const awaited = (): TokenKind | undefined => closerOf[tokens.kind(open.at(-1) ?? -1)];
  const count = (step: number): unknown => counts.set(awaited(), (counts.get(awaited()) ?? 0) + step);
  const isFlowHead = startsFlow(tokens, from);
  for (let at = from; at < tokens.length; at++) {
    const kind = tokens.kind(at);
    if (tokens.isWord(at)) {
      if (at > from && startsStatement(tokens, at, from, awaited())) return at;
    } else if (isOpener(kind)) {
      if (isFlowHead && kind === "{" && (open.length === 0 || tokens.kind(at - 1) !== ":")) {
        if (open.length === 0 || startsForCertain(tokens, at + 1)) return at + 1;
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

/** A `;` or `,` between two statements. Any other comma is of a list that lacks its opening bracket. */
function isSeparator(tokens: Tokens, at: number): boolean {
  const [kind, next] = [tokens.kind(at), at + 1];
  if (kind !== ",") return kind === ";";
  const isLast = tokens.kind(next) === "}" || next === tokens.length;
  return isLast || startsForCertain(tokens, next) || startsWithName(tokens, next);
}

export function startsFlow(tokens: Tokens, at: number): boolean {
  return tokens.kind(at) === "flow" && (tokens.isWord(at + 1) || tokens.kind(at + 1) === "{");
}

/** Whether the statement at `at` is one that stands outside flows. */
export function startsDeclaration(tokens: Tokens, at: number): boolean {
  const kind = tokens.kind(at);
  if (kind === "import") return tokens.kind(at + 1) === "string";
  return ["const", "type", "session", "effect", "kind", "flow"].includes(kind) && tokens.isWord(at + 1);
}

function startsStatement(tokens: Tokens, at: number, from: number, awaited: TokenKind | undefined): boolean {
  if (awaited === undefined) return startsForCertain(tokens, at) || startsLikely(tokens, at, from);
  if (!startsForCertain(tokens, at) && !(startsWithName(tokens, at) && tokens.startsLine(at))) return false;
  // Inside braces, `agent a = ...` set further in is a member that was written wrongly.
  return awaited !== "}" || (tokens.startsLine(at) && tokens.column(at) <= tokens.column(from));
}

/** A run of tokens that can be nothing but the start of a statement. */
export function startsForCertain(tokens: Tokens, at: number): boolean {
  const [before, second, third] = [tokens.kind(at - 1), tokens.kind(at + 1), tokens.kind(at + 2)];
  if (second === "<->") return true;
  if (second === ".") return tokens.kind(at + 3) === "->" && (before !== "->" || tokens.startsLine(at));
  switch (tokens.kind(at)) {
    case "agent":
    case "const":
    case "type":
    case "session":
      return tokens.isWord(at + 1) && third === "=";
    case "effect":
    case "kind":
      return tokens.isWord(at + 1) && third === "=" && !awaitsName(before);
    case "flow":
      return tokens.kind(at + 1) === "name" && (third === "{" || third === "(") && !awaitsName(before);
    case "import":
      return second === "string" && tokens.kind(at - 1) !== "input";
    case "budget":
      return second === "{" && !["with", "input", "flow", "=", "."].includes(before);
    case "in":
      return (before !== "." || tokens.startsLine(at)) && tokens.kind(typeEnd(tokens, at + 1)) === "->";
    default:
      return false;
  }
}

function awaitsName(kind: TokenKind): boolean {
  return kind === "=" || kind === "." || kind === "|" || kind === ":";
}

function startsWithName(tokens: Tokens, at: number): boolean {
  const [kind, second] = [tokens.kind(at), tokens.kind(at + 1)];
  const isKeyword = kind === "input" || kind === "effect" || kind === "kind";
  return isKeyword && tokens.isWord(at + 1) && second !== "in" && second !== "for" && second !== "if";
}

/** A start that is one only because what went before is complete. */
function startsLikely(tokens: Tokens, at: number, from: number): boolean {
  const [head, before, kind] = [tokens.kind(from), tokens.kind(at - 1), tokens.kind(at)];
  const isEdge = tokens.kind(from + 1) === ".";
  const awaitsType = !isEdge && (before === "in" || before === "out" || before === "session");
  const afterWord = tokens.isWord(at - 1) && at > from + 1 && !awaitsType && !(isEdge && before === "else");
  if (!afterWord && !endsValue.has(before)) return false;
  if (kind === "input" || kind === "effect" || kind === "kind") {
    return tokens.isWord(at + 1) && !(head === "input" && at === from + 2);
  }
  return tokens.startsLine(at) && (kind === "agent" || kind === "flow" || tokens.kind(at + 1) === "->");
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

/** Where a type would end if one started at `from`. */
function typeEnd(tokens: Tokens, from: number): number {
  let [at, depth] = [from, 0];
  for (; at < tokens.length; at++) {
    const [before, kind] = [tokens.kind(at - 1), tokens.kind(at)];
    const goesOn = at === from || before === "|" || before === "-" || kind === "|" || kind === "[";
    // No type has these, and stopping at the next `in` keeps the scan linear.
    const isForeign = kind === "->" || kind === "=" || (kind === "in" && !isKey(tokens, at));
    if (isForeign || (depth <= 0 && !goesOn) || (at === from && kind === ":")) break;
    if (isOpener(kind)) depth++;
    else if (isCloser(kind)) depth--;
  }
  return at;
}
