import { inputOverhead, type Type } from "@ain/spec/model";
import { nextStates } from "../checker/declarations/sessions.js";
import { protocolLoops } from "../checker/flows/cycles.js";
import { answerSpends, type Meter, metersOf } from "../checker/flows/spending.js";
import type { Channel, SessionState } from "../checker/program.js";
import { components, reachable } from "../graph/components.js";
import { typeOfShape } from "../shapes/convert.js";
import { bareEstimate, visitOf, withinBudget } from "./agents.js";
import { type Amount, atMost, larger, mapped, plus, times } from "./amount.js";
import { type Estimate, opening, outsideText, type Visit } from "./estimate.js";
import { askedType, llmEstimate, replySize } from "./models.js";
import { allOf, deliveries, repeated, type Tally } from "./tally.js";

function longestPath(start: SessionState): number {
  const lengths = new Map<SessionState, number>();
  for (const state of components([start], nextStates).flat().reverse()) {
    lengths.set(state, Math.max(0, ...nextStates(state).map((next) => 1 + (lengths.get(next) ?? 0))));
  }
  return lengths.get(start) ?? 0;
}

function messageCount(channel: Channel, meters: readonly Meter[], { estimator }: Visit): Amount {
  const { spec, left, right, start } = channel;
  const open = opening(
    "loop",
    left,
    `can go on talking to \`${right.spec.name}\``,
    "Give the channel a `max`.",
  );
  const byBudget = [left, right].flatMap((end) =>
    [...meters, ...metersOf(end.spec.budget)]
      .filter(
        (meter) =>
          (meter.unit === "calls" || meter.unit === "steps") && answerSpends(end, meter, estimator.program),
      )
      .map(({ limit }) => 2 * limit + 1),
  );
  const byProtocol = start && !protocolLoops(channel) ? longestPath(start) : Infinity;
  return [spec.max ?? Infinity, byProtocol, estimator.stepLimit, ...byBudget].reduce<Amount>(atMost, open);
}

/** All that either end can be asked for, a turn at a time. */
function turnTypes({ start }: Channel): Type[] {
  const states = [...reachable(start ? [start] : [], nextStates)].filter(
    ({ branches }) => branches.length > 0,
  );
  return states.map(({ branches }) => ({ union: branches.map(({ shape }) => typeOfShape(shape)) }));
}

/** A whole conversation, from the message that opens it. */
export function estimateChannel(channel: Channel, opener: Visit, meters: readonly Meter[]): Estimate {
  const sent = (end: Visit): Amount =>
    end.agent.resolved.builtin === "llm" ? replySize(end) : outsideText(end.agent);
  const responder = visitOf(channel.right, sent(opener), opener);
  const answer = larger(sent(opener), sent(responder));
  const count = messageCount(channel, meters, opener);
  const earlier = times(count, plus(answer, inputOverhead.message));
  const costOf = (end: Visit, turns: Amount): Tally => {
    const asked = [...turnTypes(channel), askedType(end.agent) ?? []].flat();
    const { cost } =
      end.agent.resolved.builtin === "llm" ? llmEstimate(end, asked, earlier) : bareEstimate(end);
    return withinBudget(repeated(allOf([deliveries(1), cost]), turns), end);
  };
  // The opening message and each one on the channel give one end a turn.
  const left = costOf(
    visitOf(channel.left, larger(opener.message, answer), opener),
    mapped(count, (messages) => 1 + Math.floor(messages / 2)),
  );
  const right = costOf(
    visitOf(channel.right, answer, opener),
    mapped(count, (messages) => Math.ceil(messages / 2)),
  );
  return { cost: allOf([left, right]), answer };
}
