import { APPROVAL, asNumber, asText, type HumanRequest } from "@ain/spec/model";
import { mockResult } from "../mock/result.js";
import { mainArgument } from "./arguments.js";
import type { EffectDescriptor } from "./descriptor.js";

const wait = { waits: true, isRepeatable: () => true, permissions: () => [] } as const;

export const human: EffectDescriptor = {
  ...wait,
  request: (input) => ({ prompt: asText(mainArgument(input, "prompt")), schema: {} }),
  tool: { description: "Asks a person.", input: { fields: [{ name: "prompt", type: "string" }] } },
  mock: (call) =>
    call.effect === APPROVAL
      ? { outcome: { value: { approved: true } }, latency_ms: 0 }
      : mockResult({
          ...call,
          result_schema: (call.request as unknown as HumanRequest).schema ?? call.result_schema,
        }),
};

export const timer: EffectDescriptor = {
  ...wait,
  request: (input) => ({ for: Math.max(0, asNumber(mainArgument(input, "for"), "for")) }),
  mock: () => ({ outcome: { value: null }, latency_ms: 0 }),
};
