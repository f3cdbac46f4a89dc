import { describe, expect, test } from "vitest";
import { flow, hanging, scratch } from "../test/flows.js";
import { resume, run } from "./index.js";

const turn = () => new Promise((resolve) => setTimeout(resolve, 1));

test("with room for three worst cases, three of fifty calls are in flight", async () => {
  const spec = flow(`flow F { budget { usd: 0.04 }  in any -> a
    agent a = map(concurrency: 50) { llm(model: "mock-fast", max_tokens: 10_000) }  a.out -> out }`);
  let [now, most] = [0, 0];
  const llm = async () => {
    most = Math.max(most, ++now);
    await turn();
    now--;
    return { text: "ok", usage: { input_tokens: 4, output_tokens: 4 } };
  };
  const result = await run(spec, { input: Array(50).fill("x"), effects: { llm } });
  expect([result.status, most, result.ledger.usd]).toEqual(["done", 3, 0.0003]);
});

describe("a run that runs out", () => {
  const spec = flow(`effect pay cost 0.01
    flow F { budget { usd: 0.025 }  in any -> a  agent a = supervise(fallback: "caught") { map { pay() } }  a.out -> out }`);

  test("is not caught by supervise, and resumes with a larger budget without paying twice", async () => {
    const [journal, paid] = [scratch()("run.jsonl"), []];
    const effects = { pay: (n) => paid.push(n) && n };
    const first = await run(spec, { input: [1, 2, 3, 4], effects, journal });
    expect(first).toMatchObject({
      status: "failed",
      ledger: { usd: 0.02 },
      error: { code: "budget_exceeded", budget: { limit: "usd", needed: 0.03 } },
    });
    expect((await resume(journal, { effects })).error.code).toBe("budget_exceeded");
    expect(await resume(journal, { effects, budget: { usd: 0.04 } })).toMatchObject({
      outputs: { out: [[1, 2, 3, 4]] },
      ledger: { usd: 0.04 },
    });
    expect(paid.toSorted()).toEqual([1, 2, 3, 4]);
  });

  test.each([{ steps: 3 }, { pay: { calls: 1 } }, { pay: { usd: 0.015 } }])(
    "of %o says so",
    async (budget) => {
      const result = await run(spec, { input: [1, 2], effects: { pay: () => 1 }, budget });
      expect(result.error.code).toBe("budget_exceeded");
      expect(result.ledger.usd).toBeLessThanOrEqual(0.01);
    },
  );
});

test("a default limit is lowered to what is left, and an answer that this cuts off is a budget's failure", async () => {
  const spec = flow(
    `flow F { budget { tokens: 125 }  agent a = llm(model: "mock-fast")  input a "Tell me about caches" }`,
  );
  const journal = scratch()("run.jsonl");
  const llm = (_, { attempt }) => ({
    text: "half",
    finish: attempt === 1 ? "length" : "stop",
    usage: { input_tokens: 9, output_tokens: 20 },
  });
  const first = await run(spec, { effects: { llm }, journal });
  expect([first.error.code, first.outputs, first.ledger.output_tokens]).toEqual(["budget_exceeded", {}, 20]);
  expect((await resume(journal, { effects: { llm }, budget: { tokens: 9000 } })).status).toBe("done");
});

test("missing usage is booked at the reservation, and an overrun in full", async () => {
  const spec = flow(`flow F { agent a = llm(model: "mock-strong", max_tokens: 100)  input a "x" }`);
  const { ledger } = await run(spec, { effects: { llm: () => "no usage" } });
  expect([ledger.output_tokens, ledger.estimated_usd]).toEqual([100, ledger.usd]);
  const overrun = await run(spec, {
    effects: { llm: () => ({ text: "", usage: { input_tokens: 0, output_tokens: 1000 } }) },
  });
  expect(overrun.ledger).toMatchObject({ usd: 0.005 });
});

test("an agent's budget adds up over its visits, and then its message leaves by `exhausted`", async () => {
  const spec = flow(`effect bump cost 1 idempotent
    flow F { in any -> a  agent a = bump() with budget { usd: 3 }  a.out -> a  a.exhausted -> out }`);
  expect(await run(spec, { input: 0, effects: { bump: (n) => n + 1 } })).toMatchObject({
    outputs: { out: [3] },
    ledger: { usd: 3 },
  });
});

test("a subflow's budget is for one call", async () => {
  const spec = flow(`effect bump cost 1
    flow One { budget { usd: 1 }  in any -> b  agent b = bump()  b.out -> out }
    flow F { in any -> a  agent a = One()  a.out -> a max 2 else out }`);
  expect((await run(spec, { input: 0, effects: { bump: (n) => n + 1 } })).outputs.out).toEqual([3]);
});

describe("time", () => {
  test("cancels what is in flight when it runs out", async () => {
    const slow = hanging();
    const spec = flow(
      `effect slow idempotent  flow F { budget { time: 20ms }  agent a = slow()  input a 1 }`,
    );
    expect((await run(spec, { effects: { slow: slow.handler } })).error).toMatchObject({
      budget: { limit: "time" },
    });
    await slow.cancelled;
  });

  test("leaves out waiting for a person", async () => {
    const spec = flow(
      `flow F { budget { time: 1h }  agent a = human()  agent b = sleep(for: 1ms)  a.out -> b  input a "?" }`,
    );
    const now = Date.now;
    const ask = async () => {
      Date.now = () => now() + 2 * 3600_000;
      return "yes";
    };
    try {
      expect((await run(spec, { ask, journal: false })).outputs).toEqual({ "b.out": ["yes"] });
    } finally {
      Date.now = now;
    }
  });
});
