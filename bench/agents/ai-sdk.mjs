import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import { contend, description, joined, lookup, prompt, system } from "./job.mjs";
import { onEachProtocol } from "./sdk-models.mjs";

const tools = { lookup: tool({ description, inputSchema: z.object({ id: z.number() }), execute: lookup }) };

await contend(
  onEachProtocol(
    (model) => () =>
      joined(streamText({ model, system, prompt, tools, stopWhen: stepCountIs(10) }).textStream),
  ),
);
