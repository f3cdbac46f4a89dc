import { fieldOf, isRecord, type JsonObject } from "@ain/spec/model";

/** Records are merged, so that an option such as `text: { verbosity }` leaves the answer's format in place. */
export function withOptions(body: object, options: JsonObject | undefined): object {
  if (!options) return body;
  const merged = Object.entries(options).map(([name, value]) => {
    const present = fieldOf(body as JsonObject, name);
    // A record of another `type` has other fields.
    const merges = isRecord(present) && isRecord(value) && (value.type ?? present.type) === present.type;
    return [name, merges ? withOptions(present, value) : value];
  });
  return { ...body, ...Object.fromEntries(merged) };
}
