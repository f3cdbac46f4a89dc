import { isRecord, type Json, type McpRequest, nearest } from "@ain/spec/model";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import type { JsonSchemaType, JsonSchemaValidator } from "@modelcontextprotocol/sdk/validation";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { Failure, neverConnected, refusal } from "../failure.js";
import { isTransientStatus } from "../providers/retry-after.js";
import { type Connection, explain, httpStatusOf } from "./connection.js";

const validators = new WeakMap<object, JsonSchemaValidator<unknown> | undefined>();

function compile(schema: object): JsonSchemaValidator<unknown> | undefined {
  try {
    return new AjvJsonSchemaValidator().getValidator(schema as JsonSchemaType);
  } catch {
    // A schema that cannot be compiled leaves the checking to its server.
    return undefined;
  }
}

function problemWith(value: unknown, schema: object): string | undefined {
  if (!validators.has(schema)) validators.set(schema, compile(schema));
  return validators.get(schema)?.(value).errorMessage;
}

function toolNamed(name: string, { tools }: Connection): Tool {
  const tool = tools.get(name);
  if (tool) return tool;
  const likely = nearest(name, tools.keys());
  const fix = likely ? `Did you mean \`${likely}\`?` : `Use one of: ${[...tools.keys()].join(", ")}.`;
  throw refusal("effect_failed", `the MCP server has no tool named \`${name}\``, fix);
}

function textOf({ content }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return part.uri;
    if (part.type !== "resource") return `[${part.mimeType}, left out]`;
    return "text" in part.resource ? part.resource.text : part.resource.uri;
  });
  return parts.join("\n");
}

function resultValue(result: CallToolResult, { name, outputSchema }: Tool): Json {
  const { isError, structuredContent } = result;
  const failure = (problem: string): Failure =>
    new Failure("effect_failed", `the tool \`${name}\` ${problem}`, { delivery: "answered" });
  if (isError)
    throw failure(`failed: ${textOf(result) || JSON.stringify(structuredContent ?? "no reason given")}`);
  const problem = outputSchema && problemWith(structuredContent, outputSchema);
  if (problem) throw failure(`broke its own output schema: ${problem}`);
  return (structuredContent as Json | undefined) ?? textOf(result);
}

function callFailure(error: unknown, name: string, { transport }: Connection): Failure {
  const failure = (delivery: "none" | "answered" | "unknown", transient: boolean): Failure =>
    new Failure("effect_failed", `the tool \`${name}\` failed: ${explain(error, transport)}`, {
      delivery,
      transient,
    });
  const status = httpStatusOf(error);
  // 404 means that the session has expired, and the next attempt opens another.
  if (status) return failure(status < 500 ? "none" : "answered", status === 404 || isTransientStatus(status));
  if (neverConnected(error)) return failure("none", true);
  const silences: number[] = [ErrorCode.ConnectionClosed, ErrorCode.RequestTimeout];
  return error instanceof McpError && !silences.includes(error.code)
    ? failure("answered", false)
    : failure("unknown", true);
}

export async function callTool(
  connection: Connection,
  { tool: name, input }: McpRequest,
  limits: { readonly signal: AbortSignal; readonly timeout: number },
): Promise<Json> {
  const tool = toolNamed(name, connection);
  const problem = isRecord(input) ? problemWith(input, tool.inputSchema) : "it is not a record";
  if (problem || !isRecord(input)) {
    throw refusal(
      "effect_failed",
      `the input of the tool \`${name}\` is not valid: ${problem}`,
      "Correct the input.",
    );
  }
  const call = { method: "tools/call", params: { name, arguments: input } } as const;
  // Asking for progress lets a slow tool show that it is alive.
  const patience = { ...limits, onprogress: () => {}, resetTimeoutOnProgress: true };
  const result = await connection.client
    .request(call, CallToolResultSchema, patience)
    .catch((error: unknown) => {
      throw callFailure(error, name, connection);
    });
  return resultValue(result, tool);
}
