/** Between types as a spec has them and the checker's shapes. */

import type { Field, Type } from "@ain/spec/model";
import { fieldOf, showType } from "@ain/spec/model";
import {
  basics,
  isNever,
  list,
  literal,
  range,
  rawUnion,
  record,
  type Shape,
  type ShapeField,
} from "./shape.js";

export function shapeOfType(type: Type, lookUp?: (name: string) => Shape | undefined): Shape {
  if (typeof type === "string") return lookUp?.(type) ?? fieldOf<Shape>(basics, type) ?? basics.any;
  if ("literal" in type) return literal(type.literal, false);
  if ("range" in type) return range(type.range, type.min, type.max);
  if ("list" in type) return list(shapeOfType(type.list, lookUp), type.max, type.min);
  if ("union" in type) return rawUnion(type.union.map((member) => shapeOfType(member, lookUp)));
  const fields = type.fields.map(({ name, type: held, optional, description }): [string, ShapeField] => [
    name,
    { shape: shapeOfType(held, lookUp), optional, description },
  ]);
  return record(fields, false, type.values === undefined ? undefined : shapeOfType(type.values, lookUp));
}

export function fieldOfShape(name: string, { shape, optional, description }: ShapeField): Field {
  return {
    name,
    type: typeOfShape(shape),
    ...(optional && { optional }),
    ...(description && { description }),
  };
}

/** The language cannot write the type of no value, so that one is given as `any`. */
export function typeOfShape(shape: Shape): Type {
  if (shape.alias) return shape.alias;
  switch (shape.is) {
    case "named":
      return shape.name;
    case "literal":
      return { literal: shape.value };
    case "list":
      return {
        list: typeOfShape(shape.item),
        ...(shape.min > 0 && { min: shape.min }),
        ...(shape.max < Infinity && { max: shape.max }),
      };
    case "record":
      return {
        fields: [...shape.fields].map(([name, field]) => fieldOfShape(name, field)),
        ...(shape.values && { values: typeOfShape(shape.values) }),
      };
    case "union":
      return isNever(shape) ? "any" : { union: shape.members.map(typeOfShape) };
    case "int":
    case "number": {
      if (!shape.bounds) return shape.is;
      const [min, max] = shape.bounds;
      return { range: shape.is, ...(min > -Infinity && { min }), ...(max < Infinity && { max }) };
    }
    default:
      return shape.is;
  }
}

const shownLength = 200;

export function showShape(shape: Shape): string {
  const text = showType(typeOfShape(shape));
  return text.length > shownLength ? `${text.slice(0, shownLength).toWellFormed()}...` : text;
}
