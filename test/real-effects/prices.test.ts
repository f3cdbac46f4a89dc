import { join } from "node:path";
import { replay, resume } from "@ain/runtime";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { answer, commandLine, oneAgent, provider, runReal } from "./set-up.js";

test("an unpriced model's fix works, at the start and on a resume", async () => {
  const { env } = await provider((response) => answer(response, "Hi"));
  const flagIn = ({ error }) =>
    /`(--price \S+)`/.exec(error.fix)[1].replace("INPUT,OUTPUT", "1,2").split(" ");
  const named = commandLine(oneAgent('llm(model: "mock-fast")', "budget { usd: 1 }"), env);
  const run = ["flow", "run", "main.flow", "--real-effects", "--journal", "run.jsonl"];
  const mapped = [...run, "--model", "mock-fast=openai/own"];
  expect(await named.ain(...mapped, ...flagIn(await named.ain(...mapped)))).toMatchObject({
    exit: 0,
    ledger: { usd: 0.00002 },
  });

  const { ain } = commandLine(oneAgent('llm(model: "openai/" + msg)', "budget { usd: 1 }"), env);
  const resumed = await ain("flow", "resume", "run.jsonl", "--real-effects", ...flagIn(await ain(...run)));
  expect(resumed).toMatchObject({ exit: 0, ledger: { usd: 0.00002 } });
  expect(await ain(...run, "--price", "openai/own=-1,2")).toMatchObject({ exit: 3 });
});

test("a resume keeps the price that the run was given", async () => {
  const { env } = await provider((response) => answer(response, "Hi"));
  const { ain } = commandLine(
    oneAgent('map(over: [1, 2]) { llm(model: "openai/own") }', "budget { usd: 1 }"),
    env,
  );
  const start =
    "flow run main.flow --real-effects --journal run.jsonl --price openai/own=1,2 --budget llm.calls=1";
  expect((await ain(...start.split(" "))).error.code).toBe("budget_exceeded");
  expect(await ain("flow", "resume", "run.jsonl", "--real-effects", "--budget", "llm.calls=2")).toMatchObject(
    {
      exit: 0,
      ledger: { usd: 0.00004 },
    },
  );
});

test("a local model's price does not pass to the model that replaces it", async () => {
  const { run, seen } = await provider((response) => answer(response, "Hi"));
  const source = oneAgent('llm(model: "openai/local", price: { input: 0, output: 0 })', "budget { usd: 1 }");
  await expect(run(source, { models: { "openai/local": "openai/dear" } })).rejects.toMatchObject({
    code: "unpriced_model",
  });
  expect(seen).toEqual([]);
  await expect(run(source, { prices: { "openai/local": { input: 1 } } })).rejects.toMatchObject({
    code: "invalid_argument",
  });
});

/** A model object that always uses a million tokens of input. */
function objectOf(modelId: string) {
  const finish = { type: "finish", finishReason: "stop", usage: { inputTokens: 1e6, outputTokens: 0 } };
  const doStream = async () => ({ stream: ReadableStream.from([finish]) });
  return { specificationVersion: "v2", provider: "openai.chat", modelId, doStream };
}

test.each(["mock-fast", "fast"])(
  "each call of %s has the price of the object that is called",
  async (name) => {
    const journal = join(scratchFolder(), "run.jsonl");
    const call = `llm(model: "${name}")`;
    const source = `flow Main { agent a = ${call}  agent b = ${call}  input a "Hi"  a.out -> b }`;
    const first = await runReal(source, {
      journal,
      stopAfter: 2,
      models: { [name]: objectOf("gpt-4o-mini") },
    });
    const second = await resume(journal, { models: { [name]: objectOf("gpt-4o") } });
    expect([first.ledger.usd, second.ledger.usd]).toEqual([0.15, 2.65]);
    expect((await replay(journal)).ledger).toEqual(second.ledger);
  },
);
