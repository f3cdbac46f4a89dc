/** A model's turn in its own order, and how what its provider added to it outlives the journal. */
import { type ChatMessage, isList, isRecord, type Json, type JsonObject } from "@ain/spec/model";

/** `own` is what the provider sent with the part and needs back: reasoning, a signature, an id. */
export interface TextPart {
  readonly type: "text";
  text: string;
  own?: JsonObject;
}

export interface CallPart<Input = string> {
  readonly type: "call";
  id: string;
  name: string;
  input: Input;
  own?: JsonObject;
}

export interface ThoughtPart {
  readonly type: "thought";
  own: JsonObject;
}

export type Part<Input = string> = TextPart | CallPart<Input> | ThoughtPart;

/** The message holds the text and the calls already, so only their places are noted. */
type Stored = { readonly length?: number; readonly call?: string; readonly own?: JsonObject };

/** `from` names the model and its protocol. Undefined if there is nothing to send back. */
export function toNative(parts: readonly Part[], from: string, readyToAnswer: boolean): Json | undefined {
  if (!readyToAnswer && !parts.some(({ own }) => own)) return undefined;
  const stored = parts.map((part) => ({
    ...(part.type === "text" && { length: part.text.length }),
    ...(part.type === "call" && { call: part.id }),
    ...(part.own && { own: part.own }),
  }));
  return { from, parts: stored, ...(readyToAnswer && { ready: true }) };
}

/** Whether the model, having read some results, gave its answer beside the calls that the conversation ends in. */
export function isReadyToAnswer(messages: readonly ChatMessage[]): boolean {
  const last = messages.findLast(({ role }) => role !== "tool");
  return last?.role === "assistant" && isRecord(last.native) && last.native.ready === true;
}

/** What another model added is left out, and so is blank text, which some providers refuse. */
export function partsOf(
  { content, tool_calls = [], native }: Extract<ChatMessage, { role: "assistant" }>,
  from: string | undefined,
): Part<Json>[] {
  const stored = (
    isRecord(native) && native.from === from && isList(native.parts) ? native.parts : []
  ) as Stored[];
  const calls = new Map(tool_calls.map((call) => [call.id, call]));
  const lastText = stored.findLast(({ length }) => length !== undefined);
  const parts: Part<Json>[] = [];
  let rest = content;
  const takeText = (length: number, own?: JsonObject): void => {
    if (rest.slice(0, length).trim()) parts.push({ type: "text", text: rest.slice(0, length), own });
    rest = rest.slice(length);
  };
  for (const place of stored) {
    const { length, call: id, own } = place;
    if (length !== undefined) takeText(place === lastText ? Infinity : length, own);
    else if (id === undefined) parts.push({ type: "thought", own: own ?? {} });
    else {
      const call = calls.get(id);
      if (call) parts.push({ type: "call", ...call, own });
      calls.delete(id);
    }
  }
  takeText(Infinity);
  for (const call of stored.length > 0 ? calls.values() : tool_calls) parts.push({ type: "call", ...call });
  return parts.some(({ type }) => type !== "thought") ? parts : [];
}
