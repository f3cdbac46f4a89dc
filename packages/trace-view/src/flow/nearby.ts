import type { Outline } from "./outline.js";

/** The part of an outline that lies closest to `centre`, with `limit` nodes and twice as many links at most. */
export function nearby(outline: Outline, centre: string | undefined, limit: number): Outline {
  const { nodes, links } = outline;
  if (nodes.length <= limit && links.length <= 2 * limit) return outline;
  const neighbours = new Map(nodes.map(({ name }): [string, string[]] => [name, []]));
  for (const { from, to } of links) {
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  const position = Math.max(
    0,
    nodes.findIndex(({ name }) => name === centre),
  );
  const kept = new Set<string>();
  for (const seed of [...nodes.slice(position), ...nodes.slice(0, position).reverse()]) {
    if (kept.size >= limit) break;
    // A set that grows while it is read is a breadth-first search.
    const reached = new Set([seed.name]);
    for (const name of reached) {
      if (kept.size >= limit) break;
      if (kept.has(name)) continue;
      kept.add(name);
      for (const next of neighbours.get(name) ?? []) reached.add(next);
    }
  }
  const inner = links.filter(({ from, to }) => kept.has(from) && kept.has(to));
  const remote = ({ from, to }: { from: string; to: string }): number =>
    Number(from !== centre && to !== centre);
  if (inner.length > 2 * limit) inner.sort((a, b) => remote(a) - remote(b)).length = 2 * limit;
  return { nodes: nodes.filter(({ name }) => kept.has(name)), links: inner };
}
