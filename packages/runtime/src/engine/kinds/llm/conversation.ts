/** The messages of one answer: what a model is given first, and what is kept of them afterwards. */
import { type ChatMessage, concatenated, type Json, seal } from "@ain/spec/model";
import type { Activation } from "../../state/activation.js";
import { transcriptKey } from "../../state/node.js";
import { isToolTurn } from "./history.js";

/** Where each part of the messages begins. The flow's `history` comes before them all. */
export interface Places {
  readonly memory: number;
  /** After a handoff it lies within the memory. */
  readonly prompt: number;
  /** The model's own turns: its tool calls with their results, and the answers that had to be repaired. */
  readonly own: number;
}

export interface Conversation {
  messages: readonly ChatMessage[];
  /** A checkpoint of format 1 has none. */
  places?: Places;
}

export function placesOf({ messages, places }: Conversation): Places {
  if (places) return places;
  const prompt = messages.findLastIndex(({ role }) => role === "user");
  return { memory: prompt, prompt, own: prompt + 1 };
}

/** What this answer adds to a conversation, after the prompt. Repairs are left out. */
export function turnsTaken(conversation: Conversation, last: ChatMessage | undefined): ChatMessage[] {
  const turns = [...conversation.messages].slice(placesOf(conversation).own).filter(isToolTurn);
  return last ? [...turns, last] : turns;
}

/** Without files and providers' own data, since it is a value like any other, which may leave the flow. */
export function transcriptOf(conversation: Conversation, turns: readonly ChatMessage[]): Json {
  const prompt = conversation.messages[placesOf(conversation).prompt] as ChatMessage;
  const entries = concatenated([prompt], turns).map((turn) => ({
    ...turn,
    files: undefined,
    native: undefined,
  }));
  return seal(entries, "the transcript");
}

export function carryTranscript({ node, token }: Activation, transcript: () => Json): void {
  const key = transcriptKey(node);
  if (!key) return;
  token.carried ??= new Map();
  token.carried.set(key, transcript());
}
