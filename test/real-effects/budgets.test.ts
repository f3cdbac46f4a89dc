import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { resume } from "@ain/runtime";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { answer, anthropic, events, oneAgent, openai, provider, runReal, until } from "./set-up.js";

/** Input is free, so that the worst case of a call is exactly one cent. */
const centCall = 'llm(model: "openai/own", max_tokens: 1000, price: { input: 0, output: 10 })';

test("with room for three worst cases, three of fifty calls are in flight", async () => {
  const held: ServerResponse[] = [];
  let [answered, most] = [0, 0];
  const { run } = await provider((response) => {
    most = Math.max(most, held.push(response) - answered);
  });
  const over = JSON.stringify(Array(50).fill("Hi"));
  const running = run(
    oneAgent(`map(over: ${over}, concurrency: 50) { ${centCall} }`, "budget { usd: 0.035 }"),
  );
  while (answered < 50) {
    await until(() => held.length >= Math.min(50, answered + 3));
    answer(held[answered++] as ServerResponse, "Hi");
  }
  expect(await running).toMatchObject({ status: "done", ledger: { usd: 0.0025 } });
  expect(most).toBe(3);
});

test.each(['"openai/own"', '"openai/${msg}"'])(
  "the unpriced model %s is refused before anything is sent",
  async (model) => {
    const { run, seen } = await provider((response) => answer(response, "Hi"));
    const { error } = await run(oneAgent(`llm(model: ${model})`, "budget { usd: 1 }")).catch((error) => ({
      error,
    }));
    expect(error.code).toBe("unpriced_model");
    expect(seen).toEqual([]);
  },
);

test("each token is priced once, and the rates are in the journal", async () => {
  const cache = { cache_read_input_tokens: 2000, cache_creation_input_tokens: 1000 };
  const { run } = await provider((response) => events(response, anthropic("Hi", "end_turn", cache)).end());
  const facts: unknown[] = [];
  const { ledger } = await run(oneAgent('llm(model: "anthropic/claude-sonnet-4-5")'), {
    onEvent: (event) => event.type === "fact" && facts.push(event.value),
  });
  expect(facts).toMatchObject([{ input: 3, output: 15, cache_read: 0.3, cache_write: 3.75 }]);
  expect(ledger.input_tokens).toBe(3010);
  expect(ledger.usd).toBeCloseTo((10 * 3 + 2000 * 0.3 + 1000 * 3.75 + 5 * 15) / 1e6, 9);
});

test("a model object that stands in for a mock is priced as itself", async () => {
  const usage = { inputTokens: { total: 100 }, outputTokens: { total: 10 } };
  const parts = [
    { type: "text-delta", delta: "Hi" },
    { type: "finish", finishReason: { unified: "stop" }, usage },
  ];
  const doStream = async () => ({ stream: Readable.toWeb(Readable.from(parts)) });
  const models = {
    "mock-fast": { specificationVersion: "v3", provider: "openai.chat", modelId: "gpt-4o", doStream },
  };
  const { ledger } = await runReal(oneAgent('llm(model: "mock-fast")'), { realEffects: false, models });
  expect(ledger.usd).toBeCloseTo((100 * 2.5 + 10 * 10) / 1e6, 9);
});

test("streamed and plain totals agree", async () => {
  const { run } = await provider((response) => answer(response, "Hi there"));
  let streamed = "";
  const { ledger } = await run(oneAgent(centCall), {
    onEvent: (event) => {
      if (event.type === "text") streamed += event.text;
    },
  });
  expect(streamed).toBe("Hi there");
  expect(ledger).toMatchObject({ input_tokens: 10, output_tokens: 5 });
  expect((await run(oneAgent(centCall))).ledger).toEqual(ledger);
});

test("missing usage is booked at the reservation, as an estimate", async () => {
  const { run } = await provider((response) => events(response, [openai.text("Hi"), openai.finish()]).end());
  expect((await run(oneAgent(centCall))).ledger).toMatchObject({ usd: 0.01, estimated_usd: 0.01 });
});

test("a server that overruns its limit is booked in full", async () => {
  const { run } = await provider((response) =>
    events(response, [openai.text("Hi"), openai.finish(), openai.usage(10, 5000)]).end(),
  );
  expect((await run(oneAgent(centCall, "budget { usd: 0.02 }"))).ledger.usd).toBe(0.05);
});

test("a run that cannot afford its image sends nothing, and goes on with a larger budget", async () => {
  const { run, seen, env } = await provider((response) => answer(response, "A dot"));
  const journal = join(scratchFolder(), "run.jsonl");
  const agent =
    'llm(model: "openai/gpt-4o", max_tokens: 10, files: ["data:image/gif;base64,R0lGODlhAQABAAAAADs="])';
  expect((await run(oneAgent(agent, "budget { tokens: 1000 }"), { journal })).error?.code).toBe(
    "budget_exceeded",
  );
  expect(seen).toEqual([]);
  const result = await resume(journal, { realEffects: true, env, budget: { tokens: 100_000 } });
  expect(result).toMatchObject({ status: "done", ledger: { effects: 1, input_tokens: 10 } });
});
