import { showPath } from "@ain/spec/model";
import { showShape } from "./convert.js";
import { fits } from "./fits.js";
import { type RecordShape, type Shape, soleValue, soleVariant, type Variant, variants } from "./shape.js";
import { generalized } from "./widen.js";

/** The innermost reason why one shape does not fit another. */
export interface Mismatch {
  readonly reason: string;
  readonly fix?: string;
}

/** Literals are named only where they are what matters. */
export function showFound(found: Shape, expected: Shape): string {
  return showShape(
    variants(expected).some((each) => each.is === "literal" || "bounds" in each) ? found : generalized(found),
  );
}

/** The alternative that a value was most likely meant to be. */
export function intended(found: Variant, expected: Shape): Variant | undefined {
  const alike = variants(expected).filter(({ is }) => is === found.is);
  if (alike.length < 2 || found.is !== "record") return alike[0];
  const tag = soleValue(found.fields.get("tag")?.shape);
  return alike.find(
    (each) => each.is === "record" && tag !== undefined && soleValue(each.fields.get("tag")?.shape) === tag,
  );
}

export function mismatch(found: Shape, expected: Shape, subject: string, depth = 0): Mismatch {
  const culprit = variants(found).find((variant) => !fits(variant, expected));
  const wanted = culprit && depth < 8 ? intended(culprit, expected) : undefined;
  if (culprit?.is === "record" && wanted?.is === "record") {
    const inField = fieldMismatch(culprit, wanted, subject, depth);
    if (inField) return inField;
  }
  if (culprit?.is === "list" && wanted?.is === "list") {
    if (!fits(culprit.item, wanted.item))
      return mismatch(culprit.item, wanted.item, `${subject}[]`, depth + 1);
    if (culprit.max < wanted.min) {
      const reason = culprit.max === 0 ? "is empty" : `has fewer than ${wanted.min} items`;
      return { reason: `\`${subject}\` ${reason}`, fix: `Give it ${wanted.min} at least.` };
    }
    return {
      reason: `\`${subject}\` can have more than ${wanted.max} items`,
      fix: `Bound the list where it is made, or cut it with \`slice(list, 0, ${wanted.max})\`.`,
    };
  }
  const verb = soleVariant(found) ? "is" : "can be";
  return {
    reason: `\`${subject}\` ${verb} \`${showFound(culprit ?? found, expected)}\`, not \`${showShape(expected)}\``,
  };
}

function fieldMismatch(
  found: RecordShape,
  wanted: RecordShape,
  subject: string,
  depth: number,
): Mismatch | undefined {
  for (const [name, { shape, optional }] of wanted.fields) {
    const field = found.fields.get(name);
    if (field && !fits(field.shape, shape))
      return mismatch(field.shape, shape, showPath(subject, [name]), depth + 1);
    if (optional || (field && !field.optional)) continue;
    return {
      reason: `\`${subject}\` ${field ? "may lack" : "lacks"} the field \`${name}\``,
      fix: `Supply \`${name}\`, or declare it as optional: \`${name}?: ${showShape(shape)}\`.`,
    };
  }
  const { values } = wanted;
  for (const [name, { shape }] of values ? found.fields : []) {
    if (values && !wanted.fields.has(name) && !fits(shape, values))
      return mismatch(shape, values, showPath(subject, [name]), depth + 1);
  }
  return undefined;
}
