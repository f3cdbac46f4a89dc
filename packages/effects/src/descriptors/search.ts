import { asText } from "@ain/spec/model";
import { mockSentence, topicOf } from "../mock/prose.js";
import { mockWith } from "../mock/result.js";
import { mainArgument } from "./arguments.js";
import type { EffectDescriptor } from "./descriptor.js";

export const search: EffectDescriptor = {
  request: (input) => ({ query: asText(mainArgument(input, "query")) }),
  tool: { description: "Searches the web.", input: { fields: [{ name: "query", type: "string" }] } },
  isRepeatable: () => true,
  permissions: () => [{ to: "search" }],
  mock: (call) =>
    mockWith(call, (dice) =>
      [1, 2, 3].map((rank) => ({
        title: `Mock result ${rank} for ${topicOf(asText(mainArgument(call.request, "query")))}`,
        url: `https://example.com/${dice.mark()}`,
        snippet: mockSentence(dice),
      })),
    ),
};
