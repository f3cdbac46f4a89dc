/**
 * Providers enforce only strict schemas: a record at the root, every field required, and no other fields.
 * So any other root is wrapped in `{ value }`, an optional field may be null, and the answer is turned back.
 */
import { fieldOf, isList, isRecord, type Json, type JsonObject, type JsonSchema } from "@ain/spec/model";
import { alternativesOf, asSchema, isRequired, propertiesOf, referenced } from "../json-schema.js";

const deepest = 10;
const mostParts = 5000;

const mapFields = (record: JsonObject, change: (value: Json, name: string) => Json): JsonObject =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

const isWrapped = (root: JsonSchema): boolean => root.type !== "object";

/** The schemas that a value may fit directly, with references and unions opened. */
function shapesOf(schema: JsonSchema, root: JsonSchema, seen = new Set<string>()): JsonSchema[] {
  if (typeof schema.$ref !== "string") {
    return alternativesOf(schema)?.flatMap((alternative) => shapesOf(alternative, root, seen)) ?? [schema];
  }
  return seen.has(schema.$ref) ? [] : shapesOf(referenced(schema.$ref, root), root, seen.add(schema.$ref));
}

const takesNull = (schema: JsonSchema, root: JsonSchema): boolean =>
  shapesOf(schema, root).some(({ type }) => type === "null" || type === undefined);

/** `any` has no strict form, and not every provider takes recursion or deep nesting. */
export function hasStrictForm(root: JsonSchema): boolean {
  let parts = 0;
  const fits = (schema: JsonSchema, depth: number): boolean =>
    shapesOf(schema, root).every((shape) => {
      if (shape.type === undefined || depth > deepest || ++parts > mostParts) return false;
      if (shape.type === "array") return fits(asSchema(shape.items), depth + 1);
      return Object.values(propertiesOf(shape)).every((property) => fits(asSchema(property), depth + 1));
    });
  return fits(root, isWrapped(root) ? 2 : 1);
}

/** References are written out, as a strict `$ref` may not have a description beside it. */
function strictPart(schema: JsonSchema, root: JsonSchema): JsonSchema {
  const shapes = shapesOf(schema, root).map((shape) => strictShape(shape, root));
  const [only] = shapes;
  const { description } = schema;
  return {
    ...(only && shapes.length === 1 ? only : { anyOf: shapes }),
    ...(description !== undefined && { description }),
  };
}

function strictShape({ $defs: _, ...shape }: JsonSchema, root: JsonSchema): JsonSchema {
  if (shape.type === "array") return { ...shape, items: strictPart(asSchema(shape.items), root) };
  if (shape.type !== "object") return shape;
  const properties = mapFields(propertiesOf(shape), (property, name) => {
    const { description, ...own } = asSchema(property);
    if (isRequired(shape, name) || takesNull(own, root)) return strictPart(asSchema(property), root);
    return strictPart(
      { anyOf: [own, { type: "null" }], ...(description !== undefined && { description }) },
      root,
    );
  });
  return { ...shape, properties, required: Object.keys(properties), additionalProperties: false };
}

export function strictSchema(root: JsonSchema): JsonSchema {
  return strictPart(
    isWrapped(root) ? { type: "object", properties: { value: root }, required: ["value"] } : root,
    root,
  );
}

/** Of the records in a union, the one whose tags and field names agree best with the value. */
function likeliestRecord(value: JsonObject, shapes: readonly JsonSchema[]): JsonSchema | undefined {
  const tagged = shapes.filter(
    (shape) =>
      shape.type === "object" &&
      Object.entries(propertiesOf(shape)).every(([name, property]) => {
        const [tag, field] = [asSchema(property).const, fieldOf(value, name)];
        return !isRequired(shape, name) || (field !== undefined && (tag === undefined || tag === field));
      }),
  );
  const names = Object.keys(value);
  return tagged.find((shape) => names.every((name) => Object.hasOwn(propertiesOf(shape), name))) ?? tagged[0];
}

function withoutPlaceholders(value: Json, schema: JsonSchema, root: JsonSchema): Json {
  if (typeof value !== "object" || value === null) return value;
  const shapes = shapesOf(schema, root);
  if (isList(value)) {
    const items = {
      anyOf: shapes.filter(({ type }) => type === "array").map((shape) => asSchema(shape.items)),
    };
    return value.map((item) => withoutPlaceholders(item, items, root));
  }
  const shape = likeliestRecord(value, shapes);
  if (!shape) return value;
  const schemaOf = (name: string): JsonSchema => asSchema(fieldOf(propertiesOf(shape), name));
  const kept = Object.entries(value).filter(
    ([name, field]) => field !== null || isRequired(shape, name) || takesNull(schemaOf(name), root),
  );
  return mapFields(Object.fromEntries(kept), (field, name) =>
    withoutPlaceholders(field, schemaOf(name), root),
  );
}

/** An answer to `strictSchema(root)` as a value of `root`. Some servers ignore the schema and do not wrap. */
export function fromStrict(answer: Json, root: JsonSchema): Json {
  const wrapped = isWrapped(root) && isRecord(answer) && Object.keys(answer).length === 1;
  const inner = wrapped ? fieldOf(answer, "value") : undefined;
  return withoutPlaceholders(inner === undefined ? answer : inner, root, root);
}
