import {
  Agent,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  run,
  setTracingDisabled,
  tool,
} from "@openai/agents";
import OpenAI from "openai";
import { z } from "zod";
import { contend, description, joined, lookup, prompt, system } from "./job.mjs";

setTracingDisabled(true);
const tools = [
  tool({ name: "lookup", description, parameters: z.object({ id: z.number() }), execute: lookup }),
];

const on = (Model) => (baseURL) => {
  const model = new Model(new OpenAI({ baseURL, apiKey: "none" }), "m");
  const agent = new Agent({ name: "help", instructions: system, model, tools });
  return async () => joined((await run(agent, prompt, { stream: true })).toTextStream());
};

await contend({ chat: on(OpenAIChatCompletionsModel), responses: on(OpenAIResponsesModel) });
