import { costNanos, mockRates, type Rates } from "@ain/spec/model";
import { calcPrice } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { createOutside } from "../index.js";

const price = (model: string, options = {}) => createOutside({ env: {}, ...options }).price(model);

test.each([
  ["openai", "gpt-4o", 10_000, 0],
  ["openai", "gpt-5.4", 300_000, 0],
  ["anthropic", "claude-sonnet-4-5", 200_000, 2000],
  ["anthropic", "claude-sonnet-4-5", 200_001, 2000],
])(
  "%s/%s with %i tokens costs what genai-prices computes",
  async (providerId, model, input_tokens, cache_write_tokens) => {
    const usage = { input_tokens, output_tokens: 700, cache_read_tokens: 1000, cache_write_tokens };
    const rates = (await price(`${providerId}/${model}`)) as Rates;
    expect(costNanos(rates, usage) / 1e9).toBeCloseTo(
      Number(calcPrice(usage, model, { providerId })?.total_price),
      8,
    );
  },
);

test("an unknown model has no price, unless all is mocked", async () => {
  expect(await price("openai/home-grown")).toBeNull();
  expect(await price("constructor")).toBeNull();
  expect(await price("openai/home-grown", { mock: true })).toEqual(mockRates["mock-strong"]);
});

test("a model object is priced as itself, whatever name it stands for", async () => {
  const models = { "mock-fast": { provider: "openai.chat", modelId: "gpt-4o" } };
  expect(await price("mock-fast", { models })).toEqual(await price("openai/gpt-4o"));
});

test.each([
  ["openai.responses", "gpt-5.4", "openai/gpt-5.4"],
  ["azure.responses", "gpt-5.4", "openai/gpt-5.4"],
  ["gateway", "openai/gpt-5.4", "openai/gpt-5.4"],
  ["google.generative-ai", "gemini-3.5-flash", "google/gemini-3.5-flash"],
])("an object of %s for %s has the price of %s", async (provider, modelId, name) => {
  expect((await price("m", { models: { m: { provider, modelId } } }))?.input).toBe(
    (await price(name))?.input ?? NaN,
  );
});

test("a stated price replaces a listed one, for a model object too", async () => {
  const rates = { input: 0, output: 0 };
  const options = {
    prices: { "openai/gpt-5.4": rates, "mock-fast": rates },
    models: { "mock-fast": { provider: "p", modelId: "m" } },
  };
  expect([await price("openai/gpt-5.4", options), await price("object:mock-fast", options)]).toEqual([
    rates,
    rates,
  ]);
});
