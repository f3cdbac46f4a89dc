/** TypeScript kinds and nets. The host runs them, and their answers and effects come back as inputs. */
import { type Json, seal } from "@ain/spec/model";
import { beginWork, endWork } from "../budget/time.js";
import type { Behaviour } from "../program/node.js";
import type { Activation } from "../state/activation.js";
import type { Run } from "../state/run.js";
import type { Blueprint } from "./blueprint.js";

export function invoke(run: Run, activation: Activation): void {
  activation.hosted = true;
  beginWork(run, activation.account);
  if (activation.effects) noteQuestions(run, activation);
  run.commands.push({ type: "invoke", activation });
}

/** Stops the kind's clock while it has a question open, and starts it again after. */
export function noteQuestions(run: Run, activation: Activation): void {
  const asking =
    activation.effects?.some(({ via, phase }) => via === "human" && phase !== "delivered") ?? false;
  if (!activation.hosted || asking === activation.asking) return;
  activation.asking = asking;
  if (asking) endWork(run, activation.account);
  else beginWork(run, activation.account);
}

/** Its progress is its evaluated arguments. */
export function hosted(blueprint: Blueprint): Behaviour<Json | undefined> {
  const { node } = blueprint;
  const args = blueprint.record();
  return {
    ports: node.resolved.ports,
    hosted: true,
    stateful: node.resolved.builtin !== "net",
    start(run, self) {
      if (args) self.progress = seal(args(self), "the arguments");
      invoke(run, self);
    },
    onOutcome(run, self, effect) {
      if (effect.via === "human") noteQuestions(run, self);
      run.commands.push({ type: "deliver", effect });
    },
    absorbs: (_self, _effect, { code }) => code === "provider_unavailable",
  };
}
