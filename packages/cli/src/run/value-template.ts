/** The parts of a JSON Schema that prompts and templates look at. */
export interface Schema {
  readonly type?: unknown;
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

/**
 * A value's shape, with a gap wherever someone must decide: `{"approved":<true|false>}`. It is not JSON,
 * so that running a fix unread can never approve anything.
 */
export function valueTemplate({ type, enum: choices, properties, required }: Schema): string {
  if (choices) return `<${choices.map((value) => JSON.stringify(value)).join("|")}>`;
  if (type === "boolean") return "<true|false>";
  if (!properties) return `<${typeof type === "string" ? type : "JSON"}>`;
  const fields = Object.entries(properties).filter(([name]) => required?.includes(name));
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${valueTemplate(field)}`).join(",")}}`;
}
