import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { contend, description, lookup, prompt, system } from "./job.mjs";

const tools = [tool(lookup, { name: "lookup", description, schema: z.object({ id: z.number() }) })];

const on = (useResponsesApi) => (baseURL) => {
  const model = new ChatOpenAI({ model: "m", apiKey: "none", useResponsesApi, configuration: { baseURL } });
  const agent = createAgent({ model, systemPrompt: system, tools });
  return async () => {
    const stream = await agent.stream(
      { messages: [{ role: "user", content: prompt }] },
      { streamMode: "messages" },
    );
    let text = "";
    for await (const [chunk] of stream) if (chunk.type === "ai") text += chunk.text;
    return text;
  };
};

await contend({ chat: on(false), responses: on(true) });
