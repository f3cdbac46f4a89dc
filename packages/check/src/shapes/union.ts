import { covers } from "./fits.js";
import {
  baseOf,
  basics,
  distinct,
  isNever,
  list,
  never,
  type RecordShape,
  rawUnion,
  record,
  type Shape,
  type ShapeField,
  soleValue,
  variants,
} from "./shape.js";

/** Up to this many alternatives are compared with each other, and kept apart. */
export const fewVariants = 24;
export const manyVariants = 256;

/** The shape of a value that has any one of these shapes. */
export function union(shapes: readonly Shape[]): Shape {
  if (shapes.length === 1 && shapes[0]) return shapes[0];
  const given = distinct(shapes.filter((shape) => !isNever(shape)));
  if (given.length < 2) return given[0] ?? never;
  let members: Shape[] = distinct(given.flatMap(variants));
  if (members.some(({ is }) => is === "any")) return basics.any;
  if (members.length > fewVariants) members = merged(members, (shape) => `${tagOf(shape)} ${keysOf(shape)}`);
  if (members.length > manyVariants) members = merged(members.map(withoutLiteral), keysOf);
  if (members.length > manyVariants) members = merged(members, () => "");
  if (members.length <= fewVariants) members = withoutCovered(members);
  return members.length === 1 && members[0] ? members[0] : rawUnion(members);
}

function withoutCovered(members: readonly Shape[]): Shape[] {
  let kept: Shape[] = [];
  for (const member of members) {
    if (kept.some((other) => covers(other, member))) continue;
    kept = [...kept.filter((other) => !covers(member, other)), member];
  }
  return kept;
}

const tagOf = (shape: RecordShape): string => String(soleValue(shape.fields.get("tag")?.shape));
const keysOf = (shape: RecordShape): string => JSON.stringify([...shape.fields.keys()].sort());

function withoutLiteral(shape: Shape): Shape {
  return shape.is === "literal" && shape.inferred ? baseOf(shape.value) : shape;
}

/** Makes one list of all lists, and one record of each group of inferred records. */
function merged(members: readonly Shape[], groupOf: (shape: RecordShape) => string): Shape[] {
  const groups = new Map<string, RecordShape[]>();
  const items: Shape[] = [];
  const rest: Shape[] = [];
  let max = 0;
  for (const member of members) {
    if (member.is === "list") {
      items.push(member.item);
      max = Math.max(max, member.max);
    } else if (member.is === "record" && member.inferred) {
      const key = groupOf(member);
      if (!groups.get(key)?.push(member)) groups.set(key, [member]);
    } else rest.push(member);
  }
  if (items.length > 0) rest.push(list(union(items), max));
  return distinct([...rest, ...[...groups.values()].map(mergeRecords)]);
}

/** One record for several: a field that some lack is optional. */
export function mergeRecords(records: readonly RecordShape[]): RecordShape {
  const byName = new Map<string, ShapeField[]>();
  for (const { fields } of records) {
    for (const [name, field] of fields) if (!byName.get(name)?.push(field)) byName.set(name, [field]);
  }
  const fields = [...byName].map(([name, all]): [string, ShapeField] => [
    name,
    {
      description: all.find(({ description }) => description)?.description,
      shape: union(all.map(({ shape }) => shape)),
      optional: all.length < records.length || all.some(({ optional }) => optional),
    },
  ]);
  const values = records.flatMap((each) => each.values ?? []);
  return record(fields, true, values.length > 0 ? union(values) : undefined);
}

/** What the lists among a shape's alternatives hold. */
export function itemOf(shape: Shape): Shape {
  return union(
    variants(shape).map((each) => (each.is === "list" ? each.item : each.is === "any" ? each : never)),
  );
}

/** The most items that a list of this shape can have. */
export function maxLength(shape: Shape): number {
  return variants(shape).reduce((most, each) => Math.max(most, each.is === "list" ? each.max : Infinity), 0);
}
