import { asText, fieldOf, isRecord, type Json, type JsonObject, wrongOperand } from "@ain/spec/model";

/** A bare value stands for the one argument that matters. */
export function mainArgument(input: Json, name: string): Json {
  return isRecord(input) ? (fieldOf(input, name) ?? input) : input;
}

/** Only the arguments that a flow could give, so that data cannot pass itself off as `secrets`. */
export function onlyArguments(input: Json, effect: string, names: readonly string[]): JsonObject {
  if (!isRecord(input)) throw wrongOperand(effect, "a record of arguments", input);
  return Object.fromEntries(Object.entries(input).filter(([key]) => names.includes(key)));
}

export function textFields(value: Json, argument: string): JsonObject {
  if (!isRecord(value)) throw wrongOperand(argument, "a record", value);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, asText(field)]));
}
