import type { Json, ModelRequest } from "@ain/spec/model";
import { mockModel } from "../mock/model.js";
import type { EffectDescriptor } from "./descriptor.js";

const asModelRequest = (request: Json): ModelRequest => request as unknown as ModelRequest;

export const llm: EffectDescriptor = {
  request: (request) => request,
  isRepeatable: () => true,
  pricedAs: asModelRequest,
  permissions: (args) =>
    args.choices("model").map((target) => ({ to: "model", target, priced: args.has("price") })),
  mock(call) {
    const request = asModelRequest(call.request);
    const { reply, usage } = mockModel(request, call.reserved, call.variation);
    return {
      outcome: { value: reply as unknown as Json, usage },
      latency_ms: request.model === "mock-fast" ? 10 : 30,
    };
  },
};
