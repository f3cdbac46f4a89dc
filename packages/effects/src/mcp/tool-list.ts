/** A server's tools, read one by one so that an odd tool costs only itself. */
import {
  isList,
  isRecord,
  type Json,
  type JsonObject,
  type JsonSchema,
  seal,
  type ToolSpec,
} from "@ain/spec/model";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { asSchema } from "../json-schema.js";
import { tryParse } from "../response-body.js";

export interface Tool {
  readonly spec: ToolSpec;
  /** The server says that it changes nothing. */
  readonly readOnly: boolean;
}

export type Tools = ReadonlyMap<string, Tool>;

const mostPages = 1000;
const bound = /^(exclusiveM|m)(in|ax)(imum|Length|Items|Properties)$/;

/** A bound past 2^53, such as that of an int64, has been read as text, and bounds no number that a flow can hold. */
function withoutHugeBounds(schema: Json): Json {
  if (isList(schema)) return schema.map(withoutHugeBounds);
  if (!isRecord(schema)) return schema;
  const kept = Object.entries(schema).filter(
    ([name, value]) => typeof value !== "string" || !bound.test(name),
  );
  return Object.fromEntries(kept.map(([name, value]) => [name, withoutHugeBounds(value)]));
}

/** Arguments are always a record. Servers leave `type` out, give the schema as text, or write `null` for "none". */
function inputSchemaOf(given: Json | undefined): JsonSchema {
  const schema = asSchema(typeof given === "string" ? tryParse(given) : given);
  const { properties, required } = schema;
  const isSound = ([name]: [string, Json]): boolean =>
    name === "properties" ? isRecord(properties) : name !== "required" || isList(required);
  return asSchema(
    withoutHugeBounds({ ...Object.fromEntries(Object.entries(schema).filter(isSound)), type: "object" }),
  );
}

function toolOf({ name, description, inputSchema, annotations }: JsonObject): Tool[] {
  if (typeof name !== "string" || name === "") return [];
  try {
    const spec = {
      name,
      ...(typeof description === "string" && { description }),
      input: inputSchemaOf(inputSchema),
    };
    const readOnly = isRecord(annotations) && annotations.readOnlyHint === true;
    return [{ spec: seal(spec, name) as unknown as ToolSpec, readOnly }];
  } catch {
    // It is too deep or too large for a journal.
    return [];
  }
}

export async function listTools(client: Client): Promise<Tools> {
  const tools = new Map<string, Tool>();
  let cursor: string | undefined;
  for (let pages = 0; pages < mostPages; pages++) {
    const page = (await client.request(
      { method: "tools/list", params: { cursor } },
      ResultSchema,
    )) as JsonObject;
    const listed = isList(page.tools) ? page.tools.filter(isRecord) : [];
    for (const tool of listed.flatMap(toolOf)) tools.set(tool.spec.name, tool);
    if (!page.nextCursor) return tools;
    cursor = page.nextCursor as string;
  }
  throw new Error(`its list of tools has more than ${mostPages} pages`);
}
