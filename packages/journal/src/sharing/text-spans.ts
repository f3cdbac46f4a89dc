import type { Anchor, Span } from "./span.js";
import { type AnchorTable, rolled, type TextAnchors, tierOf, WINDOW, windowHash } from "./text-anchors.js";

/** Shorter matches save little, and would chop up text that people search for. */
const SHORTEST_SPAN = 100;
const SLICE = 128;
const LONGEST_SLICE = 64 * 1024;

/**
 * The stretches of a text that earlier strings hold, in order. The longest strings are tried first, so that a
 * prompt is found in the previous prompt, and not piece by piece in each message that it quotes.
 */
export function textSpans(text: string, base: string | undefined, indexes: readonly TextAnchors[]): Span[] {
  let spans: Span[] = [];
  if (base !== undefined) {
    const length = matching(text, 0, base, 0, Math.min(text.length, base.length), 1);
    if (length >= SHORTEST_SPAN) spans.push({ source: { content: base }, start: 0, from: 0, length });
  }
  for (let tier = tierOf(text); tier >= 0; tier--) {
    const [young, old] = indexes.flatMap((index) => index.tiers[tier] ?? []);
    if (!young) continue;
    const filled: Span[] = [];
    let done = 0;
    for (const span of [...spans, undefined]) {
      for (const found of spansBetween(text, done, span?.start ?? text.length, young, old))
        filled.push(found);
      if (!span) break;
      filled.push(span);
      done = span.start + span.length;
    }
    spans = filled;
  }
  return spans;
}

function spansBetween(
  text: string,
  low: number,
  high: number,
  young: AnchorTable,
  old?: AnchorTable,
): Span[] {
  const spans: Span[] = [];
  if (high - low < SHORTEST_SPAN) return spans;
  let hash = windowHash(text, low);
  for (let at = low; at + WINDOW <= high; ) {
    const anchor = young.get(hash) ?? old?.get(hash);
    const span = anchor && grown(text, at, anchor, low, high);
    if (span) {
      pushOver(spans, span);
      at = span.start + span.length;
      if (at + WINDOW <= high) hash = windowHash(text, at);
    } else {
      if (at + WINDOW < high) hash = rolled(hash, text, at);
      at++;
    }
  }
  return spans;
}

function grown(
  text: string,
  at: number,
  anchor: Anchor<string>,
  low: number,
  high: number,
): Span | undefined {
  const { source } = anchor;
  const { content } = source;
  const ahead = matching(text, at, content, anchor.at, Math.min(high - at, content.length - anchor.at), 1);
  if (ahead < WINDOW) return undefined;
  const behind = matching(text, at, content, anchor.at, Math.min(at - low, anchor.at), -1);
  if (ahead + behind < SHORTEST_SPAN) return undefined;
  return { source, start: at - behind, from: anchor.at - behind, length: behind + ahead };
}

/** Adds a span that may reach back over earlier ones. */
function pushOver(spans: Span[], span: Span): void {
  while ((spans.at(-1)?.start ?? -1) >= span.start) spans.pop();
  const previous = spans.at(-1);
  const overlap = Math.max(0, previous ? previous.start + previous.length - span.start : 0);
  spans.push({
    ...span,
    start: span.start + overlap,
    from: span.from + overlap,
    length: span.length - overlap,
  });
}

/** How many characters agree, forward or backward from two places. */
function matching(left: string, i: number, right: string, j: number, most: number, way: 1 | -1): number {
  let length = 0;
  // Whole slices compare at memory speed, but cost more than a few single characters.
  for (let step = SLICE, growing = true; step >= SLICE && most - length >= SLICE; ) {
    const end = Math.min(most, length + step);
    const [near, far] = [way * length, way * end];
    if (left.substring(i + near, i + far) === right.substring(j + near, j + far)) length = end;
    else growing = false;
    step = growing ? Math.min(2 * step, LONGEST_SLICE) : step >> 1;
  }
  const first = way === 1 ? 0 : -1;
  for (; length < most; length++) {
    const offset = first + way * length;
    if (left.charCodeAt(i + offset) !== right.charCodeAt(j + offset)) break;
  }
  return length;
}
