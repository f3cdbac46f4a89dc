import type { Type } from "@ain/spec/model";
import { exchangedBy } from "../checker/flows/channels.js";
import type { AgentNode, Effect } from "../checker/program.js";
import { typeOfShape } from "../shapes/convert.js";
import { printType } from "./print.js";

const approval: Type = {
  fields: [
    { name: "approved", type: "bool" },
    { name: "reason", type: "string", optional: true },
  ],
};

function questionsOf(agent: AgentNode): Type[] {
  const { builtin, portTypes, tools, row } = agent.resolved;
  if (builtin === "human") {
    const own = portTypes[0]?.type ?? "any";
    return agent.channel ? [own, typeOfShape(exchangedBy(agent, agent.channel, "sends"))] : [own];
  }
  const asksFreely =
    (agent.callee.is === "kind" && row?.includes("human")) ||
    tools.some(({ effect }) => effect?.via === "human");
  return [...(asksFreely ? ["any"] : []), ...(tools.some(({ approve }) => approve) ? [approval] : [])];
}

/**
 * What `answers` may hold. An id does not show which question it is of, so this is the union of them all, and of the
 * results of writes that may be in doubt. A result of no type is left out of it, since it would let any slip through.
 */
export function answerType(agents: readonly AgentNode[], effects: readonly Effect[]): string {
  const questions = [
    ...agents.flatMap(questionsOf),
    ...effects.flatMap(({ spec }) => (spec.approve ? [approval] : [])),
  ];
  const results = effects.flatMap(({ spec: { idempotent, out = "any" } }) =>
    idempotent || out === "any" ? [] : [out],
  );
  return printType(questions.length > 0 ? { union: [...questions, ...results] } : "any");
}
