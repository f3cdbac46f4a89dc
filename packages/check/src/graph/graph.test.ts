import fc from "fast-check";
import { expect, test } from "vitest";
import { components, reachable } from "./components.js";
import { dominance } from "./dominators.js";

const nodes = Array.from({ length: 12 }, (_, index) => index);
const graphs = fc.array(fc.array(fc.constantFrom(...nodes), { maxLength: 3 }), {
  minLength: 12,
  maxLength: 12,
});
const seeded = { seed: 7, numRuns: 300 };

test("components group the nodes that reach each other, and edges lead only forward", () => {
  fc.assert(
    fc.property(graphs, (edges) => {
      const next = (node) => edges[node];
      const groups = components(nodes, next);
      const place = nodes.map((node) => groups.findIndex((group) => group.includes(node)));
      const reach = nodes.map((node) => reachable([node], next));
      expect(groups.flat()).toHaveLength(nodes.length);
      expect(nodes.map((a) => nodes.filter((b) => place[a] === place[b]))).toEqual(
        nodes.map((a) => nodes.filter((b) => reach[a].has(b) && reach[b].has(a))),
      );
      expect(nodes.every((node) => next(node).every((to) => place[to] >= place[node]))).toBe(true);
    }),
    seeded,
  );
});

test("a node dominates those that cannot be reached without it", () => {
  fc.assert(
    fc.property(graphs, (edges) => {
      const roots = [0, 1];
      const dominates = dominance(roots, (node) => edges[node]);
      for (const gate of nodes) {
        const open = (node) => node !== gate;
        const without = reachable(roots.filter(open), (node) => edges[node].filter(open));
        expect(nodes.filter((node) => dominates(gate, node))).toEqual(
          nodes.filter((node) => !without.has(node)),
        );
      }
    }),
    seeded,
  );
});
