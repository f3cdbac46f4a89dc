import { totalOf } from "../values/list-memo.js";
import { mockRates } from "./money.js";
import type { ChatMessage, ModelRequest } from "./requests.js";

/** Room for what a provider adds: its chat template, and its instructions for tools and schemas. */
export const inputOverhead = { request: 64, message: 16, toolsOrSchema: 800 } as const;

const encoder = new TextEncoder();
const measured = new WeakMap<ChatMessage, number>();

export function byteLength(text: string): number {
  return /[^\0-\x7f]/.test(text) ? encoder.encode(text).length : text.length;
}

const jsonLength = (value: unknown): number => (value === undefined ? 0 : byteLength(JSON.stringify(value)));

export function messageBound(message: ChatMessage): number {
  let bound = measured.get(message);
  if (bound === undefined) {
    bound = inputOverhead.message + byteLength(message.content);
    if (message.role === "assistant") bound += jsonLength(message.tool_calls) + jsonLength(message.native);
    else if (message.role === "tool") bound += byteLength(message.id + message.name);
    measured.set(message, bound);
  }
  return bound;
}

const messagesBound = totalOf(messageBound);

/** A real model may be sent a schema twice: in its prompt with a few words, and in a longer, strict form. */
export const sentSchemaBound = (bytes: number): number => 3 * bytes + 400;

/** Each tool is framed, and its schema may gain the keywords that providers insist on. */
const perTool = 48;

/** The bytes allowed for the tools and the schema as they are sent. A handler that needs more asks for them. */
export function toolsAndSchemaBound({ model, tools, schema }: ModelRequest): number {
  if (Object.hasOwn(mockRates, model)) return jsonLength([tools, schema]);
  return (
    jsonLength([tools, null]) +
    perTool * (tools?.length ?? 0) +
    (schema ? sentSchemaBound(jsonLength(schema)) : 0)
  );
}

/** An upper bound on a request's input tokens, files apart: no tokenizer makes more tokens than bytes. */
export function inputTokenBound(request: ModelRequest): number {
  const { system = "", messages, options, tools, schema } = request;
  const bound = inputOverhead.request + byteLength(system) + messagesBound(messages) + jsonLength(options);
  return tools || schema ? bound + inputOverhead.toolsOrSchema + toolsAndSchemaBound(request) : bound;
}
