/** The `history` argument. It may be anybody's data, so it never names a file, or speaks for a provider. */
import {
  asList,
  asText,
  type ChatMessage,
  isList,
  isRecord,
  type Json,
  type JsonObject,
  ListMemo,
  type ToolCall,
  totalOf,
  wrongOperand,
} from "@ain/spec/model";
import type { Run } from "../../state/run.js";
import { assistantMessage, userMessage } from "./request.js";

function wrongEntry(entry: Json): Error {
  return wrongOperand("history", 'entries of `{ role: "user" | "assistant" | "system", content }`', entry);
}

function callsIn(given: Json | undefined): ToolCall[] {
  return (isList(given) ? given : [])
    .filter(isRecord)
    .flatMap(({ id, name, input = {} }) =>
      typeof id === "string" && typeof name === "string" ? { id, name, input } : [],
    );
}

function messageOf(entry: Json): ChatMessage {
  const fields = isRecord(entry) ? entry : ({} as JsonObject);
  const { role, content: given, id, name, is_error } = fields;
  if (given === undefined) throw wrongEntry(entry);
  const content = asText(given);
  if (role === "tool" && typeof id === "string" && typeof name === "string")
    return Object.freeze({ role, id, name, content, ...(is_error === true && { is_error }) });
  if (role !== "user" && role !== "assistant" && role !== "system") throw wrongEntry(entry);
  // Keeping the very same entry lets the journal and the budget recognise it from the last turn.
  if (content === given && Object.keys(fields).length === 2) return entry as ChatMessage;
  return role === "assistant"
    ? assistantMessage({ text: content, tool_calls: callsIn(fields.tool_calls) })
    : Object.freeze({ role, content });
}

export function isToolTurn(message: ChatMessage): boolean {
  return message.role === "tool" || (message.role === "assistant" && message.tool_calls !== undefined);
}

const countToolTurns = totalOf((message: ChatMessage) => Number(isToolTurn(message)));

/** Providers refuse a call without its result and a result without its call, and a `slice` can leave either. */
function paired(messages: readonly ChatMessage[]): ChatMessage[] {
  const whole: ChatMessage[] = [];
  for (let at = 0; at < messages.length; ) {
    const first = messages[at] as ChatMessage;
    const results: Extract<ChatMessage, { role: "tool" }>[] = [];
    if (first.role !== "tool") at++;
    for (let next = messages[at]; next?.role === "tool"; next = messages[++at]) results.push(next);
    if (first.role === "assistant" && first.tool_calls) {
      const answers: ChatMessage[] = [];
      const tool_calls = first.tool_calls.filter((call) => {
        const place = results.findIndex(({ id }) => id === call.id);
        return place >= 0 && answers.push(...results.splice(place, 1));
      });
      const isWhole = tool_calls.length === first.tool_calls.length;
      whole.push(isWhole ? first : assistantMessage({ text: first.content, tool_calls }), ...answers);
    } else if (first.role !== "tool") whole.push(first);
    for (const { name, content } of results) whole.push(userMessage(`A result of ${name}: ${content}`));
  }
  return whole;
}

const histories = new ListMemo<readonly ChatMessage[]>();

export function historyOf({ defaults }: Run, history: Json | undefined): readonly ChatMessage[] {
  if (history === undefined || history === null) return [];
  const entries = asList(history, "history");
  const { shared = 0, note = [] } = histories.recall(entries) ?? {};
  const messages = Object.freeze(
    [...note].slice(0, shared).concat([...entries].slice(shared).map(messageOf)),
  );
  histories.remember(entries, messages);
  if (countToolTurns(messages) === 0) return messages;
  const refused = defaults.remembersTools ? -1 : messages.findIndex(({ role }) => role === "tool");
  if (refused >= 0) throw wrongEntry(entries[refused] as Json);
  return paired(messages);
}
