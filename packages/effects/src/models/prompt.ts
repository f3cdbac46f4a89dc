/** A request in the AI SDK's terms. */
import type { JSONSchema7, LanguageModelV3CallOptions, LanguageModelV3Message } from "@ai-sdk/provider";
import { type ChatMessage, isRecord, type JsonSchema, type ModelRequest } from "@ain/spec/model";
import type { Attachment } from "./files.js";
import { strictSchema } from "./strict-schema.js";
import type { ToolNames } from "./tool-names.js";

export interface Adaptation {
  readonly names: ToolNames;
  readonly files: ReadonlyMap<string, Attachment>;
  /** The provider enforces the schema. Otherwise the prompt asks for it. */
  readonly strict: boolean;
}

/** After a fallback, one provider sees the ids that another made. */
const plainId = (id: string): string => id.replace(/[^\w-]/g, "_");

function convert(message: ChatMessage, { names, files }: Adaptation): LanguageModelV3Message[] {
  const text = { type: "text", text: message.content } as const;
  const unlessEmpty = message.content === "" ? [] : [text];
  switch (message.role) {
    case "system":
      return [{ role: "system", content: message.content }];
    case "user": {
      const parts = message.files?.flatMap((source) => files.get(source)?.part ?? []) ?? [];
      return [{ role: "user", content: parts.length > 0 ? [...parts, ...unlessEmpty] : [text] }];
    }
    case "assistant": {
      const calls = (message.tool_calls ?? []).map(({ id, name, input }) => ({
        type: "tool-call" as const,
        toolCallId: plainId(id),
        toolName: names.sent(name),
        // Providers refuse their own malformed arguments when those come back in the history.
        input: isRecord(input) ? input : {},
      }));
      const content = [...unlessEmpty, ...calls];
      return content.length > 0 ? [{ role: "assistant", content }] : [];
    }
    case "tool": {
      const output = { type: message.is_error ? "error-text" : "text", value: message.content } as const;
      const call = { toolCallId: plainId(message.id), toolName: names.sent(message.name) };
      return [{ role: "tool", content: [{ type: "tool-result", ...call, output }] }];
    }
  }
}

const askFor = (schema: JsonSchema): string =>
  `Give your final answer as one JSON value, with no other text, that fits this JSON Schema:\n${JSON.stringify(schema)}`;

export function callOptions(request: ModelRequest, adaptation: Adaptation): LanguageModelV3CallOptions {
  const { schema, tools = [], temperature } = request;
  const system = [request.system, schema && !adaptation.strict && askFor(schema)]
    .filter(Boolean)
    .join("\n\n");
  const prompt = request.messages.flatMap((message) => convert(message, adaptation));
  return {
    prompt: system ? [{ role: "system", content: system }, ...prompt] : prompt,
    temperature,
    ...(schema &&
      adaptation.strict && {
        responseFormat: { type: "json", name: "answer", schema: strictSchema(schema) as JSONSchema7 },
      }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, input }) => ({
        type: "function",
        name: adaptation.names.sent(name),
        description,
        inputSchema: { properties: {}, ...input } as JSONSchema7,
      })),
    }),
  };
}
