/** The shapes of written values. These can be megabytes long, so a long list is read by columns. */
import { fieldOf, isList, isRecord, type Json, type JsonObject } from "@ain/spec/model";
import { fits } from "./fits.js";
import {
  baseOf,
  basics,
  list,
  literal,
  record,
  type Scalar,
  type Shape,
  type ShapeField,
  variants,
} from "./shape.js";
import { fewVariants, manyVariants, union } from "./union.js";

export function shapeOfValue(value: Json): Shape {
  if (value === null) return basics.null;
  if (typeof value !== "object") return literal(value, true);
  if (isList(value)) return list(shapeOfAll(value), value.length);
  return record(
    Object.entries(value).map(([name, held]) => [name, { shape: shapeOfValue(held) }]),
    true,
  );
}

function shapeOfAll(values: readonly Json[]): Shape {
  if (values.length <= fewVariants) return union(values.map(shapeOfValue));
  const scalars = new Set<Scalar>();
  const bases = new Set<Shape>();
  const byTag = new Map<Json | undefined, JsonObject[]>();
  for (const value of values) {
    if (isRecord(value)) {
      const tag = byTag.has(value.tag) || byTag.size < manyVariants ? value.tag : undefined;
      if (!byTag.get(tag)?.push(value)) byTag.set(tag, [value]);
    } else if (typeof value !== "object") {
      bases.add(baseOf(value));
      if (scalars.size <= manyVariants) scalars.add(value);
    }
  }
  const shapes = scalars.size > manyVariants ? [...bases] : [...scalars].map(shapeOfValue);
  const lists = values.filter(isList);
  if (lists.length > 0)
    shapes.push(
      list(
        shapeOfAll(lists.flat()),
        lists.reduce((most, { length }) => Math.max(most, length), 0),
      ),
    );
  if (values.includes(null)) shapes.push(basics.null);
  return union([...shapes, ...[...byTag.values()].map(shapeOfRows)]);
}

function shapeOfRows(rows: readonly JsonObject[]): Shape {
  const columns = new Map<string, Json[]>();
  for (const row of rows) {
    for (const [name, held] of Object.entries(row))
      if (!columns.get(name)?.push(held)) columns.set(name, [held]);
  }
  const fieldFor = (column: readonly Json[]): ShapeField => ({
    shape: shapeOfAll(column),
    optional: column.length < rows.length,
  });
  return record(
    [...columns].map(([name, column]) => [name, fieldFor(column)]),
    true,
  );
}

/** The exact test, for when a long list's shape is too coarse to tell. */
export function valueFits(value: Json, expected: Shape): boolean {
  if (typeof value !== "object" || value === null) return fits(shapeOfValue(value), expected);
  return variants(expected).some((variant) => {
    if (variant.is === "list")
      return (
        isList(value) &&
        value.length >= variant.min &&
        value.length <= variant.max &&
        value.every((item) => valueFits(item, variant.item))
      );
    if (variant.is !== "record" || isList(value)) return variant.is === "any";
    const { fields, values } = variant;
    if (values && !Object.entries(value).every(([name, held]) => fields.has(name) || valueFits(held, values)))
      return false;
    return [...fields].every(([name, { shape, optional = false }]) => {
      const held = fieldOf(value, name);
      return held === undefined ? optional : valueFits(held, shape);
    });
  });
}
