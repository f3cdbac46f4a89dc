import { compile } from "@ain/lang";
import type { CodedError, FlowSpec } from "@ain/spec/model";
import { expect, test } from "vitest";
import { createOutside, type OutsideOptions, reachOf } from "../index.js";

function specOf(agent: string, declarations = "") {
  const { spec, diagnostics } = compile(`${declarations}\nflow Main { in any -> a  agent a = ${agent} }`);
  expect(diagnostics).toEqual([]);
  return spec as FlowSpec;
}

function refusalOf(spec: FlowSpec, options: OutsideOptions = {}, context = {}) {
  return createOutside({ env: {}, ...options })
    .preflight(spec, { supplied: [], usdBudget: false, ...context })
    .then(
      () => undefined,
      (error: CodedError) => error,
    );
}

const keyed = { realEffects: true, env: { OPENAI_API_KEY: "sk-0123456789" } };
const object = { provider: "local", modelId: "m" };
const greedy = specOf(
  `par {
    one = llm(model: ["mock-fast", "openai/gpt-4o"], tools: [order, files.read_file])
    two = supervise() { Inner(command: "git") }
    three = tidy()
  }`,
  `const shop = "https://shop.example"
  effect order = http(url: "\${shop}/orders/\${msg.id}", headers: { key: env.SHOP_KEY }) in { id: string }
  effect files = mcp(command: "files server", env: { KEY: env.FILES_KEY })
  effect unused = shell(cmd: "rm")
  kind tidy = module("./tidy.ts") out any effects { }
  flow Inner(command: string) { in any -> run  agent run = shell(cmd: command)  run.out -> out }`,
);

test("one refusal lists every flag and key, and where each secret would go", async () => {
  const refusal = await refusalOf(greedy);
  expect(refusal?.code).toBe("real_effects_disabled");
  expect(refusal?.message).toMatchInlineSnapshot(`
    "flow Main cannot run yet:
      needs \`realEffects: true\`: to call the model openai/gpt-4o; to call https://shop.example
      needs \`allow: { env: ["SHOP_KEY"] }\`: its value would go to https://shop.example
      needs \`allow: { shell: ["files server"] }\`: to run it for \`files\`
      needs \`allow: { env: ["FILES_KEY"] }\`: its value would go to the command "files server"
      needs \`allow: { shell: ["git"] }\`: to run it for \`shell\`
      needs \`allow: { module: true }\`: to load "./tidy.ts"
      OPENAI_API_KEY is not set
      SHOP_KEY is not set
      FILES_KEY is not set"
  `);
  expect(refusal?.details.flags).toEqual([
    "--real-effects",
    ...["--allow-env", "SHOP_KEY", "--allow-shell", "files server", "--allow-env", "FILES_KEY"],
    ...["--allow-shell", "git", "--allow-module"],
  ]);
});

test("the code is that of the first thing to put right", async () => {
  const allow = { shell: ["files server", "git"], env: ["SHOP_KEY", "FILES_KEY"], module: true };
  const env = { ...keyed.env, SHOP_KEY: "a", FILES_KEY: "b" };
  expect((await refusalOf(greedy, keyed))?.code).toBe("not_allowed");
  expect((await refusalOf(greedy, { ...keyed, allow }))?.code).toBe("missing_api_key");
  expect(await refusalOf(greedy, { ...keyed, allow, env })).toBeUndefined();
});

test("a mocked run needs only its module kinds allowed", async () => {
  expect((await refusalOf(greedy, { mock: true }))?.details.flags).toEqual(["--allow-module"]);
  expect(reachOf(greedy, { mock: true }).real).toBe(false);
});

test.each([
  ['"https://shop.example@elsewhere.example/"', "https://elsewhere.example"],
  ['"https://shop.example${msg}"', "a host chosen at run time"],
])("a secret sent to %s is said to go to %s", async (url, destination) => {
  const refusal = await refusalOf(specOf(`http(url: ${url}, headers: { key: env.KEY })`));
  expect(refusal?.message).toContain(`would go to ${destination}`);
});

test.each<[string, OutsideOptions, string | undefined, boolean]>([
  ['researcher(model: "mock-fast")', {}, undefined, false],
  ['shell(cmd: "echo")', {}, undefined, false],
  ["llm(model: msg.model)", {}, undefined, false],
  ["llm(model: msg.model)", keyed, undefined, true],
  ["shell(cmd: msg.cmd)", { allow: { shell: ["ls"] } }, undefined, true],
  ['llm(model: "mock-fast")', { models: { "mock-fast": "openai/m" } }, "real_effects_disabled", true],
  ['llm(model: "openai/m")', { models: { "openai/m": "mock-fast" } }, undefined, false],
  ['llm(model: "mine")', { models: { mine: object } }, undefined, true],
  ['researcher(model: "mine")', { models: { mine: object } }, "real_effects_disabled", true],
  ['researcher(model: "openai/m")', keyed, "missing_api_key", true],
  ['llm(model: "anthropic/m")', keyed, "missing_api_key", true],
  [
    'llm(model: "openai/m")',
    { realEffects: true, env: { OPENAI_BASE_URL: "http://gpu.example/v1" } },
    undefined,
    true,
  ],
  ['llm(model: "gemini")', keyed, "missing_handler", true],
])("%s with %j: refusal %s, real %s", async (agent, options, code, real) => {
  expect((await refusalOf(specOf(agent), options))?.code).toBe(code);
  expect(reachOf(specOf(agent), options)).toEqual({ real });
});

test.each([
  ['llm(model: "openai/home-grown")', "unpriced_model"],
  ['llm(model: "openai/home-grown", price: { input: 0, output: 0 })', undefined],
  ['llm(model: "openai/gpt-4o")', undefined],
])("under a USD budget, %s: refusal %s", async (agent, code) => {
  expect((await refusalOf(specOf(agent), keyed, { usdBudget: true }))?.code).toBe(code);
});

const unpriced = 'llm(model: "openai/home-grown")';

test.each([
  [`${unpriced}  budget { usd: 1 }`, "unpriced_model"],
  [`${unpriced}  budget { llm: { usd: 1 } }`, "unpriced_model"],
  [`par { one = Sub()  two = Sub() with budget { usd: 1 } }`, "unpriced_model"],
  [`${unpriced}  budget { tokens: 9000 }`, undefined],
  [`par { one = Sub()  two = llm(model: "openai/gpt-4o") with budget { usd: 1 } }`, undefined],
])("under the flow's own budgets, %s: refusal %s", async (agent, code) => {
  const sub = agent.includes("Sub") ? `flow Sub { in any -> b  agent b = ${unpriced}  b.out -> out }` : "";
  expect((await refusalOf(specOf(agent, sub), keyed))?.code).toBe(code);
});

test("what a kind's row names must be supplied or allowed", async () => {
  const spec = specOf("mine()", "effect lookup  kind mine effects { lookup, http }");
  expect((await refusalOf(spec, {}, { supplied: ["lookup"] }))?.code).toBe("real_effects_disabled");
  expect((await refusalOf(spec, {}, { supplied: ["http"] }))?.code).toBe("missing_handler");
  expect(await refusalOf(spec, {}, { supplied: ["lookup", "http"] })).toBeUndefined();
});
