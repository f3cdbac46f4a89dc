// The AI SDK's model for each protocol, which Mastra takes too. Only the one in use is loaded.
const models = {
  chat: async (baseURL) =>
    (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
      name: "local",
      baseURL,
      includeUsage: true,
    })("m"),
  responses: async (baseURL) =>
    (await import("@ai-sdk/openai")).createOpenAI({ baseURL, apiKey: "none" }).responses("m"),
  messages: async (baseURL) =>
    (await import("@ai-sdk/anthropic")).createAnthropic({ baseURL, apiKey: "none" })("m"),
};

// Printing a warning about the made-up model would count against the peer.
globalThis.AI_SDK_LOG_WARNINGS = false;

export const onEachProtocol = (agent) =>
  Object.fromEntries(
    Object.entries(models).map(([name, model]) => [name, async (url) => agent(await model(url))]),
  );
