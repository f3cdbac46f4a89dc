import { describe, expect, test } from "vitest";
import { oneAgent, specOf } from "../../test/marked.js";
import { modelsOf, worstCase } from "../index.js";

const model = 'llm(model: "mock-fast", max_tokens: 100)';
const declarations = "effect paid cost 0.25  kind own effects { paid }  kind pure effects { }";
const costOf = (body, options) => worstCase(specOf(`${declarations} flow F { ${body} }`), options);
const single = (input, agent, options) => worstCase(specOf(oneAgent(input, agent, declarations)), options);
const causes = ({ open }) => open.map(({ cause, affects }) => `${cause}: ${affects}`);

test.each([
  ["emit(value: 1)", 1, {}],
  ["pure()", 1, {}],
  ["sleep(for: 1s)", 2, { timer: 1 }],
  [model, 2, { llm: 1 }],
  [`${model} out { n: int }`, 4, { llm: 3 }],
  ['llm(model: ["mock-fast", "mock-strong"])', 3, { llm: 2 }],
  ['llm(model: "mock-fast", tools: [paid], max_turns: 3)', 36, { llm: 3, paid: 32 }],
  [`race { one = ${model}  two = paid() }`, 5, { llm: 1, paid: 1 }],
  ["map { paid() }", 11, { paid: 5 }],
  ["map(limit: 2) { paid() }", 5, { paid: 2 }],
  ["supervise(retries: 2, backoff: 1s) { timeout(after: 1s) { paid() } }", 15, { paid: 3 }],
  ["own() with budget { paid: { calls: 4 } }", 5, { paid: 4 }],
])("%s takes %i steps at most", (agent, steps, calls) => {
  const worst = single("int[..5]", agent);
  expect([worst.steps, worst.calls]).toEqual([steps, calls]);
});

test("a model's retries are each paid for, and a forced tool call may need repairs", () => {
  const usd = (more) => single("bool", `llm(model: "mock-fast", max_tokens: 100, ${more})`).usd;
  expect(usd("retries: 7") / usd("retries: 0")).toBeCloseTo(8);
  const forced = 'llm(model: "mock-fast", tools: [paid], max_turns: 3, tool_choice: "required")';
  expect(single("bool", forced).calls.llm).toBe(5);
});

describe("paths", () => {
  const choice = 'agent r = route(go: true)  agent p = paid()  agent s = search(query: "q")';

  test("a message takes one branch, and each input its own path", () => {
    const worst = costOf(`${choice}  input r 1  input r 2  r.go -> p  r.else -> s`);
    expect(worst).toMatchObject({ steps: 6, calls: { paid: 2, search: 2 }, usd: 2, open: [] });
  });

  test("a loop turns as often as its max, or its budget, lets it", () => {
    const loop = (edge, budget = "") =>
      costOf(`budget { ${budget} }  ${choice}  in int -> p  p.out -> r  r.go -> s  ${edge}`);
    expect(loop("r.else -> p max 4")).toMatchObject({ steps: 17, calls: { paid: 5, search: 1 } });
    expect(loop("r.else -> p", "paid: { calls: 7 }")).toMatchObject({
      steps: 25,
      usd: 7,
      calls: { paid: 7 },
    });
    expect(loop("r.else -> p", "steps: 30")).toMatchObject({ steps: 30, open: [] });
    expect(loop("r.else -> p", "usd: 3")).toMatchObject({
      steps: null,
      usd: 3,
      open: [{ cause: "loop", path: ["flows", 0, "agents", 1, "name"] }],
    });
  });

  test("an agent's budget holds over all its visits", () => {
    expect(costOf("in int -> p  agent p = paid() with budget { usd: 2 }  p.out -> p max 100").usd).toBe(2);
  });

  test("a conversation is as long as its protocol, or its max", () => {
    const talk = (session, max) =>
      worstCase(
        specOf(`type A = { tag: "a" } type B = { tag: "b" } session S = ${session}
        flow F { in int -> l  agent l = human()  agent r = human()  l <-> r : S ${max} }`),
      ).calls;
    expect(talk("!A . ?B . end", "")).toEqual({ human: 3 });
    expect(talk("!A . (?B . end | ?A . S)", "max 6")).toEqual({ human: 7 });
  });
});

describe("money", () => {
  test("a bounded prompt has a price, which follows the model's", () => {
    const agent = 'llm(model: "openai/x", max_tokens: 1000, prompt: slice(msg, 0, 100))';
    const at = (input, output) => single("string", agent, { prices: { "openai/x": { input, output } } }).usd;
    expect(at(0, 10)).toBe(0.04);
    expect(at(10, 0)).toBeGreaterThan(4 * 600 * 1e-5);
    expect(at(10, 0)).toBeLessThan(4 * 2000 * 1e-5);
  });

  test("a budget of tokens bounds it too", () => {
    expect(costOf(`budget { tokens: 1000 }  in string -> a  agent a = ${model}`).usd).toBe(0.00125);
  });

  test.each([
    ["string", model, ["text: usd"]],
    ["int", 'llm(model: "openai/x")', ["model: usd"]],
    ["int", 'llm(model: "mock-fast", max_tokens: msg)', ["argument: usd"]],
    ["int[]", "map { paid() }", ["list: steps,calls,usd"]],
    ["int", "own()", ["kind: steps,calls,usd"]],
  ])("%s into %s is left open by %j", (input, agent, expected) => {
    const worst = single(input, agent);
    expect([worst.usd, causes(worst)]).toEqual([null, expected]);
  });

  test("text that grows round a cycle is open", () => {
    const worst = costOf(
      `input e "x"  agent e = emit(value: msg + msg)  agent a = ${model}  e.out -> e max 50 else a`,
    );
    expect(causes(worst)).toEqual(["loop: usd"]);
  });
});

test("modelsOf names the models of the flow that runs, and of those that it calls", () => {
  const spec = specOf(`
    const spare = "openai/spare"
    flow Unused { in int -> a  agent a = critic(model: "openai/unused") }
    flow Sub { in int -> a  agent a = writer(model: msg > 1 ? "openai/big" : "openai/small") }
    flow F { in int -> a  agent a = par { x = Sub()  y = llm(model: ["openai/big", spare]) } }`);
  expect(modelsOf(spec).toSorted()).toEqual(["openai/big", "openai/small", "openai/spare"]);
});

test("a parameter hides a constant of its name", () => {
  const flows = `flow Sub(most: int, name: string) { in int -> a  agent a = llm(model: name, max_tokens: most) }
    flow F { in int -> a  agent a = Sub(most: 5000, name: "mock-strong") }`;
  const hidden = worstCase(specOf(`const most = 1  const name = "mock-fast"  ${flows}`));
  const alone = worstCase(specOf(flows));
  expect([hidden.usd, causes(hidden)]).toEqual([alone.usd, causes(alone)]);
});
