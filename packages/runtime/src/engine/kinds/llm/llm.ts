/** The `llm` kind. Each model turn and each tool call is an effect of its own. */
import {
  asBool,
  asInteger,
  asText,
  type ChatMessage,
  concatenated,
  type Json,
  type ModelReply,
  type ToolChoice,
} from "@ain/spec/model";
import { conversationOf, expectsReply, firstMessage } from "../../channels.js";
import { type Effect, perform } from "../../effects/effect.js";
import type { Behaviour } from "../../program/node.js";
import { answer } from "../../routing.js";
import type { Activation } from "../../state/activation.js";
import { agentError } from "../../state/failure.js";
import type { Run } from "../../state/run.js";
import { type Blueprint, MESSAGE } from "../blueprint.js";
import { type ExpectedAnswer, expectedAnswers, portNames } from "../expected-answer.js";
import { canFallBack, compileChoice, fallBack, type ModelChoice, nextRequest } from "./fallback.js";
import { readAnswer } from "./reading.js";
import { assistantMessage, historyOf, replyOf, userMessage } from "./request.js";
import { startToolTurn, type ToolTurn, toolResults } from "./tool-turn.js";
import { factsFor, type Tool, toolChoiceOf, toolListings, toolsFor } from "./tools.js";

interface Chat extends ModelChoice {
  readonly tools: readonly Tool[];
  readonly toolChoice: ToolChoice | undefined;
  readonly maxTurns: number;
  /** What `memory` keeps of this message, beside the answer. */
  readonly remembered: ChatMessage | undefined;
  messages: readonly ChatMessage[];
  turns: number;
  repairs: number;
  toolTurn: ToolTurn | undefined;
}

type Self = Activation<Chat>;

function ask(run: Run, self: Self, more: readonly ChatMessage[] = []): void {
  const chat = self.progress;
  if (more.length > 0) chat.messages = concatenated(chat.messages, more);
  const { settings, toolChoice } = chat;
  // A model that had to call a tool in every turn could never answer.
  const chooses = toolChoice !== undefined && (toolChoice === "none" || chat.turns === 0);
  const request = nextRequest(
    run,
    chat,
    chooses ? { ...settings, tool_choice: toolChoice } : settings,
    chat.messages,
  );
  perform(run, self, run.program.operation("llm"), request);
}

function callTools(run: Run, self: Self, reply: ModelReply): void {
  const chat = self.progress;
  if (++chat.turns >= chat.maxTurns) {
    throw agentError(
      "agent_failed",
      `the model still calls tools after its ${chat.maxTurns} turns`,
      "Raise `max_turns`, or narrow the task.",
    );
  }
  chat.messages = concatenated(chat.messages, [assistantMessage(reply)]);
  const allowed = chat.toolChoice === "none" ? [] : chat.tools;
  chat.toolTurn = startToolTurn(run, self, allowed, reply.tool_calls ?? []);
  collectTools(run, self, chat.toolTurn);
}

function collectTools(run: Run, self: Self, turn: ToolTurn): void {
  const results = toolResults(self, turn);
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
  const { remembered, toolChoice = "auto", turns } = self.progress;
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
  const { port, value } = expected.unpack(read.value);
  const memory = remembered && concatenated(memoryOf(self), [remembered, assistantMessage(reply)]);
  answer(run, self, port, value, memory as Json | undefined);
}

function memoryOf({ instance }: Activation): readonly ChatMessage[] {
  return (instance?.state ?? []) as readonly ChatMessage[];
}

/** On a channel a model sees the conversation so far, with its own messages as the assistant's. */
function compileOpening(blueprint: Blueprint): (self: Activation) => ChatMessage[] {
  const prompt = blueprint.argument("prompt", MESSAGE);
  const files = blueprint.optional("files");
  const opening = (self: Activation): ChatMessage => userMessage(prompt(self), files?.(self));
  const { channel } = blueprint.node;
  if (!channel) return (self) => [opening(self)];
  return (self) => {
    const isLeft = channel.side === "left";
    const said = conversationOf(self).messages.map((value, index) =>
      (index % 2 === 0) === isLeft ? assistantMessage({ text: asText(value) }) : userMessage(value),
    );
    return [opening({ ...self, msg: firstMessage(self) }), ...said.slice(isLeft ? 0 : 1)];
  };
}

export function llm(blueprint: Blueprint): Behaviour<Chat> {
  blueprint.operation("llm");
  const choose = compileChoice(blueprint);
  const opening = compileOpening(blueprint);
  const expected = expectedAnswers(blueprint, "string");
  const listings = toolListings(blueprint);
  const history = blueprint.optional("history");
  const memory = blueprint.argument("memory", false);
  const maxTurns = blueprint.optional("max_turns");
  const toolChoice = blueprint.optional("tool_choice");
  return {
    ports: portNames(blueprint),
    stateful: (blueprint.expr("memory") ?? false) !== false,
    facts: factsFor(listings),
    start(run, self) {
      const { models, settings } = choose(run, self);
      const { isText, schema } = expected(self);
      const tools = toolsFor(run, self, listings);
      const current = opening(self);
      // On a channel the conversation is in `current` already, so only its last exchange is remembered.
      const remembers = asBool(memory(self), "memory") && !expectsReply(self);
      self.progress = {
        models,
        settings: {
          ...settings,
          ...(tools.length > 0 && { tools: tools.map(({ offer }) => offer) }),
          ...(!isText && { schema }),
        },
        tools,
        toolChoice: toolChoiceOf(toolChoice?.(self), tools),
        maxTurns: asInteger(maxTurns ? maxTurns(self) : run.defaults.maxTurns, "max_turns", 1),
        remembered: remembers ? current.at(-1) : undefined,
        messages: historyOf(history?.(self)).concat(memoryOf(self), current),
        turns: 0,
        repairs: 0,
        toolTurn: undefined,
      };
      ask(run, self);
    },
    onOutcome(run, self, effect) {
      const chat = self.progress;
      if (chat.toolTurn) return collectTools(run, self, chat.toolTurn);
      if (fallBack(run, chat, effect)) return ask(run, self);
      const reply = replyOf(effect);
      if (!reply.tool_calls?.length) return conclude(run, self, effect, reply, expected(self));
      if (chat.tools.length === 0)
        throw agentError("invalid_model_output", "the model called a tool, and was offered none");
      callTools(run, self, reply);
    },
    // A tool that the model pointed somewhere it may not go is the model's to hear about.
    absorbs: (self, effect, error) =>
      effect.via === "llm"
        ? canFallBack(self.progress, effect, error)
        : error.code === "not_allowed" || error.code === "provider_unavailable",
  };
}
