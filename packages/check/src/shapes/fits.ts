import {
  baseOf,
  isAny,
  literal,
  type RecordShape,
  record,
  type Shape,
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
    if (found.is === "literal") {
      return expected.is === "literal"
        ? found.value === expected.value
        : this.variantFits(baseOf(found.value), expected);
    }
    if (found.is === "list") {
      return expected.is === "list" && found.max <= expected.max && this.holds(found.item, expected.item);
    }
    if (found.is === "record") return expected.is === "record" && this.recordFits(found, expected);
    return found.is === "int" && expected.is === "number";
  }

  private recordFits(found: RecordShape, expected: RecordShape): boolean {
    if (this.lossless && found.fields.size !== expected.fields.size) return false;
    for (const [name, wanted] of expected.fields) {
      const field = found.fields.get(name);
      if (!field && wanted.optional && !this.lossless) continue;
      if (!field || (field.optional && !wanted.optional) || !this.holds(field.shape, wanted.shape))
        return false;
    }
    return true;
  }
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
      return cases.map((shape) => record([...found.fields, [name, { ...field, shape }]], found.inferred));
    }
  }
  return [];
}

/** Whether a value of one shape may go where another is declared. `any` may: it is validated at run time. */
export function fits(found: Shape, expected: Shape): boolean {
  return found.hash === expected.hash || new Comparison(false).holds(found, expected);
}

/** Whether `wide` can stand for `narrow` in a union, with no field forgotten. */
export function covers(wide: Shape, narrow: Shape): boolean {
  return new Comparison(true).holds(narrow, wide);
}
