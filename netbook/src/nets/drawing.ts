/** Places a net's cells so that wires run from left to right, and the cells of an active pair face each other. */
import type { Picture, PictureCell, PictureEnd } from "@ain/net";
import { Graph, layout } from "@dagrejs/dagre";

export const CELL_HEIGHT = 40;
const FREE_HEIGHT = 20;
const RANK_GAP = 44;

/** 1 is to the right, and -1 to the left. */
type Side = 1 | -1;

export interface Shape {
  readonly key: string;
  readonly label: string;
  /** Absent for a free port. */
  readonly cell?: PictureCell;
  /** Where its principal port points. */
  readonly facing: Side;
  readonly width: number;
  readonly x: number;
  readonly y: number;
}

/** Where a wire meets a port. It is named if its cell has several auxiliary ports. */
export interface Anchor {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly side: Side;
  readonly name?: string;
  readonly above?: boolean;
}

export interface Wire {
  readonly key: string;
  readonly path: string;
  readonly middle: { readonly x: number; readonly y: number };
  /** Its place in the picture's pairs, or -1. */
  readonly pair: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  readonly anchors: readonly Anchor[];
  readonly wires: readonly Wire[];
}

const keyOf = (end: PictureEnd): string => ("free" in end ? `free ${end.free}` : `cell ${end.cell}`);
const portOf = (end: PictureEnd): number => ("free" in end ? 0 : end.port);
const opposite = (side: Side): Side => (side === 1 ? -1 : 1);
const sideOf = (end: PictureEnd, facing: Side): Side => (portOf(end) === 0 ? facing : opposite(facing));

/** Each wire, seen from either end. */
const halvesOf = ({ wires }: Picture): Picture["wires"] =>
  wires.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]);

/** Spreads out from the free ports, and turns each cell so that the port it is reached by looks back. */
function facingsOf(picture: Picture, keys: readonly string[]): Map<string, Side> {
  const halves = halvesOf(picture);
  const facings = new Map<string, Side>();
  const turn = (key: string, facing: Side): void => {
    if (facings.has(key)) return;
    facings.set(key, facing);
    for (const [here, there] of halves) {
      if (keyOf(here) === key) turn(keyOf(there), sideOf(there, opposite(sideOf(here, facing))));
    }
  };
  for (const key of keys) turn(key, 1);
  return facings;
}

function labelOf({ name, ports }: PictureCell): string {
  return [name, ...ports.flatMap(({ value }) => value ?? [])].join(" ");
}

/** The ports on a cell's back are drawn in the order of where they lead, so that their wires do not cross. */
function anchorsOf(shape: Shape, leads: readonly { port: number; towards: number }[]): Anchor[] {
  const { key, x, y, width, facing, cell } = shape;
  const back = leads.filter(({ port }) => port > 0).sort((a, b) => a.towards - b.towards);
  const behind = back.map(({ port }, place): Anchor => {
    const across = back.length < 2 ? 0 : (place / (back.length - 1) - 0.5) * CELL_HEIGHT * 0.6;
    const name = back.length < 2 ? undefined : cell?.ports[port - 1]?.name;
    return {
      key: `${key}.${port}`,
      x: x - (facing * width) / 2,
      y: y + across,
      side: opposite(facing),
      name,
      above: across <= 0,
    };
  });
  return [{ key: `${key}.0`, x: x + (facing * width) / 2, y, side: facing }, ...behind];
}

function wireBetween(a: Anchor, b: Anchor): Omit<Wire, "pair"> {
  const meets = a.side !== b.side && (b.x - a.x) * a.side > 0;
  const reach = meets ? Math.abs(b.x - a.x) / 2 : RANK_GAP;
  return {
    key: `${a.key} ${b.key}`,
    path: `M${a.x} ${a.y}C${a.x + a.side * reach} ${a.y} ${b.x + b.side * reach} ${b.y} ${b.x} ${b.y}`,
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
  };
}

function arrange(picture: Picture): Pick<Drawing, "width" | "height" | "shapes"> {
  const parts: Pick<Shape, "key" | "label" | "cell">[] = [
    ...picture.free.map((free) => ({ key: keyOf({ free }), label: free })),
    ...picture.cells.map((cell) => ({ key: keyOf({ cell: cell.id, port: 0 }), label: labelOf(cell), cell })),
  ];
  const facings = facingsOf(
    picture,
    parts.map(({ key }) => key),
  );
  const graph = new Graph().setGraph({
    rankdir: "LR",
    nodesep: 22,
    ranksep: RANK_GAP,
    marginx: 24,
    marginy: 12,
  });
  for (const { key, label, cell } of parts) {
    const width = label.length * 7.8 + (cell?.ports.length ? 34 : 22);
    graph.setNode(key, { width, height: cell ? CELL_HEIGHT : FREE_HEIGHT });
  }
  for (const [a, b] of picture.wires) {
    const [sideA, sideB] = [a, b].map((end) => sideOf(end, facings.get(keyOf(end)) ?? 1));
    const [left, right] = sideA === 1 ? [a, b] : [b, a];
    if (sideA !== sideB && keyOf(a) !== keyOf(b)) graph.setEdge(keyOf(left), keyOf(right), {});
  }
  if (parts.length > 0) layout(graph);
  const shapes = parts.map(
    (part): Shape => ({ ...graph.node(part.key), ...part, facing: facings.get(part.key) ?? 1 }),
  );
  return { width: graph.graph().width ?? 0, height: graph.graph().height ?? 0, shapes };
}

export function drawingOf(picture: Picture): Drawing {
  const { shapes, ...size } = arrange(picture);
  const heights = new Map(shapes.map(({ key, y }) => [key, y]));
  const halves = halvesOf(picture);
  const anchors = shapes.flatMap((shape) => {
    const own = halves.filter(([here]) => keyOf(here) === shape.key);
    return anchorsOf(
      shape,
      own.map(([here, there]) => ({ port: portOf(here), towards: heights.get(keyOf(there)) ?? 0 })),
    );
  });
  const wires = picture.wires.flatMap((ends): Wire[] => {
    const [a, b] = ends.map((end) => anchors.find(({ key }) => key === `${keyOf(end)}.${portOf(end)}`));
    const pair = picture.pairs.findIndex(({ cells }) =>
      ends.every((end) => "cell" in end && end.port === 0 && cells.includes(end.cell)),
    );
    return a && b ? [{ pair, ...wireBetween(a, b) }] : [];
  });
  return { ...size, shapes, anchors, wires };
}
