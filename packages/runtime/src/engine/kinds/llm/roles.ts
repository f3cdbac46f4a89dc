/** `researcher`, `critic` and `writer`: ready-made prompts that pass a question along. */
import type { ModelRequest } from "@ain/spec/model";
import { asText, fieldOf, isRecord, type Json } from "@ain/spec/model";
import { hasFailed, tryAgain } from "../../effects/again.js";
import { perform, valueOfEffect } from "../../effects/effect.js";
import { answer } from "../../routing.js";
import type { Activation } from "../../state/activation.js";
import type { Effect } from "../../state/effect.js";
import type { Behaviour } from "../../state/node.js";
import type { Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";
import { canFallBack, compileChoice, fallBack, type ModelChoice, nextRequest } from "./fallback.js";
import { readText } from "./reading.js";
import { replyOf, userMessage } from "./request.js";

interface Role {
  readonly tag: string;
  readonly system: string;
  /** The heading of the material that comes with the question. */
  readonly material: string;
  readonly searches?: boolean;
}

interface Progress extends ModelChoice {
  readonly question: string;
  material: string;
}

function questionOf(msg: Json): string {
  return asText(isRecord(msg) ? (fieldOf(msg, "question") ?? msg) : msg);
}

/** The instructions, and the words round the question and its material, are the engine's. */
function stated(
  { question, material }: Progress,
  { system, messages, retries, ...settings }: ModelRequest,
): Json {
  const prompt = messages[0]?.content ?? "";
  const isAsked = prompt.includes(question) && prompt.includes(material);
  return { ...settings, prompt: isAsked ? [question, material].join("\n") : prompt } as unknown as Json;
}

function playing(role: Role): (blueprint: Blueprint) => Behaviour<Progress> {
  return (blueprint) => {
    const { port } = blueprint;
    const choose = compileChoice(blueprint);
    const model = blueprint.operation("llm");
    const search = role.searches ? blueprint.operation("search") : undefined;
    const requestOf = (run: Run, progress: Progress): Json => {
      const { settings, question, material } = progress;
      const prompt = `Question: ${question}${material && `\n\n${role.material}:\n${material}`}`;
      return nextRequest(run, progress, { system: role.system, ...settings }, [userMessage(prompt)]);
    };
    const ask = (run: Run, self: Activation<Progress>): void =>
      void perform(run, self, model, requestOf(run, self.progress));
    const text = { isText: true, port, ports: [port], textPorts: [port], schema: {}, check: undefined };
    return {
      expects: () => ({ ...text, unpack: (value) => ({ port, value }) }),
      start(run, self) {
        const { msg } = self;
        const material = asText((isRecord(msg) && fieldOf(msg, "text")) || "");
        self.progress = { ...choose(run, self), question: questionOf(msg), material };
        if (search) perform(run, self, search, search.request(self.progress.question));
        else ask(run, self);
      },
      retry(run, self) {
        Object.assign(self.progress, choose(run, self));
        const last = self.effects?.at(-1) as Effect;
        if (last.via === "llm" && hasFailed(last)) ask(run, self);
        else tryAgain(run, last);
      },
      migrate(run, self) {
        Object.assign(self.progress, choose(run, self));
        const last = self.effects?.at(-1);
        if (last?.via === "llm" && !last.outcome) last.request = requestOf(run, self.progress);
      },
      stated: ({ progress }, { via }, request) =>
        via === "llm" ? stated(progress, request as unknown as ModelRequest) : request,
      onOutcome(run, self, effect) {
        if (effect.via === "search") self.progress.material = asText(valueOfEffect(effect));
        if (effect.via === "search" || fallBack(run, self.progress, effect)) ask(run, self);
        else
          answer(run, self, port, {
            tag: role.tag,
            question: self.progress.question,
            text: readText(replyOf(effect).text, run.defaults.lenient),
          });
      },
      absorbs: (self, effect, error) => canFallBack(self.progress, effect, error),
    };
  };
}

export const researcher = playing({
  tag: "draft",
  system: "Draft an answer to the question from the search results. Cite the pages that you use.",
  material: "Search results",
  searches: true,
});

export const critic = playing({
  tag: "critique",
  system: "Review the draft. Restate what holds, then say what is wrong, unsupported or missing.",
  material: "Draft",
});

export const writer = playing({
  tag: "final",
  system: "Write the final answer to the question, taking the notes into account.",
  material: "Notes",
});
