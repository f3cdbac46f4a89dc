/** Lays a flow out. Each scope is laid out alone, and is then one large node of the graph around it. */
import type { AgentSpec, Flow, FlowSpec } from "@ain/spec/model";
import { Graph, layout } from "@dagrejs/dagre";
import { nearby } from "./nearby.js";
import {
  captionOf,
  flowCalledBy,
  type Link,
  mainFlow,
  membersOf,
  modelNamedBy,
  type Outline,
  type OutlineNode,
  outlineOfFlow,
} from "./outline.js";

/** More nodes than this can be neither read nor laid out at once, so the rest wait until the token comes near. */
export const NODE_LIMIT = 60;
const SCOPE_PADDING = 12;
const SCOPE_HEADER = 30;
const LABEL_CHARACTERS = 26;
/** Room for a provider and its model. */
const CAPTION_CHARACTERS = 48;

export type Direction = "LR" | "TB";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface SceneNode extends Point, Size {
  /** As events name it: `findings/supervise/timeout`. */
  readonly path: string;
  readonly shape: "agent" | "scope" | "terminal";
  readonly name: string;
  readonly caption: string;
}

/** `from` and `to` are paths. */
export interface SceneEdge extends Link {
  readonly points: readonly Point[];
  readonly labelAt: Point;
}

export interface Scene extends Size {
  /** A scope comes before what it holds. */
  readonly nodes: readonly SceneNode[];
  readonly edges: readonly SceneEdge[];
  /** Whether some agents or edges were left out. */
  readonly partial: boolean;
}

export interface SceneOptions {
  readonly direction: Direction;
  /** The path of an agent that must be in the scene. */
  readonly focus: string;
  /** By agent's path, where its answers went. */
  readonly sent: ReadonlyMap<string, ReadonlyMap<string, unknown>>;
  /** The model to show for an agent, if it may not be the one that the flow names. */
  readonly modelAt?: (path: string, named: string | undefined) => string | undefined;
}

interface Box extends Omit<SceneNode, "x" | "y"> {
  readonly inside?: Scene;
}

function shortened(text: string, most = LABEL_CHARACTERS): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Labels are set in a monospaced font, in which East Asian characters take two cells. */
const widthOf = (text: string, fontSize: number): number =>
  text.replace(/[\u2e80-\ud7ff\uf900-\uffef]/g, "  ").length * fontSize * 0.61;

/** Several ports that lead to one agent share an arrow. */
function merged(links: readonly Link[]): Link[] {
  const byEnds = new Map<string, Link>();
  for (const link of links) {
    const key = `${link.from} ${link.to}`;
    const label = [byEnds.get(key)?.label, link.label].filter(Boolean).join(", ");
    byEnds.set(key, { ...link, label: shortened(label) });
  }
  return [...byEnds.values()];
}

function moved({ nodes, edges }: Scene, by: Point): Pick<Scene, "nodes" | "edges"> {
  const move = <T extends Point>(point: T): T => ({ ...point, x: point.x + by.x, y: point.y + by.y });
  return {
    nodes: nodes.map(move),
    edges: edges.map((edge) => ({ ...edge, points: edge.points.map(move), labelAt: move(edge.labelAt) })),
  };
}

/** The library leaves room beside a node for an edge to itself, but the points that it gives miss the node. */
function loopOf(
  node: Point & Size,
  label: Point,
  direction: Direction,
): Pick<SceneEdge, "points" | "labelAt"> {
  const [along, across] = direction === "LR" ? [node.width, node.height] : [node.height, node.width];
  const reach = direction === "LR" ? label.y - node.y : label.x - node.x;
  const at = (forward: number, out: number): Point =>
    direction === "LR" ? { x: node.x + forward, y: node.y + out } : { x: node.x + out, y: node.y + forward };
  const side = along * 0.38;
  return {
    points: [at(side, across / 2), at(side, reach), at(-side, reach), at(-side, across / 2)],
    labelAt: at(0, reach),
  };
}

