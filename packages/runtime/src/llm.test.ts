import { expect, test } from "vitest";
import { flow } from "../test/flows.js";
import { run } from "./index.js";

async function chat(agent, replies, { input = "hi", ...options } = {}) {
  const requests = [];
  const spec = flow(`effect find in { tenant: string, query: string } out string idempotent
    flow F { in any -> a  agent a = ${agent} }`);
  const effects = {
    llm: (request) => requests.push(request) && replies.shift(),
    find: ({ query, ...rest }) =>
      query === "bad" ? Promise.reject(new Error("no index")) : JSON.stringify(rest),
  };
  return { ...(await run(spec, { input, effects, ...options })), requests };
}

const calling = (...inputs) => ({
  text: "",
  tool_calls: inputs.map((input, i) => ({ id: `c${i}`, name: "find", input })),
});

test("an invalid answer is repaired, a bounded number of times", async () => {
  const typed = `llm(model: "mock-fast") out { n: int }`;
  const mended = await chat(typed, ["nonsense", '{"n": "1"}', '```json\n{"n": 1}\n```']);
  expect(mended.outputs).toEqual({ "a.out": [{ n: 1 }] });
  expect(mended.requests[2].messages.at(-1).content).toContain("the answer.n must be an integer");
  const hopeless = await chat(typed, Array(9).fill('{"n": 12345678901234567890}'));
  expect([hopeless.error.code, hopeless.requests.length]).toEqual(["invalid_model_output", 3]);
});

test.each(["length", "refusal", "unknown"])("a reply that ends in %s is never a result", async (finish) => {
  const { error, outputs } = await chat(`llm(model: "mock-fast", max_tokens: 50)`, [
    { text: "so far", finish },
  ]);
  expect([error.code, outputs]).toEqual(["invalid_model_output", {}]);
});

test("the model neither sees nor sets a bound argument, and hears of each failed call", async () => {
  const agent = `llm(model: "mock-fast", tools: [find(tenant: "ours")])`;
  const { requests, outputs } = await chat(agent, [
    calling({ query: "q", tenant: "theirs", admin: true }, { query: "bad" }, { query: 1 }),
    "done",
  ]);
  expect(requests[0].tools[0].input).toEqual({
    type: "object",
    properties: { query: { type: "string" } },
    required: ["query"],
  });
  expect(requests[1].messages.slice(2)).toMatchObject([
    { id: "c0", content: '{"tenant":"ours"}' },
    { id: "c1", is_error: true, content: expect.stringContaining("no index") },
    { id: "c2", is_error: true, content: expect.stringContaining("must be a string") },
  ]);
  expect(outputs["a.out"]).toEqual(["done"]);
});

test("passing max_turns fails the agent", async () => {
  const { error, requests } = await chat(
    `llm(model: "mock-fast", tools: [find], max_turns: 2)`,
    Array(9).fill(calling({ tenant: "t", query: "q" })),
  );
  expect([error.code, requests.length]).toEqual(["agent_failed", 2]);
});

test("memory keeps the conversation, and history starts one", async () => {
  const agent = `llm(model: "mock-fast", memory: true, history: [{ role: "user", content: "before" }])  a.out -> a max 1 else out`;
  const { requests } = await chat(agent, ["one", "two"]);
  expect(requests[1].messages.map(({ content }) => content)).toEqual(["before", "hi", "one", "one"]);
});

test("the model picks a port", async () => {
  const { outputs } = await chat(`llm(model: "mock-fast") out yes: int  out no: string`, [
    '{"port":"no","value":"never"}',
  ]);
  expect(outputs).toEqual({ "a.no": ["never"] });
});
