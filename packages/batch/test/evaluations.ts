import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { listen } from "../../../test/support/loopback.js";

/** A Chat Completions server as `local/`. It notes each prompt, and by default echoes it. A call costs $0.001. */
export async function localModel(answer: (prompt: string, model: string) => unknown = (prompt) => prompt) {
  const prompts: string[] = [];
  const server = createServer(async (request, response) => {
    const { model, messages } = await json(request);
    prompts.push(messages.at(-1).content);
    const content = await answer(messages.at(-1).content, model);
    if (typeof content === "number") return void response.writeHead(content).end("{}");
    const chunk = {
      choices: [{ index: 0, delta: { content }, finish_reason: "stop" }],
      usage: { prompt_tokens: 10, completion_tokens: 10 },
    };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  });
  const env = { LOCAL_BASE_URL: `${await listen(server)}/v1` };
  const price = { input: 0, output: 100 };
  return {
    prompts,
    env,
    options: { env, realEffects: true, prices: { "local/a": price, "local/b": price } },
  };
}

export const ask = (prompt: string, model = "local/a") =>
  `llm(model: "${model}", prompt: ${prompt}, max_tokens: 10)`;

/** A flow of agents in a row. */
export function chain(agents: string[], { head = "", input = "{ q: string }", budget = "" } = {}): string {
  const lines = agents.flatMap((agent, place) => [
    `agent a${place} = ${agent}`,
    `a${place}.out -> ${place + 1 < agents.length ? `a${place + 1}` : "out"}`,
  ]);
  return [head, "flow F {", budget, `in ${input} -> a0`, ...lines, "}"].join("\n");
}

export const casesOf = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ q: `q${n}`, expected: `q${n}` }));
