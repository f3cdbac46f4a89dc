/** Anthropic takes only ASCII letters, digits, `_`, `.` and `-` in the names of a tool's arguments. */
import { hashText, isList, isRecord, type Json, type JsonObject, type JsonSchema } from "@ain/spec/model";
import { asSchema, propertiesOf } from "../../json-schema.js";
import type { Traits } from "./traits.js";

export const hasPlainArguments = ({ schemaRules }: Traits): boolean => schemaRules === "anthropic";

const isPlain = (name: string): boolean => /^[\w.-]{1,64}$/.test(name);

const sentName = (name: string): string =>
  isPlain(name)
    ? name
    : `${name.replace(/[^\w.-]/g, "").slice(0, 56)}_${(hashText(name) >>> 0).toString(36)}`;

const renamed = (record: JsonObject, rename: (name: string) => string): JsonObject =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [rename(name), value]));

export const sentArguments = (input: JsonObject): JsonObject => renamed(input, sentName);

/** The model is told each real name, as that may be all it has to go by. */
export function withPlainArguments(schema: JsonSchema): JsonSchema {
  const fields = Object.entries(propertiesOf(schema));
  if (fields.every(([name]) => isPlain(name))) return schema;
  const titled = fields.map(([name, field]) => [
    sentName(name),
    isPlain(name) ? field : { ...asSchema(field), title: name },
  ]);
  const required = isList(schema.required) ? schema.required.map((name) => sentName(String(name))) : [];
  return { ...schema, properties: Object.fromEntries(titled), required };
}

/** `schema` is the one that `withPlainArguments` gave. */
export function ownArguments(input: Json, schema: JsonSchema): Json {
  if (!isRecord(input)) return input;
  return renamed(input, (name) => {
    const { title } = asSchema(propertiesOf(schema)[name]);
    return typeof title === "string" && sentName(title) === name ? title : name;
  });
}
