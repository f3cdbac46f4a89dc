import type { RunEvent } from "@ain/spec/model";
import { ENTRANCE } from "./outline.js";
import type { Point, Scene } from "./scene.js";

/** The path of an agent or output that shares a flow with `path`. */
const siblingOf = (path: string, name: string): string => path.slice(0, path.lastIndexOf("/") + 1) + name;

/** The latest event, up to this position, that happened at an agent. */
export function placedEvent(
  events: readonly RunEvent[],
  position: number,
): Extract<RunEvent, { agent: string }> | undefined {
  for (let index = position; index >= 0; index--) {
    const event = events[index];
    if (event && "agent" in event && event.id !== "run") return event;
  }
  return undefined;
}

/** The way that the token takes at an event: along an edge for a message, and else a point on its agent. */
export function routeOf(scene: Scene, event: ReturnType<typeof placedEvent>): readonly Point[] {
  if (!event) return scene.edges.find(({ from }) => from === ENTRANCE)?.points ?? [];
  if (event.type === "send" && event.to !== undefined) {
    const receiver = siblingOf(event.agent, event.to);
    for (const { from, to, style, points } of scene.edges) {
      if (from === event.agent && to === receiver) return points;
      if (style === "channel" && to === event.agent && from === receiver) return points.toReversed();
    }
  }
  const node = scene.nodes.find(({ path }) => path === event.agent);
  return node ? [{ x: node.x + 2, y: node.y + 2 }] : [];
}

/** An SVG path that rounds the corners of a line. */
export function curveThrough(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${x} ${y}${next ? "" : "h0.01"}`;
    if (!next) return index === 1 ? `L${x} ${y}` : "";
    const end = index === points.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x} ${y} ${end.x} ${end.y}`;
  });
  return steps.join("");
}
