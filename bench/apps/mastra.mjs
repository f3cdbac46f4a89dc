// Its cheapest form: the memory as it ships, which sends the model only the last ten messages.
import { Agent } from "@mastra/core/agent";
import { Memory } from "@mastra/memory";
import { PostgresStore } from "@mastra/pg";
import { contend, replyTo } from "./threads.mjs";

const model = {
  specificationVersion: "v2",
  provider: "bench",
  modelId: "m",
  supportedUrls: {},
  doGenerate: async ({ prompt }) => ({
    content: [{ type: "text", text: replyTo(prompt) }],
    finishReason: "stop",
    usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
    warnings: [],
  }),
};

await contend(async (connectionString) => {
  const storage = new PostgresStore({ id: "bench", connectionString });
  await storage.init();
  const memory = new Memory({ storage });
  const agent = new Agent({ id: "bot", name: "bot", instructions: "Be brief.", model, memory });
  return async (thread, text) => (await agent.generate(text, { memory: { thread, resource: thread } })).text;
}, 10);
