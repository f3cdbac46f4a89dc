import { isList, isRecord, type Json, type JsonObject } from "../values/json.js";
import { preview } from "../values/text.js";

/** An expression met a value that it cannot work on. It fails the agent. */
export class ExpressionError extends Error {}

export function wrongOperand(user: string, expected: string, found: Json | undefined): ExpressionError {
  return new ExpressionError(`\`${user}\` needs ${expected}, and got ${preview(found)}`);
}

export function asNumber(value: Json | undefined, user: string): number {
  if (typeof value !== "number") throw wrongOperand(user, "a number", value);
  return value;
}

export function asInteger(value: Json | undefined, user: string, least = Number.MIN_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least) return value;
  throw wrongOperand(user, least < 0 ? "an integer" : `an integer of ${least} or more`, value);
}

export function asString(value: Json | undefined, user: string): string {
  if (typeof value !== "string") throw wrongOperand(user, "a string", value);
  return value;
}

export function asBool(value: Json | undefined, user: string): boolean {
  if (typeof value !== "boolean") throw wrongOperand(user, "true or false", value);
  return value;
}

export function asList(value: Json | undefined, user: string): readonly Json[] {
  if (!isList(value)) throw wrongOperand(user, "a list", value);
  return value;
}

export function asRecord(value: Json | undefined, user: string): JsonObject {
  if (!isRecord(value)) throw wrongOperand(user, "a record", value);
  return value;
}

export function exact(result: number, user: string): number {
  if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) return result;
  throw new ExpressionError(`the result of \`${user}\` is past 2^53, where integers are not exact`);
}
