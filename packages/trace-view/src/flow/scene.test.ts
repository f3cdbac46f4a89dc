import { describe, expect, it } from "vitest";
import { chainOf, specOf, specOfExample } from "../../test/runs.js";
import { NODE_LIMIT, sceneOf } from "./scene.js";

const draw = (spec, focus = "", direction = "LR") => sceneOf(spec, { direction, focus, sent: new Map() });
const holds = (a, b) =>
  a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
const apart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
const paths = (scene) => scene.nodes.map(({ path }) => path);

describe("a scene", () => {
  it.for(
    ["deep-research", "panel", "refund", "revise", "debate", "tool-approval"].flatMap((name) => [
      [name, "LR"],
      [name, "TB"],
    ]),
  )("of %s (%s) has each member inside its scope, and no other overlap", ([name, direction]) => {
    const { nodes, partial } = draw(specOfExample(`${name}.flow`), "", direction);
    expect(partial).toBe(false);
    for (const [index, a] of nodes.entries()) {
      for (const b of nodes.slice(index + 1)) {
        expect(b.path.startsWith(`${a.path}/`) ? holds(a, b) : apart(a, b), `${a.path}, ${b.path}`).toBe(
          true,
        );
      }
    }
  });

  it("opens a called flow where it is called", () => {
    expect(paths(draw(specOfExample("deep-research.flow")))).toContain(
      "findings/supervise/timeout/Investigate/read",
    );
  });

  it("opens a flow that is a tool inside its model", () => {
    expect(paths(draw(specOfExample("agents-as-tools.flow")))).toContain("lead/Translate/translator");
  });

  it("takes the names of an object's own members as any others", () => {
    const spec = specOf(`flow F { in any -> constructor
      agent constructor = emit(value: 1)  agent __proto__ = emit(value: 1)
      constructor.out -> __proto__  __proto__.out -> out }`);
    const { nodes } = draw(spec);
    expect(nodes.toSorted((a, b) => a.x - b.x).map(({ path }) => path)).toEqual([
      "in",
      "constructor",
      "__proto__",
      "out",
    ]);
  });

  it("of a long flow is the part around the focus", () => {
    const scene = draw(chainOf(500), "a300");
    expect(scene.partial).toBe(true);
    expect(scene.nodes).toHaveLength(NODE_LIMIT);
    expect(paths(scene)).toEqual(expect.arrayContaining(["a280", "a300", "a320"]));
  });

  it("stays small where calls double at every level, and still reaches the focus", () => {
    const flows = Array.from({ length: 40 }, (_, level) => ({
      name: `F${level}`,
      agents: ["a", "b"].map((name) => ({ name, kind: `F${level + 1}` })),
    }));
    const focus = Array(40).fill("b").join("/");
    const scene = draw({ version: 1, main: "F0", flows }, focus);
    expect(paths(scene)).toContain(focus);
    expect(scene.nodes.length).toBeLessThan(3 * NODE_LIMIT);
  });
});

it.each(["LR", "TB"])("draws an agent's edge to itself as a loop from its box, in %s", (direction) => {
  const spec = specOf("flow F { in any -> a  agent a = emit(value: 1)  a.out -> a max 2 else out }");
  const { nodes, edges, width, height } = draw(spec, "", direction);
  const box = nodes.find(({ path }) => path === "a");
  const isOnBox = ({ x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  const { points } = edges.find(({ from, to }) => from === to);
  expect(points.map(isOnBox)).toEqual([true, false, false, true]);
  expect(points.every(({ x, y }) => x <= width && y <= height)).toBe(true);
});
