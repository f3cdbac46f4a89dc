import { asText, seal } from "@ain/spec/model";
import { perform, valueOfEffect } from "../effects/effect.js";
import { agentError } from "../failure.js";
import { answer } from "../routing.js";
import type { Behaviour } from "../state/node.js";
import { type Blueprint, MESSAGE } from "./blueprint.js";
import { expectedAnswers } from "./expected-answer.js";

export function human(blueprint: Blueprint): Behaviour {
  const operation = blueprint.operation("human");
  const prompt = blueprint.argument("prompt", MESSAGE);
  const expected = expectedAnswers(blueprint, "any");
  return {
    checkResult: (self, value) => expected(self).check?.(value, "the answer"),
    answerFor: (self, reply) => expected(self).unpack(reply),
    start(run, self) {
      const question = { prompt: asText(prompt(self)), schema: expected(self).schema };
      perform(run, self, operation, seal(question, "the question"));
    },
    onOutcome(run, self, effect) {
      const { check, unpack } = expected(self);
      const reply = valueOfEffect(effect);
      const problem = check?.(reply, "the answer");
      if (problem) throw agentError("invalid_message", problem);
      const { port, value } = unpack(reply);
      answer(run, self, port, value);
    },
  };
}
