import { expect, test } from "vitest";
import { ask } from "../../test/calls.js";
import { lookup, provider, total } from "../../test/provider.js";

async function sentTo(model: string, settings: object) {
  const { call, bodies } = await provider();
  const { error } = await call(ask(model, settings));
  return error ?? bodies[0];
}

test.each([
  ["openai/gpt-4.1", undefined, 0],
  ["openai/o3", undefined, undefined],
  ["openai/gpt-5.4", "none", 0],
  ["openai/gpt-5.4", "low", undefined],
  ["anthropic/claude-haiku-4-5", undefined, 0],
  ["anthropic/claude-sonnet-4-6", "low", undefined],
  ["anthropic/claude-sonnet-5-5", undefined, undefined],
])("%s at reasoning %s is sent the temperature %s", async (model, reasoning, temperature) => {
  expect((await sentTo(model, { temperature: 0, reasoning })).temperature).toBe(temperature);
});

test.each([
  ["openai/gpt-4.1", "high", {}],
  ["openai/gpt-5-mini", "none", { reasoning_effort: "minimal" }],
  ["openai/gpt-5.4", "max", { reasoning_effort: "xhigh" }],
  ["openai/gpt-6-astra", "none", { reasoning_effort: "low" }],
  ["openai/gpt-5.2-pro", "high", { reasoning: { effort: "high" } }],
  ["anthropic/claude-haiku-4-5", "high", { thinking: { type: "enabled", budget_tokens: 3000 } }],
  ["anthropic/claude-sonnet-5", "none", { thinking: { type: "disabled" } }],
  ["anthropic/claude-sonnet-5-5", "none", { thinking: { type: "between_tools" } }],
  ["anthropic/claude-opus-5-5", "none", { thinking: { type: "adaptive" }, output_config: { effort: "low" } }],
])("%s is told reasoning %s as %j", async (model, level, expected) => {
  const { reasoning_effort, reasoning, thinking, output_config } = await sentTo(model, {
    reasoning: level,
    max_tokens: 4000,
  });
  expect({ reasoning_effort, reasoning, thinking, output_config }).toEqual(expected);
});

test.each([
  ["openai/m", { tool: "lookup" }, { type: "function", function: { name: "lookup" } }],
  ["openai/gpt-6-sol", { tool: "lookup" }, { type: "function", name: "lookup" }],
  ["anthropic/claude-haiku-5-5", "required", { type: "any" }],
  ["anthropic/claude-sonnet-5-5", "required", undefined],
  ["anthropic/claude-sonnet-5-5", "none", { type: "none" }],
])("%s is told the choice %j as %j", async (model, tool_choice, expected) => {
  expect((await sentTo(model, { tools: [lookup], tool_choice })).tool_choice).toEqual(expected);
});

test("a Claude that thinks by a budget is never also made to call a tool", async () => {
  const settings = { tools: [lookup], schema: total, reasoning: "low", max_tokens: 4000 };
  const free = await sentTo("anthropic/claude-haiku-4-5", settings);
  const forced = await sentTo("anthropic/claude-haiku-4-5", { ...settings, tool_choice: "required" });
  expect([free, forced].map(({ thinking, tool_choice }) => [thinking?.type, tool_choice?.type])).toEqual([
    ["enabled", undefined],
    [undefined, "any"],
  ]);
});

test("options are merged in, and a provider's own go to it alone", async () => {
  const options = { top_p: 0.5, anthropic: { top_k: 5 }, openai: { text: { verbosity: "low" } } };
  const body = await sentTo("openai/gpt-5.2-pro", { options, schema: total });
  expect(body).toMatchObject({ top_p: 0.5, text: { verbosity: "low", format: { type: "json_schema" } } });
  expect(JSON.stringify(body)).not.toContain("top_k");
});

test.each([
  { n: 8 },
  { model: "dearer" },
  { maxCompletionTokens: 1e5 },
  { n_predict: -1 },
  { openai: { max_tokens: 1e5 } },
  { extra_body: { generation_config: { candidate_count: 4 } } },
  { extra_body: { messages: [] } },
  { previous_response_id: "r" },
  { thinking: { budget_tokens: 5000 } },
  { service_tier: "priority" },
])("the options %j are refused unsent", async (options) => {
  expect(await sentTo("openai/m", { options })).toMatchObject({ code: "effect_failed", delivery: "none" });
});

test("a dearer tier is sent once the agent states its price", async () => {
  const options = { service_tier: "priority", metadata: { model: "a label" } };
  expect(await sentTo("openai/m", { options, price: { input: 9, output: 9 } })).toMatchObject(options);
});
