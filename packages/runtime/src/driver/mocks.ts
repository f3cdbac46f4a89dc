import { type MockResult, mockCall, mockTools } from "@ain/effects/mock";
import type { Json } from "@ain/spec/model";
import type { Program } from "../engine/state/program.js";
import type { Fact } from "../engine/state/run.js";
import type { LoopGuide, ReservedCall } from "./call.js";
import { sealOutcome } from "./handlers.js";
import type { Simulated } from "./world.js";

const VARIATIONS = 48;

/** Of the answers that the mock can give, the first of those that come nearest to leaving the loop. */
function leaving(call: ReservedCall, { literals, wayOut }: LoopGuide): MockResult {
  const lengthOf = ({ outcome }: MockResult): number | undefined =>
    "value" in outcome ? wayOut(outcome.value) : undefined;
  let best = mockCall(call);
  let shortest = lengthOf(best) ?? 0;
  for (let index = 1; index <= VARIATIONS && shortest > 0; index++) {
    const other = mockCall({ ...call, variation: { index, literals } });
    const length = lengthOf(other) ?? Infinity;
    if (length < shortest) [best, shortest] = [other, length];
  }
  return best;
}

export function mocked(call: ReservedCall): Simulated {
  const guide = call.loop?.();
  const { outcome, latency_ms } = guide ? leaving(call, guide) : mockCall(call);
  return { outcome: sealOutcome(call, outcome), latency_ms, origin: { source: "mock" } };
}

/** A mocked MCP server has the tools that the flow names. */
export function mockedTools(program: Program, server: string): Fact {
  const names = [...program.nodes.values()]
    .flatMap(({ resolved }) => [resolved, ...resolved.tools])
    .flatMap(({ callee }) =>
      callee.is === "effect" && callee.effect.name === server ? (callee.tool ?? []) : [],
    );
  return { value: mockTools(names.length > 0 ? [...new Set(names)] : ["example"]) as unknown as Json };
}
