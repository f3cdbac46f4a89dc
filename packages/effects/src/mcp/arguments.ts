/** A tool's arguments, checked against its schema. Nothing is added, dropped or coerced. */
import {
  fieldOf,
  isList,
  isRecord,
  type Json,
  type JsonSchema,
  pointerKeys,
  type ToolSpec,
} from "@ain/spec/model";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { refusal } from "../failure.js";

/** By the schema's text, so that a server that starts again needs none compiled. */
const validators = new Map<string, ValidateFunction | undefined>();
const mostValidators = 1000;
const mostProblems = 10;

/** MCP's default draft is 2020-12, in which `format` only describes. */
function compile({ $schema, $async: _, ...schema }: JsonSchema): ValidateFunction | undefined {
  const draft = String($schema);
  const Validator = /draft-0/.test(draft) ? Ajv : /2019-09/.test(draft) ? Ajv2019 : Ajv2020;
  const lenient = { strict: false, meta: false, validateSchema: false, validateFormats: false } as const;
  try {
    return new Validator({ ...lenient, allErrors: true, verbose: true, logger: false }).compile(schema);
  } catch {
    // A schema that cannot be compiled leaves the checking to its server.
    return undefined;
  }
}

function problemsWith(input: unknown, schema: JsonSchema): ErrorObject[] {
  const key = JSON.stringify(schema);
  if (validators.size >= mostValidators) validators.clear();
  if (!validators.has(key)) validators.set(key, compile(schema));
  const validate = validators.get(key);
  try {
    return validate?.(input) === false ? (validate.errors ?? []) : [];
  } catch {
    // The schema refers to itself without end.
    return [];
  }
}

/** An integer past 2^53 can only be held as its digits, which is also how results give it. */
function isHugeInteger({ keyword, params, data }: ErrorObject): boolean {
  const isDigits =
    typeof data === "string" && /^-?[1-9]\d*$/.test(data) && !Number.isSafeInteger(Number(data));
  return isDigits && keyword === "type" && /integer|number/.test(String(params.type));
}

function convertAt(
  holder: unknown,
  [step, ...rest]: string[],
  convert: (digits: string) => unknown,
): unknown {
  if (step === undefined) return convert(String(holder));
  const parts = holder as Json;
  if (isList(parts))
    return (parts as unknown[]).with(Number(step), convertAt(parts[Number(step)], rest, convert));
  return isRecord(parts) ? { ...parts, [step]: convertAt(fieldOf(parts, step), rest, convert) } : holder;
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail =
    params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue;
  return `input${instancePath} ${message}${detail === undefined ? "" : `: ${JSON.stringify(detail)}`}`;
}

export function problemWith(input: unknown, schema: JsonSchema): string | undefined {
  const problems = [...new Set(problemsWith(input, schema).map(describe))];
  return problems.length > 0 ? problems.slice(0, mostProblems).join("; ") : undefined;
}

export function checkedArguments(input: Json, { name, input: schema }: ToolSpec): Record<string, unknown> {
  const invalid = (problem: string): Error =>
    refusal(
      "effect_failed",
      `the input of the tool \`${name}\` is not valid: ${problem}`,
      "Correct the input.",
    );
  if (!isRecord(input)) throw invalid("it is not a record");
  const found = problemsWith(input, schema);
  if (found.length === 0) return input;
  const huge = [...new Set(found.filter(isHugeInteger).map(({ instancePath }) => instancePath))];
  const withHuge = (convert: (digits: string) => unknown): unknown =>
    huge.reduce<unknown>((value, path) => convertAt(value, pointerKeys(path), convert), input);
  const problem = problemWith(withHuge(Number), schema);
  if (problem !== undefined) throw invalid(problem);
  return withHuge(BigInt) as Record<string, unknown>;
}
