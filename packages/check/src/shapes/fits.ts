import {
  type BasicShape,
  baseOf,
  boundsOf,
  isAny,
  literal,
  type RecordShape,
  record,
  type Shape,
  type ShapeField,
  type Variant,
  variants,
} from "./shape.js";

/** A record is split by its tag into this many cases at most. */
const splitLimit = 64;

/** One comparison. Recursive types meet the same pair again, and it is then assumed to hold. */
class Comparison {
  private readonly known = new Map<string, boolean>();
  private readonly assumed: string[] = [];

  /** With `lossless`, `any` fits only `any`, and a record only one with the same fields. */
  constructor(private readonly lossless: boolean) {}

  holds(found: Shape, expected: Shape): boolean {
    if (found.hash === expected.hash || isAny(expected)) return true;
    if (found.is !== "named" && expected.is !== "named") return this.everyVariant(found, expected);
    const pair = `${found.hash} ${expected.hash}`;
    const known = this.known.get(pair);
    if (known !== undefined) return known;
    const mark = this.assumed.push(pair) - 1;
    this.known.set(pair, true);
    if (this.everyVariant(found, expected)) return true;
    for (const withdrawn of this.assumed.splice(mark)) this.known.delete(withdrawn);
    this.known.set(pair, false);
    return false;
  }

  private everyVariant(found: Shape, expected: Shape): boolean {
    const options = variants(expected);
    return variants(found).every((variant) => this.someOption(variant, options));
  }

  private someOption(found: Variant, options: readonly Variant[]): boolean {
    if (found.is === "any") return !this.lossless;
    if (options.some((option) => this.variantFits(found, option))) return true;
    if (options.length < 2) return false;
    const cases = found.is === "record" ? splitByTag(found, options) : finiteCases(found);
    return (
      cases.length > 1 && cases.every((each) => options.some((option) => this.variantFits(each, option)))
    );
  }

  private variantFits(found: Variant, expected: Variant): boolean {
    if (found.hash === expected.hash) return true;
    if (expected.is === "int" || expected.is === "number") return this.numberFits(found, expected);
    if (found.is === "literal") {
      return expected.is === "literal"
        ? found.value === expected.value
        : baseOf(found.value).is === expected.is;
    }
    if (found.is === "list") {
      if (expected.is !== "list" || found.max > expected.max) return false;
      return (this.lossless ? found.min : found.max) >= expected.min && this.holds(found.item, expected.item);
    }
    return found.is === "record" && expected.is === "record" && this.recordFits(found, expected);
  }

  private numberFits(found: Variant, expected: BasicShape): boolean {
    const base = found.is === "literal" ? baseOf(found.value) : found;
    if (base.is !== "int" && base.is !== expected.is) return false;
    const isUnknown = found.is !== "literal" && !("bounds" in found);
    if (!expected.bounds || (isUnknown && !this.lossless)) return true;
    const [least, greatest] = boundsOf(found);
    return least >= expected.bounds[0] && greatest <= expected.bounds[1];
  }

  private recordFits(found: RecordShape, expected: RecordShape): boolean {
    if (this.lossless && found.fields.size !== expected.fields.size) return false;
    if (this.lossless && Boolean(found.values) !== Boolean(expected.values)) return false;
    for (const [name, wanted] of expected.fields) {
      const field = found.fields.get(name) ?? (this.lossless ? undefined : unnamedField(found));
      if (!field && wanted.optional && !this.lossless) continue;
      if (!field || (field.optional && !wanted.optional) || !this.holds(field.shape, wanted.shape))
        return false;
    }
    const { values } = expected;
    if (!values) return true;
    const others = [...found.fields].filter(([name]) => !expected.fields.has(name));
    return (
      others.every(([, { shape }]) => this.holds(shape, values)) &&
      (!found.values || this.holds(found.values, values))
    );
  }
}

/** What a map has under a key that its type does not name. Where anything can be, the run will tell. */
function unnamedField({ values }: RecordShape): ShapeField | undefined {
  return values && { shape: values, optional: !isAny(values) };
}

function finiteCases(variant: Variant): Variant[] {
  return variant.is === "bool" ? [literal(true, true), literal(false, true)] : [variant];
}

/** `{ tag: "a" | "b" }` as `{ tag: "a" } | { tag: "b" }`, by a field that tells the options apart. */
function splitByTag(found: RecordShape, options: readonly Variant[]): Variant[] {
  for (const [name, field] of found.fields) {
    const cases = variants(field.shape).flatMap(finiteCases);
    const tells = options.some(
      (option) => option.is === "record" && option.fields.get(name)?.shape.is === "literal",
    );
    if (tells && cases.length > 1 && cases.length <= splitLimit) {
      return cases.map((shape) =>
        record([...found.fields, [name, { ...field, shape }]], found.inferred, found.values),
      );
    }
  }
  return [];
}

/**
 * Whether a value of one shape may go where another is declared. `any` may, since it is validated at run time. So may
 * a number with no bounds where a range is declared, and a list that can be long enough where a least length is.
 */
export function fits(found: Shape, expected: Shape): boolean {
  return found.hash === expected.hash || new Comparison(false).holds(found, expected);
}

/** Whether `wide` can stand for `narrow` in a union, with no field forgotten. */
export function covers(wide: Shape, narrow: Shape): boolean {
  return new Comparison(true).holds(narrow, wide);
}
