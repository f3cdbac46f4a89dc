import { mockCall, mockTools } from "@ain/effects/mock";
import type { EffectCall, Json } from "@ain/spec/model";
import type { Program } from "../engine/state/program.js";
import type { Fact } from "../engine/state/run.js";
import { sealOutcome } from "./handlers.js";
import type { Simulated } from "./world.js";

export function mocked(call: EffectCall): Simulated {
  const { outcome, latency_ms } = mockCall(call);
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
