/** How far one answer of an `llm` has come, and the request for its next turn. */
import {
  type ChatMessage,
  concatenated,
  type Json,
  type ModelRequest,
  type ToolChoice,
} from "@ain/spec/model";
import { perform } from "../../effects/effect.js";
import type { Activation } from "../../state/activation.js";
import type { Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";
import { type Conversation, instructionsFor, placesOf, untrimmed } from "./conversation.js";
import { type ModelChoice, nextRequest } from "./fallback.js";
import type { ToolTurn } from "./tool-turn.js";
import { isWordedByFlow, type Tool } from "./tools.js";

/** What the agent's arguments say of each turn. A retry or a migration evaluates them again. */
export interface Setup extends ModelChoice {
  readonly tools: readonly Tool[];
  readonly toolChoice: ToolChoice | undefined;
  readonly maxTurns: number;
}

export interface Chat extends Setup, Conversation {
  /** How many of the first request's messages are the flow's `history`, and how many its prompt. */
  readonly given?: { readonly history: number; readonly opening: number };
  /** Its prompt, if `memory` is to keep this answer. */
  readonly remembered: ChatMessage | undefined;
  turns: number;
  repairs: number;
  toolTurn: ToolTurn | undefined;
}

export type Self = Activation<Chat>;

export function requestOf(run: Run, chat: Chat): Json {
  const { toolChoice, hasGap } = chat;
  const settings = hasGap
    ? { ...chat.settings, ...instructionsFor(chat.settings.system, true) }
    : chat.settings;
  // A model that had to call a tool in every turn could never answer.
  const chooses = toolChoice !== undefined && (toolChoice === "none" || chat.turns === 0);
  return nextRequest(run, chat, chooses ? { ...settings, tool_choice: toolChoice } : settings, chat.messages);
}

export function ask(run: Run, self: Self, more: readonly ChatMessage[] = []): void {
  const chat = self.progress;
  if (more.length > 0) chat.messages = concatenated(chat.messages, more);
  perform(run, self, run.program.operation("llm"), requestOf(run, chat));
}

/** Later turns follow from the first and from recorded results, in the engine's words. */
export function stated({ program }: Blueprint, chat: Chat, request: ModelRequest): Json {
  const { model, messages: _sent, tools, retries, trimmed, system: _told, ...settings } = request;
  const { given } = chat;
  if (!given || chat.turns > 0 || chat.repairs > 0) return { model };
  const messages = untrimmed(chat, request);
  const { system } = trimmed || chat.hasGap ? chat.settings : request;
  const isDeclared = (name: string): boolean => isWordedByFlow(program, name);
  const isWhole = messages.length === given.history + given.opening;
  const hasMemory = chat.remembered !== undefined && !isWhole;
  const { prompt } = placesOf(chat);
  return {
    ...{ model, ...instructionsFor(system, false), ...settings },
    ...(tools && { tools: tools.map((tool) => (isDeclared(tool.name) ? tool : { name: tool.name })) }),
    messages: hasMemory
      ? [...messages.slice(0, given.history), ...messages.slice(prompt, prompt + given.opening)]
      : messages,
  } as unknown as Json;
}
