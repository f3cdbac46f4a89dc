// What every contender does: one agent calls a tool five times, and then streams its answer.
import { expect, median, range, serve } from "../support/measure.mjs";

export const AGENTS = 200;
export const TOOL_CALLS = 5;
export const CHUNKS = 200;
export const CHUNK = "word ";

export const system = "You answer questions about orders. ".repeat(30);
export const prompt = "Where is my order?";
export const description = "Finds an order.";

let lookups = 0;

export async function lookup({ id }) {
  lookups++;
  return `${id} ${"a line of the order ".repeat(50)}`;
}

export async function joined(stream) {
  let text = "";
  for await (const part of stream) text += part;
  return text;
}

/** CPU milliseconds for each agent, with all of them at once. `ask` gives the text that was streamed. */
async function cpuPerAgent(ask, agents) {
  lookups = 0;
  const before = process.cpuUsage();
  const answers = await Promise.all(range(agents).map(() => ask()));
  const { user, system } = process.cpuUsage(before);
  for (const answer of answers) expect(answer, CHUNK.repeat(CHUNKS));
  expect(lookups, agents * TOOL_CALLS);
  return (user + system) / 1000 / agents;
}

/** Measures the contender on the protocol that the command line names. Each entry makes an `ask` for a base URL. */
export function contend(protocols) {
  const measuring = (prepare) => async (baseURL, repetitions) => {
    const ask = await prepare(baseURL);
    await cpuPerAgent(ask, AGENTS / 2);
    const figures = [];
    while (figures.length < Number(repetitions)) figures.push(await cpuPerAgent(ask, AGENTS));
    return { value: median(figures) };
  };
  return serve(Object.fromEntries(Object.entries(protocols).map(([name, each]) => [name, measuring(each)])));
}
