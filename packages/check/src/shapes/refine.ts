import { fits } from "./fits.js";
import {
  basics,
  isNever,
  isOpaque,
  literal,
  never,
  record,
  type Scalar,
  type Shape,
  type Variant,
  variants,
} from "./shape.js";
import { union } from "./union.js";

/** What is left of a shape once the value at `path` is known to equal `value`, or known not to. */
export function refine(shape: Shape, path: readonly string[], value: Scalar | null, equal: boolean): Shape {
  const before = variants(shape);
  const after = before.map((variant) =>
    path.length > 0 ? refineField(variant, path, value, equal) : refineScalar(variant, value, equal),
  );
  return after.every((variant, index) => variant === before[index]) ? shape : union(after);
}

function refineField(variant: Variant, path: readonly string[], value: Scalar | null, equal: boolean): Shape {
  if (isOpaque(variant)) return variant;
  const [name = "", ...rest] = path;
  const field = variant.is === "record" ? variant.fields.get(name) : undefined;
  if (!field && variant.is === "record" && variant.values) return variant;
  if (!field || variant.is !== "record") return equal ? never : variant;
  if (field.optional && !equal) return variant;
  const shape = refine(field.shape, rest, value, equal);
  if (isNever(shape) && !isNever(field.shape)) return never;
  if (shape === field.shape && !field.optional) return variant;
  return record(
    [...variant.fields, [name, { ...field, shape, optional: false }]],
    variant.inferred,
    variant.values,
  );
}

function refineScalar(variant: Variant, value: Scalar | null, equal: boolean): Shape {
  if (variant.is === "any") return variant;
  if (variant.is === "null") return (value === null) === equal ? variant : never;
  if (variant.is === "literal") return (variant.value === value) === equal ? variant : never;
  if (!equal) return variant.is === "bool" && typeof value === "boolean" ? literal(!value, true) : variant;
  const exact = value === null ? basics.null : literal(value, true);
  return fits(exact, variant) ? exact : never;
}
