import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { contend, description, joined, lookup, prompt, system } from "./job.mjs";
import { onEachProtocol } from "./sdk-models.mjs";

const inputSchema = z.object({ id: z.number() });
const tools = { lookup: createTool({ id: "lookup", description, inputSchema, execute: lookup }) };

await contend(
  onEachProtocol((model) => {
    const agent = new Agent({ id: "help", name: "help", instructions: system, model, tools });
    return async () => joined((await agent.stream(prompt, { maxSteps: 10 })).textStream);
  }),
);
