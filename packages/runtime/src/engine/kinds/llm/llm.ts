/** The `llm` kind. Each model turn and each tool call is an effect of its own. */

import type { ModelRequest } from "@ain/spec/model";
import {
  asInteger,
  asText,
  type ChatMessage,
  concatenated,
  type Json,
  type ModelReply,
  type ToolChoice,
} from "@ain/spec/model";
import { expectsReply } from "../../channels.js";
import { hasFailed, tryAgain } from "../../effects/again.js";
import { perform } from "../../effects/effect.js";
import { agentError } from "../../failure.js";
import { answer } from "../../routing.js";
import type { Activation } from "../../state/activation.js";
import type { Effect } from "../../state/effect.js";
import { type Behaviour, type ExpectedAnswer, takesOptionalPort, transcriptKey } from "../../state/node.js";
import type { Answer, Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";
import { expectedAnswers } from "../expected-answer.js";
import { isBlank } from "./blank.js";
import {
  type Conversation,
  carryTranscript,
  fittedRequest,
  followRequest,
  instructionsFor,
  placesOf,
  transcriptOf,
  turnsTaken,
  untrimmed,
} from "./conversation.js";
import { canFallBack, compileChoice, fallBack, type ModelChoice, nextRequest } from "./fallback.js";
import { historyOf } from "./history.js";
import { afterThinking } from "./lenient.js";
import { answerAndRemember, firstMessages, memoryOf } from "./memory.js";
import { compileOpening } from "./opening.js";
import { readAnswer } from "./reading.js";
import { assistantMessage, replyOf, userMessage } from "./request.js";
import { hasCalledSince, noteResult, startToolTurn, type ToolTurn, toolResults } from "./tool-turn.js";
import { factsFor, isWordedByFlow, type Tool, toolChoiceOf, toolListings, toolsFor } from "./tools.js";

/** What the agent's arguments say of each turn. A retry or a migration evaluates them again. */
interface Setup extends ModelChoice {
  readonly tools: readonly Tool[];
  readonly toolChoice: ToolChoice | undefined;
  readonly maxTurns: number;
}

interface Chat extends Setup, Conversation {
  /** How many of the first request's messages are the flow's `history`, and how many its prompt. */
  readonly given?: { readonly history: number; readonly opening: number };
  /** Its prompt, if `memory` is to keep this answer. */
  readonly remembered: ChatMessage | undefined;
  turns: number;
  repairs: number;
  toolTurn: ToolTurn | undefined;
}

type Self = Activation<Chat>;

function requestOf(run: Run, chat: Chat): Json {
  const { toolChoice, hasGap } = chat;
  const settings = hasGap
    ? { ...chat.settings, ...instructionsFor(chat.settings.system, true) }
    : chat.settings;
  // A model that had to call a tool in every turn could never answer.
  const chooses = toolChoice !== undefined && (toolChoice === "none" || chat.turns === 0);
  return nextRequest(run, chat, chooses ? { ...settings, tool_choice: toolChoice } : settings, chat.messages);
}

function ask(run: Run, self: Self, more: readonly ChatMessage[] = []): void {
  const chat = self.progress;
  if (more.length > 0) chat.messages = concatenated(chat.messages, more);
  perform(run, self, run.program.operation("llm"), requestOf(run, chat));
}

/** The model keeps the conversation so far, and gets its turns and repairs afresh. */
function retry(run: Run, self: Self, setup: Setup): void {
  const { turns } = self.progress;
  const maxTurns = turns < setup.maxTurns ? setup.maxTurns : turns + setup.maxTurns;
  Object.assign(self.progress, setup, { maxTurns, repairs: 0 });
  // Its tool calls are still at work.
  if (self.first) return;
  const asked = self.effects?.findLast(({ via }) => via === "llm");
  if (!asked || hasFailed(asked) || hasCalledSince(self, asked)) return ask(run, self);
  if (replyOf(asked).tool_calls?.length && turns > 0) self.progress.turns--;
  tryAgain(run, asked);
}

/** Later turns follow from the first and from recorded results, in the engine's words. */
function stated({ program }: Blueprint, chat: Chat, request: ModelRequest): Json {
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

function callTools(run: Run, self: Self, reply: ModelReply): void {
  const chat = self.progress;
  if (++chat.turns >= chat.maxTurns) {
    if (takesOptionalPort(self.node, "unfinished")) {
      const text = afterThinking(reply.text) ?? "";
      const turns = turnsTaken(chat, isBlank(text) ? undefined : assistantMessage({ text }));
      return finish(run, self, turns, { port: "unfinished", value: transcriptOf(chat, turns) });
    }
    throw agentError(
      "agent_failed",
      `the model still calls tools after its ${chat.maxTurns} turns`,
      "Raise `max_turns`, narrow the task, or give the port `unfinished` an edge.",
    );
  }
  chat.messages = concatenated(chat.messages, [assistantMessage(reply)]);
  const allowed = chat.toolChoice === "none" ? [] : chat.tools;
  chat.toolTurn = startToolTurn(run, self, allowed, reply.tool_calls ?? []);
  collectTools(run, self, chat.toolTurn);
}

function collectTools(run: Run, self: Self, turn: ToolTurn): void {
  const results = toolResults(turn);
  if (!results) return;
  self.progress.toolTurn = undefined;
  ask(run, self, results);
}

function repair(run: Run, self: Self, effect: Effect, problem: string, remedy: string): void {
  const { repairs } = run.defaults;
  const reply = replyOf(effect);
  run.commands.push({ type: "discard", effect });
  if (self.progress.repairs++ >= repairs) {
    throw agentError(
      "invalid_model_output",
      `the model's answer is invalid after ${repairs} repairs: ${problem}`,
    );
  }
  const correction = `That answer is invalid: ${problem.slice(0, 200)}. ${remedy}`;
  ask(run, self, [assistantMessage({ ...reply, text: reply.text || "(nothing)" }), userMessage(correction)]);
}

function conclude(run: Run, self: Self, effect: Effect, reply: ModelReply, expected: ExpectedAnswer): void {
  const { toolChoice = "auto", turns } = self.progress;
  // Some servers ignore `tool_choice`, and the answer would then be made up.
  if (turns === 0 && toolChoice !== "auto" && toolChoice !== "none") {
    const tool = toolChoice === "required" ? "a tool" : `the tool ${toolChoice.tool}`;
    repair(run, self, effect, "it calls no tool", `Call ${tool} first.`);
    return;
  }
  const read = readAnswer(reply.text, expected, run.defaults.lenient);
  if ("problem" in read) {
    repair(run, self, effect, read.problem, "Answer again, with only JSON that fits the schema.");
    return;
  }
  const given = expected.unpack(read.value);
  if (!self.progress.remembered && !transcriptKey(self.node))
    return answer(run, self, given.port, given.value);
  const text = run.defaults.remembersTools ? wordsOf(self, given) : reply.text;
  finish(run, self, turnsTaken(self.progress, assistantMessage({ ...reply, text })), given);
}

/** An answer as its reader got it. A model that saw the envelope as its own words would write it into its text. */
function wordsOf({ node }: Self, { port, value }: Answer): string {
  if (typeof value === "string") return value;
  if (node.resolved.ports.length === 1) return asText(value);
  return value === null ? port : `${port}: ${asText(value)}`;
}

function finish(run: Run, self: Self, turns: readonly ChatMessage[], given: Answer): void {
  const chat = self.progress;
  carryTranscript(self, () => transcriptOf(chat, turns));
  const { remembered, places } = chat;
  if (remembered && places && run.defaults.remembersTools)
    return answerAndRemember(run, self, chat, turns, given);
  const memory = remembered && concatenated(memoryOf(self), [remembered, ...turns.slice(-1)]);
  answer(run, self, given.port, given.value, memory as Json | undefined);
}

export function llm(blueprint: Blueprint): Behaviour<Chat> {
  const choose = compileChoice(blueprint);
  const opening = compileOpening(blueprint);
  const expected = expectedAnswers(blueprint, "string");
  const listings = toolListings(blueprint);
  const history = blueprint.optional("history");
  const memory = blueprint.argument("memory", false);
  const maxTurns = blueprint.optional("max_turns");
  const toolChoice = blueprint.optional("tool_choice");
  const setupOf = (run: Run, self: Activation): Setup => {
    const { models, settings } = choose(run, self);
    const { isText, schema } = expected(self);
    const tools = toolsFor(run, self, listings);
    return {
      models,
      settings: {
        ...settings,
        ...(tools.length > 0 && { tools: tools.map(({ offer }) => offer) }),
        ...(!isText && { schema }),
      },
      tools,
      toolChoice: toolChoiceOf(toolChoice?.(self), tools),
      maxTurns: asInteger(maxTurns ? maxTurns(self) : run.defaults.maxTurns, "max_turns", 1),
    };
  };
  return {
    stateful: (blueprint.expr("memory") ?? false) !== false,
    choosesEffects: true,
    expects: expected,
    facts: factsFor(listings),
    start(run, self) {
      const setup = setupOf(run, self);
      const current = opening(self);
      const earlier = historyOf(run, history?.(self));
      // On a channel the conversation is in `current` already, so only its last exchange is remembered.
      const remembers = memory(self) !== false && !expectsReply(self);
      self.progress = {
        ...setup,
        given: { history: earlier.length, opening: current.messages.length },
        remembered: remembers ? current.messages.at(-1) : undefined,
        ...firstMessages(self, earlier, current),
        turns: 0,
        repairs: 0,
        toolTurn: undefined,
      };
      ask(run, self);
    },
    retry: (run, self) => retry(run, self, setupOf(run, self)),
    migrate(run, self) {
      Object.assign(self.progress, setupOf(run, self));
      const last = self.effects?.at(-1);
      if (last?.via === "llm" && !last.outcome) last.request = requestOf(run, self.progress);
    },
    fitted: (_run, { progress }, { request }, limits) =>
      fittedRequest(progress, progress.settings.system, request as unknown as ModelRequest, limits),
    stated: (self, { via }, request) =>
      via === "llm" ? stated(blueprint, self.progress, request as unknown as ModelRequest) : request,
    onOutcome(run, self, effect) {
      const chat = self.progress;
      followRequest(chat, effect.request as unknown as ModelRequest);
      if (fallBack(run, chat, effect)) return ask(run, self);
      const reply = replyOf(effect);
      if (!reply.tool_calls?.length) return conclude(run, self, effect, reply, expected(self));
      if (chat.tools.length === 0)
        throw agentError("invalid_model_output", "the model called a tool, and was offered none");
      callTools(run, self, reply);
    },
    onAnswer(run, self, call, _port, result) {
      const turn = self.progress.toolTurn as ToolTurn;
      noteResult(turn, call, result);
      collectTools(run, self, turn);
    },
    absorbs: (self, effect, error) => canFallBack(self.progress, effect, error),
  };
}
