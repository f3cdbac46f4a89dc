/** The `llm` kind. Each model turn and each tool call is an effect of its own. */

import { asInteger, concatenated, type ModelReply, type ModelRequest } from "@ain/spec/model";
import { expectsReply } from "../../channels.js";
import { hasFailed, tryAgain } from "../../effects/again.js";
import { agentError } from "../../failure.js";
import type { Activation } from "../../state/activation.js";
import type { Behaviour } from "../../state/node.js";
import type { Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";
import { expectedAnswers, plainAnswer } from "../expected-answer.js";
import { ask, type Chat, requestOf, type Self, type Setup, stated } from "./chat.js";
import { conclude, leaveUnfinished } from "./conclusion.js";
import { fittedRequest, followRequest } from "./conversation.js";
import { canFallBack, compileChoice, fallBack } from "./fallback.js";
import { historyOf } from "./history.js";
import { firstMessages } from "./memory.js";
import { compileOpening } from "./opening.js";
import { assistantMessage, replyOf } from "./request.js";
import { hasCalledSince, noteResult, startToolTurn, type ToolTurn, toolResults } from "./tool-turn.js";
import { factsFor, toolChoiceOf, toolListings, toolsFor } from "./tools.js";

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

function callTools(run: Run, self: Self, reply: ModelReply): void {
  const chat = self.progress;
  if (++chat.turns >= chat.maxTurns) {
    if (leaveUnfinished(run, self, reply)) return;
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
      const { models, settings, tools, toolChoice, maxTurns } = setupOf(run, self);
      const current = opening(self);
      const earlier = historyOf(run, history?.(self));
      // On a channel the conversation is in `current` already, so only its last exchange is remembered.
      const remembers = memory(self) !== false && !expectsReply(self);
      const { messages, places, hasGap } = firstMessages(self, earlier, current);
      // Spreading the two here would be a fifth of a call's time.
      self.progress = {
        models,
        settings,
        tools,
        toolChoice,
        maxTurns,
        given: { history: earlier.length, opening: current.messages.length },
        remembered: remembers ? current.messages.at(-1) : undefined,
        messages,
        places,
        hasGap,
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
    answerFor: (self, reply) => plainAnswer(reply as unknown as ModelReply, expected(self)),
    stated: (self, { via }, request) =>
      via === "llm" ? stated(blueprint, self.progress, request as unknown as ModelRequest) : request,
    onOutcome(run, self, effect) {
      const chat = self.progress;
      const request = effect.request as unknown as ModelRequest;
      // The next model to be asked may have room for more.
      if (!request.trimmed || !hasFailed(effect)) followRequest(chat, request);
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
