import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { flow, scratch } from "../../test/flows.js";
import { resume, run } from "../index.js";
import { isRepeatOf } from "./kind-requests.js";

const spec = flow("kind k  effect load idempotent  effect save  flow F { agent a = k()  input a 1 }");
const ask = (ctx, prompt) => ctx.perform("human", { prompt });

/** Runs `first` until it waits for a person, and gives a function that answers under any kind. */
async function parked(first, options = {}) {
  const journal = scratch()("run.jsonl");
  const effects = { load: (name) => name, save: vi.fn((name) => name) };
  const { waiting } = await run(spec, { kinds: { k: first }, effects, journal, ...options });
  const answers = { [waiting[0].id]: "yes" };
  return {
    saved: () => effects.save.mock.calls.map(([name]) => name),
    answer: (k, more) => resume(journal, { kinds: { k }, effects, answers, ...more }),
  };
}

describe("a kind that runs again", () => {
  const branches = (workMs) => (_, ctx) =>
    Promise.all([
      ask(ctx, "Go?").then(() => ctx.perform("save", "new")),
      delay(workMs).then(() => ctx.perform("save", "old")),
    ]);
  const inOrder = async (_, ctx) => {
    await ctx.perform("save", "old");
    return ask(ctx, "Go?");
  };

  test.each([20, 1300])(
    "may reach a new write before a recorded one that is %i ms of work away",
    async (ms) => {
      const { answer, saved } = await parked(inOrder);
      expect((await answer(branches(ms))).outputs).toEqual({ "a.out": [["new", "old"]] });
      expect(saved()).toEqual(["old", "new"]);
    },
  );

  test("may answer before a branch that lost has repeated its call", async () => {
    const { answer } = await parked(inOrder);
    const racing = (_, ctx) =>
      Promise.race([ask(ctx, "Go?"), delay(20).then(() => ctx.perform("save", "old"))]);
    expect((await answer(racing)).outputs).toEqual({ "a.out": ["yes"] });
  });

  test.each([
    ["changes a write", (_, ctx) => Promise.all([ask(ctx, "Go?"), ctx.perform("save", "OLD")]), '"OLD"'],
    ["answers early", () => 1, "an answer"],
    ["throws", () => JSON.parse("{"), "a failure: "],
  ])("and %s sends nothing, and resumes once it is restored", async (_, edited, shown) => {
    const { answer, saved } = await parked(inOrder);
    expect((await answer(edited)).error).toMatchObject({
      code: "replay_diverged",
      message: expect.stringContaining(shown),
    });
    expect((await answer(inOrder)).outputs).toEqual({ "a.out": ["yes"] });
    expect(saved()).toEqual(["old"]);
  });

  test("keeps a model's recorded answer under another `models`", async () => {
    const chat = async (_, ctx) => [
      await ctx.perform("llm", { model: "fast", prompt: "Hi" }),
      await ask(ctx, "Go?"),
    ];
    const { answer } = await parked(chat, { models: { fast: "mock-fast" } });
    const { status, ledger } = await answer(chat, { models: { fast: "mock-smart" } });
    expect([status, ledger.effects]).toEqual(["done", 2]);
  });
});

test.each([
  [{ model: "a" }, { model: "b", alias: "a" }, true],
  [{ model: "b" }, { model: "b", alias: "a" }, true],
  [{ model: "a" }, { model: "b" }, false],
  [{ model: "a", max_tokens: 1, flexible: true }, { model: "a", max_tokens: 2, flexible: true }, true],
  [{ model: "a", max_tokens: 1 }, { model: "a", max_tokens: 1, flexible: true }, false],
  [{ model: "a", max_tokens: 1 }, { model: "a", max_tokens: 2 }, false],
  [{ model: "a", system: "x" }, { model: "a", system: "y" }, false],
])("the model request %j is repeated by %j: %s", (recorded, request, expected) => {
  expect(isRepeatOf({ name: "llm", via: "llm", request: recorded }, { effect: "llm", request })).toBe(
    expected,
  );
});
