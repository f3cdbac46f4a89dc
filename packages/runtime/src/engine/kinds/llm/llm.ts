/** The `llm` kind. Each model turn and each tool call is an effect of its own. */
import {
  asBool,
  asInteger,
  asText,
  type ChatMessage,
  concatenated,
  defaults,
  type Json,
  type ModelReply,
  seal,
  ValueError,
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
import { canFallBack, compileChoice, fallBack, type ModelChoice } from "./fallback.js";
import { assistantMessage, historyOf, modelRequest, replyOf, userMessage } from "./request.js";
import { startToolTurn, type ToolTurn, toolResults } from "./tool-turn.js";
import { factsFor, type Tool, toolListings, toolsFor } from "./tools.js";

interface Chat extends ModelChoice {
  readonly tools: readonly Tool[];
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
  perform(
    run,
    self,
    run.program.operation("llm"),
    modelRequest(run, chat.models[0] as string, chat.settings, chat.messages),
  );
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
  chat.toolTurn = startToolTurn(run, self, chat.tools, reply.tool_calls ?? []);
  collectTools(run, self, chat.toolTurn);
}

function collectTools(run: Run, self: Self, turn: ToolTurn): void {
  const results = toolResults(self, turn);
  if (!results) return;
  self.progress.toolTurn = undefined;
  ask(run, self, results);
}

function parse(text: string, { isText, check }: ExpectedAnswer): { value: Json } | { problem: string } {
  if (isText) return { value: text };
  try {
    const value = seal(JSON.parse(text.trim().replace(/^```(?:json)?\s(.*)```$/s, "$1")), "the answer");
    const problem = check?.(value, "the answer");
    return problem ? { problem } : { value };
  } catch (error) {
    return { problem: error instanceof ValueError ? error.message : "it is not JSON" };
  }
}

function conclude(run: Run, self: Self, effect: Effect, reply: ModelReply, expected: ExpectedAnswer): void {
  const chat = self.progress;
  const parsed = parse(reply.text, expected);
  if ("value" in parsed) {
    const { port, value } = expected.unpack(parsed.value);
    const memory =
      chat.remembered && concatenated(memoryOf(self), [chat.remembered, assistantMessage(reply)]);
    answer(run, self, port, value, memory as Json | undefined);
    return;
  }
  run.commands.push({ type: "discard", effect });
  if (chat.repairs++ >= defaults.repairs) {
    throw agentError(
      "invalid_model_output",
      `the model's answer is invalid after ${defaults.repairs} repairs: ${parsed.problem}`,
    );
  }
  const correction = `That answer is invalid: ${parsed.problem.slice(0, 200)}. Answer again, with only JSON that fits the schema.`;
  ask(run, self, [assistantMessage({ ...reply, text: reply.text || "(nothing)" }), userMessage(correction)]);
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
  const maxTurns = blueprint.argument("max_turns", defaults.maxTurns);
  return {
    ports: portNames(blueprint),
    stateful: (blueprint.expr("memory") ?? false) !== false,
    facts: factsFor(listings),
    start(run, self) {
      const { models, settings } = choose(self);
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
        maxTurns: asInteger(maxTurns(self), "max_turns", 1),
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
      if (fallBack(chat, effect)) return ask(run, self);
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
