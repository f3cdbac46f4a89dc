/** One reading of the schemas that a tool may have: a Standard Schema, or the AI SDK's `jsonSchema` and `zodSchema`. */
import { type Json, type JsonSchema, showPath } from "@ain/spec/model";
import { messageOf } from "../failure.js";

export type Parsed = { readonly value: unknown } | { readonly problem: string };

export interface ToolSchema {
  /** What it accepts. Undefined if its library cannot say, as Zod 3 cannot. */
  readonly json: JsonSchema | undefined;
  parse(value: Json): Promise<Parsed>;
}

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}

/** https://standardschema.dev */
interface Standard {
  validate(value: unknown): Awaitable<{ value?: unknown; issues?: readonly Issue[] }>;
  readonly jsonSchema?: { input(options: { target: string }): unknown };
}

interface SdkSchema {
  readonly jsonSchema: Awaitable<unknown>;
  readonly validate?: (value: unknown) => Awaitable<{ success: boolean; value?: unknown; error?: unknown }>;
}

type Awaitable<T> = T | PromiseLike<T>;

const MOST_ISSUES = 10;

const plain = (schema: unknown): JsonSchema => JSON.parse(JSON.stringify(schema));

function describe({ message, path = [] }: Issue): string {
  const keys = path.map((step) => (typeof step === "object" ? step.key : step));
  return `${showPath(
    "input",
    keys.map((key) => (typeof key === "number" ? key : String(key))),
  )}: ${message}`;
}

function jsonOf({ jsonSchema }: Standard): JsonSchema | undefined {
  try {
    return jsonSchema && plain(jsonSchema.input({ target: "draft-07" }));
  } catch {
    // It holds something that JSON Schema cannot state, and still validates.
    return undefined;
  }
}

function fromStandard(standard: Standard): ToolSchema {
  return {
    json: jsonOf(standard),
    async parse(given) {
      const { value, issues } = await standard.validate(structuredClone(given));
      return issues ? { problem: issues.slice(0, MOST_ISSUES).map(describe).join("; ") } : { value };
    },
  };
}

async function fromSdk({ jsonSchema, validate }: SdkSchema): Promise<ToolSchema> {
  const json = plain(await jsonSchema);
  return {
    json,
    async parse(given) {
      const copy = structuredClone(given);
      if (validate) {
        const { success, value, error } = await validate(copy);
        return success ? { value } : { problem: messageOf(error) };
      }
      const problem = (await import("../mcp/arguments.js")).problemWith(given, json);
      return problem === undefined ? { value: copy } : { problem };
    },
  };
}

/** Undefined for what is no schema. */
export async function readSchema(given: unknown): Promise<ToolSchema | undefined> {
  const schema = Object(given);
  if ("~standard" in schema) return fromStandard(schema["~standard"]);
  // The SDK also takes a function that makes the schema.
  if (typeof given === "function") return readSchema(given());
  return "jsonSchema" in schema ? fromSdk(schema) : undefined;
}
