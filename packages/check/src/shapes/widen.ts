/** Inferred shapes can grow without end, round a cycle or along a chain. Here they are kept finite. */
import { covers } from "./fits.js";
import { baseOf, basics, list, record, type Shape } from "./shape.js";
import { union } from "./union.js";

const depthLimit = 24;
const sizeLimit = 4096;

/** How often a port's shape may grow before each coarser measure is taken. */
const patience = { lengths: 2, depth: 6, everything: 32 } as const;

/** Rebuilds what was inferred, from the leaves up. Parts deeper than `maxDepth` become `any`. */
function rebuild(root: Shape, maxDepth: number, change: (shape: Shape) => Shape): Shape {
  const done = new Map<string, Shape>();
  const parts = (shape: Shape, depth: number): Shape => {
    if (shape.is === "union") return union(shape.members.map((member) => visit(member, depth)));
    if (shape.is === "list")
      return depth < 1 ? basics.any : list(visit(shape.item, depth - 1), shape.max, shape.min);
    if (shape.is !== "record" || shape.alias) return shape;
    if (depth < 1) return basics.any;
    const fields = [...shape.fields].map(
      ([name, field]) => [name, { ...field, shape: visit(field.shape, depth - 1) }] as const,
    );
    return record(fields, shape.inferred, shape.values && visit(shape.values, depth - 1));
  };
  const visit = (shape: Shape, depth: number): Shape => {
    const key = `${shape.hash} ${depth}`;
    const result = done.get(key) ?? change(parts(shape, depth));
    done.set(key, result);
    return result;
  };
  return visit(root, maxDepth);
}

/** Whatever lies deeper than `depth` becomes `any`. */
function clipped(shape: Shape, depth: number): Shape {
  return shape.depth <= depth ? shape : rebuild(shape, depth, (part) => part);
}

/** Clips a shape that doubles or deepens at every agent, well below the limit so that it is seldom done. */
export function bounded(shape: Shape): Shape {
  if (shape.depth > depthLimit) return clipped(shape, depthLimit / 2);
  return shape.size > sizeLimit ? clipped(shape, 4) : shape;
}

/** `{ n: 1 }` as `{ n: int }`: the type that its author would have declared. Tags stay. */
export function generalized(shape: Shape): Shape {
  if (shape.is === "literal") return shape.inferred ? baseOf(shape.value) : shape;
  if (shape.is === "union") return union(shape.members.map(generalized));
  if (shape.is === "list") return list(generalized(shape.item), shape.max, shape.min);
  if (shape.is !== "record" || !shape.inferred) return shape;
  const fields = [...shape.fields].map(
    ([name, field]) =>
      [name, name === "tag" ? field : { ...field, shape: generalized(field.shape) }] as const,
  );
  return record(fields, true, shape.values && generalized(shape.values));
}

/** The shape of a port on a cycle after one more turn: `before` itself once nothing new comes. */
export function widened(before: Shape, next: Shape, growths: number): Shape {
  if (covers(before, next)) return before;
  if (growths >= patience.everything) return basics.any;
  let shape = union([before, next]);
  if (growths >= patience.lengths) shape = withoutGrowingLengths(shape, before);
  if (growths >= patience.depth) shape = clipped(shape, Math.max(1, before.depth));
  return covers(before, shape) ? before : bounded(shape);
}

function withoutGrowingLengths(shape: Shape, before: Shape): Shape {
  const settled = new Set<number>();
  rebuild(before, depthLimit, (part) => {
    if (part.is === "list") settled.add(part.max);
    return part;
  });
  return rebuild(shape, depthLimit, (part) =>
    part.is === "list" && !settled.has(part.max) ? list(part.item) : part,
  );
}
