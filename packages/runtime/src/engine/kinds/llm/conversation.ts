/** The messages of one answer: what a model is given first, and what is kept of them afterwards. */
import {
  type ChatMessage,
  concatenated,
  inputTokenBound,
  type Json,
  type ModelRequest,
  seal,
} from "@ain/spec/model";
import type { Activation } from "../../state/activation.js";
import type { SizeLimit } from "../../state/effect.js";
import { transcriptKey } from "../../state/node.js";
import { withoutBlanks } from "./blank.js";
import { isToolTurn } from "./history.js";
import { placeAfter, trimmed } from "./trim.js";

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
  /** Some of its messages have been left out, now or in an earlier turn. */
  hasGap?: boolean;
}

export function placesOf({ messages, places }: Conversation): Places {
  if (places) return places;
  const prompt = messages.findLastIndex(({ role }) => role === "user");
  return { memory: prompt, prompt, own: prompt + 1 };
}

const GAP_NOTICE =
  "Some of the oldest messages of this conversation are left out, as it has grown too long. If you need what they held, look it up or ask again.";

/** The notice goes with the instructions, since many models take no system message in mid-conversation. */
export function instructionsFor(
  system: string | undefined,
  hasGap: boolean | undefined,
): { system?: string } {
  if (hasGap) return { system: system ? `${system}\n\n${GAP_NOTICE}` : GAP_NOTICE };
  return system === undefined ? {} : { system };
}

/** The request, with as much of the conversation as fits. `system` is the flow's own. */
export function fittedRequest(
  conversation: Conversation,
  system: string | undefined,
  { trimmed: _earlier, system: _sent, ...request }: ModelRequest,
  limits: readonly SizeLimit[],
): Json {
  const whole = withoutBlanks(conversation.messages);
  const frame = inputTokenBound({ ...request, ...instructionsFor(system, true), messages: [] });
  const { messages = whole, trim } = trimmed([...whole], placesOf(conversation).prompt, frame, limits) ?? {};
  const instructions = instructionsFor(system, conversation.hasGap || (trim && trim.from > 0));
  const fitted = {
    ...request,
    ...instructions,
    messages: Object.freeze(messages),
    ...(trim && { trimmed: trim }),
  };
  return Object.freeze(fitted) as unknown as Json;
}

/** The next turn extends what was really sent, which may be trimmed, or in an earlier version's words. */
export function followRequest(conversation: Conversation, { messages, trimmed: trim }: ModelRequest): void {
  // A retry delivers the same reply again, and the places have moved already.
  if (trim && trim.from > 0 && trim.of === conversation.messages.length) {
    const { memory, prompt, own } = placesOf(conversation);
    const moved = (place: number): number => placeAfter(trim, place);
    conversation.places &&= { memory: moved(memory), prompt: moved(prompt), own: moved(own) };
    conversation.hasGap = true;
  }
  conversation.messages = messages;
}

/** A trimmed request as it was before, as far as it shows that: its own prompt, among the conversation's messages. */
export function untrimmed(
  conversation: Conversation,
  { messages, trimmed: trim }: ModelRequest,
): readonly ChatMessage[] {
  if (!trim) return messages;
  const { prompt } = placesOf(conversation);
  const sent = messages[placeAfter(trim, prompt)];
  return trim.of === conversation.messages.length && sent
    ? withoutBlanks(conversation.messages).with(prompt, sent)
    : messages;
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
