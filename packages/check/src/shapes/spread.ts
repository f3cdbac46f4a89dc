import { basics, isOpaque, record, type Shape, type ShapeField, type Variant, variants } from "./shape.js";
import { union } from "./union.js";

function partsOf(variant: Variant): { fields: ReadonlyMap<string, ShapeField>; values?: Shape } {
  return variant.is === "record" && !isOpaque(variant) ? variant : { fields: new Map(), values: basics.any };
}

function overlaid(under: Variant, over: Variant): Shape {
  const [first, second] = [partsOf(under), partsOf(over)];
  const fields = new Map(first.fields);
  for (const [name, field] of second.values ? fields : []) {
    fields.set(name, { ...field, shape: union([field.shape, second.values ?? field.shape]) });
  }
  for (const [name, field] of second.fields) {
    const earlier = first.fields.get(name) ?? (first.values && { shape: first.values, optional: true });
    const shape = field.optional && earlier ? union([earlier.shape, field.shape]) : field.shape;
    fields.set(name, { ...field, shape, optional: field.optional && (!earlier || earlier.optional) });
  }
  const values = [first.values ?? [], second.values ?? []].flat();
  return record(fields, true, values.length > 0 ? union(values) : undefined);
}

/** The shape of `{ ...under, ...over }`. */
export function spread(under: Shape, over: Shape): Shape {
  return union(variants(under).flatMap((first) => variants(over).map((second) => overlaid(first, second))));
}
