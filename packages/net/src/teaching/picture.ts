import type { Pair } from "../machine/build.js";
import type { Heap } from "../machine/heap.js";
import type { FreePort } from "../machine/print.js";
import { INTEGER, itemAt, type NetProgram, pairKey, WIRE } from "../program/program.js";

/** A net as data to draw. A cell keeps its id for as long as it lives, and no id is used twice. */
export interface Picture {
  readonly cells: readonly PictureCell[];
  readonly wires: readonly (readonly [PictureEnd, PictureEnd])[];
  /** The wires that join two principal ports, oldest first. */
  readonly pairs: readonly ActivePair[];
  /** The names of the free ports. */
  readonly free: readonly string[];
}

export interface PictureCell {
  readonly id: number;
  /** For an integer, its digits. */
  readonly name: string;
  /** Present if the cell is an integer. */
  readonly value?: number;
  /** The auxiliary ports. One that is declared `int` has a value, and no wire. */
  readonly ports: readonly { readonly name: string; readonly value?: number }[];
}

/** Port 0 is the principal one, and port `n` is `ports[n - 1]`. */
export type PictureEnd = { readonly cell: number; readonly port: number } | { readonly free: string };

export interface ActivePair {
  readonly cells: readonly [number, number];
  /** The line of the rule that it would fire. */
  readonly rule: number | "built_in" | "missing";
}

export interface Scene {
  readonly program: NetProgram;
  readonly heap: Heap;
  /** Of every live cell and integer, by address. */
  readonly ids: ReadonlyMap<number, number>;
  readonly ports: readonly FreePort[];
  readonly pairs: readonly Pair[];
}

export function pictureOf(scene: Scene): Picture {
  const { program, heap, ids } = scene;
  const idOf = (node: number): number => ids.get(node) ?? 0;
  const cells = new Map([...ids].map(([node, id]) => [node, cellOf(scene, node, id)]));
  const held: [PictureEnd, number][] = scene.ports.map(({ name, wire }) => [{ free: name }, wire]);
  for (const [node, { id, ports }] of cells) {
    for (const [index, port] of ports.entries()) {
      if (port.value === undefined) held.push([{ cell: id, port: index + 1 }, heap.port(node, index)]);
      else cells.delete(heap.port(node, index));
    }
  }
  const principal = (node: number): PictureEnd => ({ cell: idOf(node), port: 0 });
  const wires = scene.pairs.map(([a, b]) => [principal(a), principal(b)] as const);
  const firstEnds = new Map<number, PictureEnd>();
  for (const [end, term] of held) {
    const target = heap.follow(term);
    const other = heap.kindOf(target) === WIRE ? firstEnds.get(target) : principal(target);
    if (other) wires.push([other, end]);
    else firstEnds.set(target, end);
  }
  const pairs = scene.pairs.map(([a, b]): ActivePair => {
    const rule = program.rules.get(pairKey(heap.kindOf(a), heap.kindOf(b)));
    return { cells: [idOf(a), idOf(b)], rule: rule ? (rule.line ?? "built_in") : "missing" };
  });
  return { cells: [...cells.values()], wires, pairs, free: scene.ports.map((port) => port.name) };
}

function cellOf({ program, heap }: Scene, node: number, id: number): PictureCell {
  const kind = heap.kindOf(node);
  if (kind === INTEGER) return { id, name: `${heap.valueOf(node)}`, value: heap.valueOf(node), ports: [] };
  const { name, ports } = itemAt(program.kinds, kind);
  return {
    id,
    name,
    ports: ports.map((port, index) =>
      port.integer ? { name: port.name, value: heap.valueOf(heap.port(node, index)) } : { name: port.name },
    ),
  };
}
