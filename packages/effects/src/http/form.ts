import { isList, isRecord, type Json, type JsonObject } from "@ain/spec/model";

const isPlain = (value: Json): boolean => !isList(value) && !isRecord(value);

function fieldsOf(name: string, value: Json): [string, string][] {
  if (value === null) return [];
  if (isPlain(value)) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, part]) => fieldsOf(`${name}[${key}]`, part));
}

/**
 * A list of plain values repeats its name, as a browser's form does. Forms have no standard for anything deeper,
 * so that takes the brackets which Rails, PHP and Express read: `items[0][price]`.
 */
export function formText(form: JsonObject): string {
  const fields = Object.entries(form).flatMap(([name, value]) =>
    isList(value) && value.every(isPlain)
      ? value.flatMap((item) => fieldsOf(name, item))
      : fieldsOf(name.replace(/\[\]$/, ""), value),
  );
  return new URLSearchParams(fields).toString();
}
