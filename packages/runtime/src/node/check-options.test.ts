import { expect, test, vi } from "vitest";
import { flow, scratch } from "../../test/flows.js";
import { replay, resume, run, runBatch } from "../index.js";

const spec = flow("effect pay cost 1  flow Pay { agent a = pay()  input a 1 }");

test.each([
  [{ budgets: { usd: 0 } }, "there is no option `budgets`", "Write `budget`."],
  [{ real_effects: true }, "there is no option `real_effects`", "Write `realEffects`."],
  [{ constructor: 1 }, "there is no option `constructor`", "Leave it out."],
  [{ allow: { host: ["a.example"] } }, "there is no option `allow.host`", "Write `hosts`."],
  [{ allow: { shell: "git" } }, "`allow.shell` must be a list of strings", expect.any(String)],
  [{ budget: 0.5 }, "`budget` must be an object such as `{ usd: 1 }`", expect.any(String)],
  [{ realEffects: "false" }, "`realEffects` must be true or false", expect.any(String)],
  [{ journal: true }, "`journal` must be a path, a store or false", expect.any(String)],
])("%j is refused before anything is spent", async (options, message, fix) => {
  const pay = vi.fn();
  const refusal = { code: "invalid_argument", message, fix };
  await expect(run(spec, { effects: { pay }, ...options })).rejects.toMatchObject(refusal);
  await expect(resume("run.jsonl", { effects: { pay }, ...options })).rejects.toMatchObject(refusal);
  expect(pay).not.toHaveBeenCalled();
});

test.each([{ budgets: { usd: 0 } }, { budget: 0.5 }, { rowBudget: 0.5 }])(
  "a batch is refused for %j",
  async (options) => {
    await expect(runBatch([spec], { mock: true, workers: 1, ...options })).rejects.toMatchObject({
      code: "invalid_argument",
    });
  },
);

test("arguments in the wrong place are refused", async () => {
  await expect(run(spec, "an input")).rejects.toMatchObject({ code: "invalid_argument" });
  for (const call of [resume, replay]) {
    await expect(call(spec, {})).rejects.toMatchObject({ message: expect.stringContaining("a path or") });
  }
});

test("one object of options serves a run and its resume", async () => {
  const options = { effects: { pay: () => "paid" }, journal: scratch()("run.jsonl"), unset: undefined };
  await run(spec, { ...options, stopAfter: 0 });
  expect((await resume(options.journal, options)).outputs).toEqual({ "a.out": ["paid"] });
});
