/** Providers refuse a blank message. It is filled rather than left out, since many need the roles to alternate. */
import { type ChatMessage, totalOf } from "@ain/spec/model";

export const isBlank = (text: string): boolean => !/\S/.test(text);

function saysNothing(message: ChatMessage): boolean {
  if (message.role === "assistant" && message.tool_calls) return false;
  return !(message.role === "user" && message.files) && isBlank(message.content);
}

const countBlanks = totalOf((message: ChatMessage) => Number(saysNothing(message)));

/** The journal and the budget know an earlier turn by its identity. */
const filled = new WeakMap<ChatMessage, ChatMessage>();

function fill(message: ChatMessage): ChatMessage {
  if (!saysNothing(message)) return message;
  if (!filled.has(message)) filled.set(message, Object.freeze({ ...message, content: "(empty)" }));
  return filled.get(message) as ChatMessage;
}

export function withoutBlanks(messages: readonly ChatMessage[]): readonly ChatMessage[] {
  return countBlanks(messages) === 0 ? messages : Object.freeze(messages.map(fill));
}
