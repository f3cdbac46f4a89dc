import { totalOf } from "../values/list-memo.js";
import type { ChatMessage, ModelRequest } from "./requests.js";

/** Room for what a provider adds: its chat template, and its instructions for tools and schemas. */
export const inputOverhead = { request: 64, message: 16, toolsOrSchema: 800 } as const;

const encoder = new TextEncoder();
const measured = new WeakMap<ChatMessage, number>();

function byteLength(text: string): number {
  return /[^\0-\x7f]/.test(text) ? encoder.encode(text).length : text.length;
}

function messageBound(message: ChatMessage): number {
  let bound = measured.get(message);
  if (bound === undefined) {
    bound = inputOverhead.message + byteLength(message.content);
    if (message.role === "assistant" && message.tool_calls)
      bound += byteLength(JSON.stringify(message.tool_calls));
    measured.set(message, bound);
  }
  return bound;
}

const messagesBound = totalOf(messageBound);

/** An upper bound on a request's input tokens, files apart: no tokenizer makes more tokens than bytes. */
export function inputTokenBound(request: ModelRequest): number {
  let bound = inputOverhead.request + byteLength(request.system ?? "") + messagesBound(request.messages);
  if (request.tools || request.schema) {
    bound += inputOverhead.toolsOrSchema + byteLength(JSON.stringify([request.tools, request.schema]));
  }
  return bound;
}
