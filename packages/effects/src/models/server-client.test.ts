import { expect, test } from "vitest";
import { ask } from "../../test/calls.js";
import { lookup, provider } from "../../test/provider.js";
import { json } from "../../test/servers.js";

const key = "sk-test-0123456789";
const bearer = { authorization: `Bearer ${key}` };
const deployment = "/openai/deployments/d";

test.each([
  [
    "google/gemini-3.5-flash",
    "GOOGLE_BASE_URL",
    "",
    "GEMINI_API_KEY",
    "/v1beta/openai/chat/completions",
    bearer,
  ],
  ["google/m", "GOOGLE_BASE_URL", "/v1beta", "GOOGLE_API_KEY", "/v1beta/openai/chat/completions", bearer],
  [
    "azure/d",
    "AZURE_OPENAI_ENDPOINT",
    "/",
    "AZURE_OPENAI_API_KEY",
    "/openai/v1/chat/completions",
    { "api-key": key },
  ],
  [
    "openai/d",
    "OPENAI_BASE_URL",
    `${deployment}?api-version=1`,
    "OPENAI_API_KEY",
    `${deployment}/chat/completions?api-version=1`,
    { "api-key": key },
  ],
  ["anthropic/m", "ANTHROPIC_BASE_URL", "/v1/", "ANTHROPIC_API_KEY", "/v1/messages", { "x-api-key": key }],
  ["my-box/a/b", "MY_BOX_BASE_URL", "/v1/chat/completions", "MY_BOX_API_KEY", "/v1/chat/completions", bearer],
])("%s with %s at '%s' is reached", async (model, address, path, keyName, url, headers) => {
  const { call, seen, bodies } = await provider(undefined, (origin) => ({
    env: { [address]: origin + path, [keyName]: key },
  }));
  expect((await call(ask(model))).value.text).toBe("Hi");
  expect(seen).toMatchObject([{ url, headers }]);
  expect(bodies[0].model).toBe(model.replace(/^.*?\//, ""));
});

test("a key goes only to the server of its name, and never comes back", async () => {
  const env = (url: string) => ({
    env: { A_BASE_URL: url, A_API_KEY: key, B_BASE_URL: url, OPENAI_API_KEY: "sk-other-0123456789" },
  });
  const { call, seen } = await provider(() => `The key ${key} is odd`, env);
  expect((await call(ask("a/m"))).error.message).toContain("The key [redacted] is odd");
  await call(ask("b/m"));
  expect(seen.map(({ headers }) => headers.authorization)).toEqual([bearer.authorization, undefined]);
  expect((await call(ask("c/m"))).error.fix).toContain("C_BASE_URL");
});

test.each([
  ["gpt-4.1", [lookup], "/v1/chat/completions"],
  ["gpt-5.6-terra", undefined, "/v1/chat/completions"],
  ["gpt-5.6-terra", [lookup], "/v1/responses"],
  ["gpt-5.2-pro", undefined, "/v1/responses"],
])("%s with the tools %j is asked at %s", async (model, tools, url) => {
  const { call, seen } = await provider();
  expect((await call(ask(`openai/${model}`, { tools }))).value.text).toBe("Hi");
  expect(seen).toMatchObject([{ url }]);
});

test("a gateway without Responses is asked for it once", async () => {
  const { call, seen } = await provider(
    (_, url) => url.endsWith("responses") && ((response) => json(response, {}, 404)),
  );
  for (let turn = 0; turn < 2; turn++)
    expect((await call(ask("openai/gpt-6-astra", { tools: [lookup] }))).error).toBeUndefined();
  expect(seen.map(({ url }) => url)).toEqual([
    "/v1/responses",
    "/v1/chat/completions",
    "/v1/chat/completions",
  ]);
});
