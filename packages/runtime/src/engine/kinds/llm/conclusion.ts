/** What becomes of a model's last reply: an answer on a port, or a call for a repair. */
import { asText, type ChatMessage, concatenated, type Json, type ModelReply } from "@ain/spec/model";
import { agentError } from "../../failure.js";
import { answer } from "../../routing.js";
import type { Effect } from "../../state/effect.js";
import { type ExpectedAnswer, takesOptionalPort, transcriptKey } from "../../state/node.js";
import type { Answer, Run } from "../../state/run.js";
import { isBlank } from "./blank.js";
import { ask, type Self } from "./chat.js";
import { carryTranscript, transcriptOf, turnsTaken } from "./conversation.js";
import { afterThinking } from "./lenient.js";
import { answerAndRemember, memoryOf } from "./memory.js";
import { readAnswer } from "./reading.js";
import { assistantMessage, replyOf, userMessage } from "./request.js";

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

export function conclude(
  run: Run,
  self: Self,
  effect: Effect,
  reply: ModelReply,
  expected: ExpectedAnswer,
): void {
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

/** False if the port `unfinished` has no edge. The calls of the last reply are never made, so they are left out. */
export function leaveUnfinished(run: Run, self: Self, reply: ModelReply): boolean {
  if (!takesOptionalPort(self.node, "unfinished")) return false;
  const text = afterThinking(reply.text) ?? "";
  const turns = turnsTaken(self.progress, isBlank(text) ? undefined : assistantMessage({ text }));
  finish(run, self, turns, { port: "unfinished", value: transcriptOf(self.progress, turns) });
  return true;
}
