/** Strings count in code points, so that a slice never halves a character. */
import { countUpTo } from "../values/sorted.js";
import { currentEvaluation, searched, spend } from "./work.js";

interface Indexed {
  text: string;
  /** The position, in code points, of each one that takes two UTF-16 units. */
  readonly pairs: ArrayLike<number>;
  /** The evaluation that last paid for it. */
  paidBy: number;
}

/** A text is cut into chunks by many calls, so the latest long ones keep their index. The newest is first. */
const recent: Indexed[] = [];
const kept = { texts: 32, characters: 2 ** 24, leastLength: 1024 } as const;

function findPairs(text: string): ArrayLike<number> {
  const first = text.search(/[\ud800-\udbff]/);
  if (first < 0) return [];
  const pairs = new Uint32Array(text.length >> 1);
  let count = 0;
  for (let at = first; at < text.length; at++) {
    if ((text.codePointAt(at) ?? 0) <= 0xffff) continue;
    pairs[count] = at++ - count;
    count++;
  }
  return pairs.slice(0, count);
}

function indexed(text: string): Indexed {
  if (text.length < kept.leastLength) return { text, pairs: findPairs(text), paidBy: -1 };
  const at = recent.findIndex((each) => each.text === text);
  const entry = (at >= 0 && recent.splice(at, 1)[0]) || { text, pairs: findPairs(text), paidBy: -1 };
  // An equal copy takes long to compare, and the very same string does not.
  entry.text = text;
  recent.unshift(entry);
  let characters = 0;
  const firstDropped = recent.findIndex((each, index) => {
    characters += each.text.length;
    return index === kept.texts || (index > 0 && characters > kept.characters);
  });
  if (firstDropped >= 0) recent.length = firstDropped;
  return entry;
}

/** Each evaluation pays for the index, so that a result never depends on what ran before. */
function pairsIn(text: string): ArrayLike<number> {
  const entry = indexed(text);
  if (entry.paidBy !== currentEvaluation()) {
    entry.paidBy = currentEvaluation();
    searched(text);
    spend(entry.pairs.length);
  }
  return entry.pairs;
}

export function textLength(text: string): number {
  return text.length - pairsIn(text).length;
}

export function sliceText(text: string, start: number, end = Infinity): string {
  const pairs = pairsIn(text);
  const length = text.length - pairs.length;
  const offsetOf = (position: number): number => {
    const point = position < 0 ? Math.max(0, length + position) : Math.min(position, length);
    return point + countUpTo(pairs, point - 1);
  };
  return text.slice(offsetOf(start), offsetOf(end));
}