function arrange(
  boxes: readonly Box[],
  links: readonly Link[],
  direction: Direction,
): Omit<Scene, "partial"> {
  // The library keeps its nodes in plain objects, so it gets numbers and never a name such as `constructor`.
  const ids = new Map(boxes.map(({ path }, index) => [path, `n${index}`]));
  const idOf = (path: string): string => ids.get(path) ?? "";
  const graph = new Graph().setGraph({ rankdir: direction, nodesep: 16, edgesep: 14, ranksep: 36 });
  for (const { path, width, height } of boxes) graph.setNode(idOf(path), { width, height });
  for (const { from, to, label } of links) {
    graph.setEdge(idOf(from), idOf(to), { width: widthOf(label, 11), height: label ? 14 : 0, labelpos: "c" });
  }
  layout(graph);
  const nodes: SceneNode[] = [];
  const edges = links.map((link): SceneEdge => {
    const {
      points = [],
      x = 0,
      y = 0,
    }: Partial<Point & { points: Point[] }> = graph.edge(idOf(link.from), idOf(link.to));
    if (link.from === link.to)
      return { ...link, ...loopOf(graph.node(idOf(link.from)), { x, y }, direction) };
    return { ...link, points, labelAt: { x, y } };
  });
  for (const { inside, ...box } of boxes) {
    const { x, y }: Point = graph.node(idOf(box.path));
    const corner = { x: x - box.width / 2, y: y - box.height / 2 };
    nodes.push({ ...box, ...corner });
    if (!inside) continue;
    const held = moved(inside, { x: x - inside.width / 2, y: corner.y + SCOPE_HEADER });
    nodes.push(...held.nodes);
    edges.push(...held.edges);
  }
  return { width: graph.graph().width ?? 0, height: graph.graph().height ?? 0, nodes, edges };
}

class SceneBuilder {
  readonly #spec: FlowSpec;
  readonly #options: SceneOptions;
  #room = NODE_LIMIT;
  #partial = false;

  constructor(spec: FlowSpec, options: SceneOptions) {
    this.#spec = spec;
    this.#options = options;
  }

  build(): Scene {
    const outline = this.#outlineOfFlow(mainFlow(this.#spec), "");
    return outline?.nodes.length
      ? this.#scene(outline, "")
      : { width: 0, height: 0, nodes: [], edges: [], partial: false };
  }

  #outlineOfFlow(flow: Flow | undefined, prefix: string): Outline | undefined {
    if (!flow) return undefined;
    const unwired = flow.agents.flatMap(({ name: from }) =>
      [...(this.#options.sent.get(prefix + from)?.keys() ?? [])]
        .filter((to) => to.startsWith(`${from}.`))
        .map((to): Link => ({ from, to, label: "", style: "edge" })),
    );
    return outlineOfFlow(flow, unwired);
  }

  #scene(whole: Outline, prefix: string): Scene {
    const { focus, direction } = this.#options;
    const centre = focus.startsWith(prefix) ? focus.slice(prefix.length).split("/")[0] : undefined;
    const outline = { nodes: whole.nodes, links: merged(whole.links) };
    const { nodes, links } = nearby(outline, centre, Math.max(this.#room, 8));
    this.#partial ||= nodes.length < outline.nodes.length || links.length < outline.links.length;
    this.#room -= nodes.length;
    const boxes = nodes.map((node) => this.#box(node, prefix + node.name));
    const paths = links.map((link) => ({ ...link, from: prefix + link.from, to: prefix + link.to }));
    return { ...arrange(boxes, paths, direction), partial: this.#partial };
  }

  #inside(agent: AgentSpec, path: string): Scene | undefined {
    const members = membersOf(agent, this.#spec);
    const outline =
      members.length > 0
        ? { nodes: members.map((member) => ({ name: member.name, agent: member })), links: [] }
        : this.#outlineOfFlow(flowCalledBy(agent, this.#spec), `${path}/`);
    if (!outline?.nodes.length) return undefined;
    if (outline.nodes.length <= this.#room || this.#options.focus.startsWith(`${path}/`)) {
      return this.#scene(outline, `${path}/`);
    }
    this.#partial = true;
    return undefined;
  }

  #box({ name: fullName, agent }: OutlineNode, path: string): Box {
    const name = shortened(fullName);
    if (!agent)
      return { path, name, caption: "", shape: "terminal", width: widthOf(name, 11) + 20, height: 24 };
    const model = this.#options.modelAt?.(path, modelNamedBy(agent, this.#spec));
    const caption = shortened(captionOf(agent, this.#spec, model), CAPTION_CHARACTERS);
    const inside = this.#inside(agent, path);
    if (!inside) {
      const width = Math.max(widthOf(name, 13), widthOf(caption, 11), 48) + 26;
      return { path, name, caption, shape: "agent", width, height: 46 };
    }
    const width = Math.max(inside.width, widthOf(`${name}  ${caption}`, 12)) + 2 * SCOPE_PADDING;
    const height = inside.height + SCOPE_HEADER + SCOPE_PADDING;
    return { path, name, caption, shape: "scope", width, height, inside };
  }
}

export function sceneOf(spec: FlowSpec, options: SceneOptions): Scene {
  return new SceneBuilder(spec, options).build();
}
