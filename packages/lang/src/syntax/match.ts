/**
 * Matches tokens against flow.ohm. Ohm takes far longer for a character than the rest of the compiler does, but
 * most statements differ only in their names and values. So Ohm is shown the pattern of a statement's tokens, once for each.
 */
import { countUpTo } from "@ain/spec/model";
import { type FailedMatchResult, type Grammar, makeRecipe, type Node } from "ohm-js";
import { recipe } from "../generated/grammar.js";
import { codeOf, type Range, type TokenKind, type Tokens, tokenKinds } from "./tokens.js";

// Ohm's manual and its own bundles use these, but its declarations leave them out.
declare module "ohm-js" {
  function makeRecipe(recipe: string): Grammar;
  interface FailedMatchResult {
    getRightmostFailures(): { getText(): string }[];
  }
}

/** A rule that matched. Its range counts the tokens of the pattern. */
export interface Tree extends Range {
  readonly rule: string;
  readonly children: readonly Tree[];
}

export interface Match {
  readonly tree: Tree;
  /** The index in the file of each token of the pattern, and of the one after them. */
  readonly indices: readonly number[];
}

export interface Mismatch {
  /** The token at which the grammar could not go on. */
  readonly at: number;
  readonly expected: readonly string[];
  readonly isTooLong?: boolean;
}

/** A list of more tokens than this is matched item by item. */
const longList = 48;
export const maxPatternTokens = 50_000;
const maxCachedTokens = 200_000;

const spellings: Partial<Record<TokenKind, string>> = {
  name: "x",
  number: "0",
  string: '""',
  head: '"${',
  middle: "$${",
  tail: '$"',
  elided: "…",
  invalid: "#",
};
const elided = String.fromCharCode(codeOf.get("elided") ?? 0);

// biome-ignore format: tables
const leaves = new Set([
  "name", "number", "string", "operator", "prefix", "direction", "optional", "elided",
  "templateHead", "templateMiddle", "templateTail",
]);
/** Rules that give way to their child when they have just one. */
// biome-ignore format: a table
const transparent = new Set([
  "declaration", "statement", "clause", "type", "term", "atom", "rest", "expr", "infix", "operand", "suffix",
  "primary", "key", "listItem", "field", "fieldType",
]);

const cache = new Map<string, Tree | Mismatch>();
let cachedTokens = 0;
const grammar = makeRecipe(recipe);
const semantics = grammar.createSemantics();

export function matchTokens(tokens: Tokens, range: Range, rule: string): Match | Mismatch {
  const indices: number[] = [];
  let pattern = "";
  for (let at = range.from; at < range.to; at++) {
    indices.push(at);
    pattern += String.fromCharCode(tokens.code(at));
    const closer = tokens.partner(at);
    if (closer !== undefined && closer < range.to && isLongList(tokens, at, closer)) {
      indices.push(at + 1);
      pattern += elided;
      at = closer - 1;
    }
    if (indices.length > maxPatternTokens) return { at, expected: [], isTooLong: true };
  }
  indices.push(range.to);
  const result = cached(rule, pattern);
  return "rule" in result ? { tree: result, indices } : { ...result, at: indices[result.at] ?? range.to };
}

/** The items between two brackets. One ends at a comma, or before the `name =` of the next member. */
export function* itemsBetween(tokens: Tokens, opener: number, closer: number): Generator<Range> {
  let from = opener + 1;
  for (let at = from; at < closer; at = (tokens.partner(at) ?? at) + 1) {
    if (tokens.kind(at) === ",") {
      yield { from, to: at };
      from = at + 1;
    } else if (at > from && tokens.kind(at + 1) === "=" && followsMember(tokens, from)) {
      yield { from, to: at };
      from = at;
    }
  }
  if (from < closer) yield { from, to: closer };
}

function followsMember(tokens: Tokens, from: number): boolean {
  return tokens.kind(from + 1) === "=";
}

function isLongList(tokens: Tokens, opener: number, closer: number): boolean {
  if (closer - opener <= longList || tokens.kind(opener) === "head") return false;
  const [first] = itemsBetween(tokens, opener, closer);
  // The comma of `for i, x in` parts no items.
  return (
    first !== undefined &&
    first.to < closer &&
    !(tokens.kind(first.to - 2) === "for" && tokens.isWord(first.to - 1))
  );
}

function cached(rule: string, pattern: string): Tree | Mismatch {
  const key = `${rule} ${pattern}`;
  let result = cache.get(key);
  if (result === undefined) {
    const kinds = Array.from(pattern, (char) => tokenKinds[char.charCodeAt(0)] ?? "invalid");
    result = matchPattern(kinds, rule);
    cachedTokens += pattern.length;
    if (cachedTokens > maxCachedTokens) {
      cache.clear();
      cachedTokens = pattern.length;
    }
    cache.set(key, result);
  }
  return result;
}

function matchPattern(kinds: readonly TokenKind[], rule: string): Tree | Mismatch {
  let text = "";
  const offsets = kinds.map((kind) => {
    const offset = text.length;
    text += `${spellings[kind] ?? kind} `;
    return offset;
  });
  const result = grammar.match(text, rule);
  if (result.failed()) return mismatch(result, [...offsets, text.length]);
  const trees: Tree[] = [];
  collect(semantics(result) as Node, offsets, trees);
  return trees[0] ?? { at: 0, expected: [] };
}

function mismatch(result: FailedMatchResult, offsets: readonly number[]): Mismatch {
  const at = countUpTo(offsets, result.getRightmostFailurePosition()) - 1;
  return { at, expected: result.getRightmostFailures().map((failure) => failure.getText().trimEnd()) };
}

/** Adds to `trees` what is worth keeping of a node of Ohm's. A plain walk takes far less stack than an operation. */
function collect(node: Node, offsets: readonly number[], trees: Tree[]): void {
  if (node.isTerminal()) return;
  const rule = node.ctorName;
  const isWrapper = node.isIteration() || rule.includes("_") || rule === "closer";
  const children: Tree[] = isWrapper ? trees : [];
  if (!leaves.has(rule)) for (const part of node.children) collect(part, offsets, children);
  if (isWrapper) return;
  // Ohm gives `(a b)*` as all the a's and then all the b's.
  children.sort((a, b) => a.from - b.from);
  const [only] = transparent.has(rule) && children.length === 1 ? children : [];
  const { startIdx, endIdx } = node.source;
  trees.push(
    only ?? { rule, from: countUpTo(offsets, startIdx - 1), to: countUpTo(offsets, endIdx - 1), children },
  );
}
