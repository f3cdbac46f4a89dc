import type { Json } from "@ain/spec/model";
import type { Anchor, Source, Span } from "./span.js";
import { fingerprint, isLarge, sameJson } from "./values.js";

type List = readonly Json[];

/** Lists mostly change at their end, so that is where the anchors are dense. */
export class ListAnchors {
  readonly byItem = new Map<number, Anchor<List>>();

  add(source: Source<List>): void {
    const { content } = source;
    const places: number[] = [];
    for (let back = 1; back <= content.length; back += back < 4 ? 1 : back)
      places.push(content.length - back);
    for (const at of places.reverse()) this.byItem.set(fingerprint(content[at]), { source, at });
  }
}

/** The runs of a list that earlier lists hold, in order. It works back from the end. */
export function listSpans(list: List, base: List | undefined, indexes: readonly ListAnchors[]): Span[] {
  const spans: Span[] = [];
  // The source of the last run is tried again past a mismatch, which covers an item changed in place.
  let aligned: Source<List> | undefined = base && { content: base };
  let shift = 0;
  for (let last = list.length - 1; last >= 0; last--) {
    let source = aligned;
    let at = last + shift;
    let length = source ? runEndingAt(list, last, source.content, at) : 0;
    const hash = length > last ? undefined : fingerprint(list[last]);
    for (const index of indexes) {
      const anchor = hash === undefined ? undefined : index.byItem.get(hash);
      if (!anchor || length > last) continue;
      const run = runEndingAt(list, last, anchor.source.content, anchor.at);
      if (run > length) [source, at, length] = [anchor.source, anchor.at, run];
    }
    const start = last + 1 - length;
    if (!source || length === 0 || (length < 4 && !isLarge(list.slice(start, last + 1)))) continue;
    spans.push({ source, start, from: at + 1 - length, length });
    [aligned, shift, last] = [source, at - last, start];
  }
  return spans.reverse();
}

function runEndingAt(list: List, last: number, other: List, at: number): number {
  if (at >= other.length) return 0;
  const most = Math.min(last, at) + 1;
  let length = 0;
  for (; length < most; length++) {
    const item = list[last - length];
    const earlier = other[at - length];
    if (item !== earlier && !sameJson(item, earlier)) break;
  }
  return length;
}
