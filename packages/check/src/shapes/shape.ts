/** A shape is a type as the checker holds it: names resolved, and measured so that comparing is cheap. */

export type Scalar = string | number | boolean;

export type Bounds = readonly [least: number, greatest: number];

export interface ShapeField {
  readonly shape: Shape;
  readonly optional?: boolean;
  readonly description?: string;
}

interface Measured {
  /** Equal for shapes that are written alike. */
  readonly hash: number;
  readonly depth: number;
  /** Its parts, counting a shared one each time it occurs. */
  readonly size: number;
  /** The name it was declared under, for messages. */
  readonly alias?: string;
}

export interface BasicShape extends Measured {
  readonly is: "any" | "string" | "number" | "int" | "bool" | "null";
  /** Of a number, where a type declares them. */
  readonly bounds?: Bounds;
}

/** `inferred` marks what was read off a value, where nobody declared a type. */
export interface LiteralShape extends Measured {
  readonly is: "literal";
  readonly value: Scalar;
  readonly inferred: boolean;
}

export interface ListShape extends Measured {
  readonly is: "list";
  readonly item: Shape;
  /** What a type declares. A list whose `min` is 0 may still have been made with items. */
  readonly min: number;
  readonly max: number;
}

export interface RecordShape extends Measured {
  readonly is: "record";
  readonly fields: ReadonlyMap<string, ShapeField>;
  /** Of every other field, in a map. */
  readonly values?: Shape;
  readonly inferred: boolean;
}

export interface UnionShape extends Measured {
  readonly is: "union";
  readonly members: readonly Shape[];
}

export interface NamedShape extends Measured {
  readonly is: "named";
  readonly name: string;
  /** Set once every name exists, so that types can refer to each other. */
  target: Shape;
}

export type Variant = BasicShape | LiteralShape | ListShape | RecordShape;
export type Shape = Variant | UnionShape | NamedShape;

function hashOf(parts: readonly (string | number)[]): number {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  const add = (word: number): void => {
    high = Math.imul(high ^ word, 2654435761);
    high ^= high >>> 15;
    low = Math.imul(low ^ word, 1597334677);
    low ^= low >>> 13;
  };
  for (const part of parts) {
    if (typeof part === "number") add(part >>> 0);
    else for (let index = 0; index < part.length; index++) add(part.charCodeAt(index));
    add(typeof part === "number" ? part / 2 ** 32 : -1);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

const basic = (is: BasicShape["is"]): BasicShape => ({ is, hash: hashOf([is]), depth: 0, size: 1 });

export const basics = {
  any: basic("any"),
  string: basic("string"),
  number: basic("number"),
  int: basic("int"),
  bool: basic("bool"),
  null: basic("null"),
} as const;

/** No value has it. It is also the shape of a faulty expression, which therefore raises no second error. */
export const never: Shape = rawUnion([]);

export function isNever(shape: Shape): boolean {
  return shape.hash === never.hash;
}

export function literal(value: Scalar, inferred: boolean): LiteralShape {
  const hash = hashOf([typeof value, String(value), Number(inferred)]);
  return { is: "literal", value, inferred, hash, depth: 0, size: 1 };
}

export function range(is: "int" | "number", least = -Infinity, greatest = Infinity): BasicShape {
  return { ...basic(is), bounds: [least, greatest], hash: hashOf([is, String(least), String(greatest)]) };
}

export function list(item: Shape, max = Infinity, min = 0): ListShape {
  const hash = hashOf(["list", item.hash, String(max), min]);
  return { is: "list", item, min, max, hash, depth: item.depth + 1, size: item.size + 1 };
}

export function record(
  entries: Iterable<readonly [string, ShapeField]>,
  inferred: boolean,
  values?: Shape,
): RecordShape {
  const fields = new Map(entries);
  const parts: (string | number)[] = ["record", Number(inferred), values?.hash ?? 0];
  let depth = values?.depth ?? 0;
  let size = 1 + (values?.size ?? 0);
  for (const [name, { shape, optional }] of fields) {
    parts.push(name, shape.hash, optional ? 1 : 0);
    depth = Math.max(depth, shape.depth);
    size += shape.size;
  }
  return { is: "record", fields, values, inferred, hash: hashOf(parts), depth: depth + 1, size };
}

/** A union just as given. `union` is the one that simplifies. */
export function rawUnion(members: readonly Shape[]): UnionShape {
  return {
    is: "union",
    members,
    hash: hashOf(["union", ...members.map(({ hash }) => hash).sort((a, b) => a - b)]),
    depth: members.reduce((deepest, { depth }) => Math.max(deepest, depth), 0),
    size: members.reduce((total, { size }) => total + size, 1),
  };
}

export function named(name: string): NamedShape {
  return { is: "named", name, target: basics.any, hash: hashOf(["named", name]), depth: 0, size: 1 };
}

export function distinct<S extends Shape>(shapes: Iterable<S>): S[] {
  const byHash = new Map<number, S>();
  for (const shape of shapes) if (!byHash.has(shape.hash)) byHash.set(shape.hash, shape);
  return [...byHash.values()];
}

const flattened = new WeakMap<Shape, readonly Variant[]>();

/** The alternatives of a shape, with names and nested unions opened. */
export function variants(shape: Shape): readonly Variant[] {
  if (shape.is !== "union" && shape.is !== "named") return [shape];
  let found = flattened.get(shape);
  if (!found) {
    found = shape.is === "named" ? variants(shape.target) : distinct(shape.members.flatMap(variants));
    if (found.some(({ is }) => is === "any")) found = [basics.any];
    flattened.set(shape, found);
  }
  return found;
}

export function isAny(shape: Shape): boolean {
  return variants(shape)[0]?.is === "any";
}

/** Nothing is known of its fields. `{}` says only that a value is a record. */
export function isOpaque(variant: Variant): boolean {
  if (variant.is !== "record") return variant.is === "any";
  return !variant.inferred && variant.fields.size === 0 && !variant.values;
}

/** The one alternative of a shape, if it has just one. */
export function soleVariant(shape: Shape): Variant | undefined {
  const all = variants(shape);
  return all.length === 1 ? all[0] : undefined;
}

/** The value of a shape that has just one. */
export function soleValue(shape: Shape | undefined): Scalar | null | undefined {
  const variant = shape && soleVariant(shape);
  if (variant?.is === "null") return null;
  return variant?.is === "literal" ? variant.value : undefined;
}

export function baseOf(value: Scalar): BasicShape {
  if (typeof value === "number") return Number.isInteger(value) ? basics.int : basics.number;
  return typeof value === "string" ? basics.string : basics.bool;
}

/** The least and the greatest number that a shape can be. */
export function boundsOf(shape: Shape): Bounds {
  const all = variants(shape).map((variant): Bounds => {
    if (variant.is === "literal" && typeof variant.value === "number") return [variant.value, variant.value];
    return ("bounds" in variant && variant.bounds) || [-Infinity, Infinity];
  });
  return all.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])], all[0] ?? [0, 0]);
}
