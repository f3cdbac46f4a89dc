import { expect, test } from "vitest";
import { handlers } from "../../test/calls.js";
import { json, type Responder, serve } from "../../test/servers.js";

async function searchAt(respond: Responder) {
  const { url, seen } = await serve(respond);
  return {
    seen,
    ...(await handlers({ env: { SEARXNG_URL: `${url}/searx/` } }).perform("search", { query: "a&b é" })),
  };
}

test("a query is sent as data, and results take the language's shape", async () => {
  const results = [
    { title: "T", url: "https://a.example", content: "C", score: 1 },
    { url: "https://b.example" },
  ];
  const { seen, value } = await searchAt((response) => json(response, { results }));
  expect(seen[0]?.url).toBe("/searx/search?q=a%26b+%C3%A9&format=json");
  expect(value).toEqual([
    { title: "T", url: "https://a.example", snippet: "C" },
    { title: "", url: "https://b.example", snippet: "" },
  ]);
});

test.each([
  [403, {}, { code: "effect_failed", fix: expect.stringContaining("search.formats") }],
  [200, "a page", { code: "effect_failed" }],
  [429, {}, { code: "provider_unavailable", transient: true, fix: expect.stringContaining("limiter") }],
  [200, { results: [], unresponsive_engines: [["a", "timeout"]] }, { code: "provider_unavailable" }],
])("%i with %j fails", async (status, body, error) => {
  expect(await searchAt((response) => json(response, body, status))).toMatchObject({ error });
});

test("a real run with no search server fails, and is not given mock results", async () => {
  expect((await handlers().perform("search", { query: "a" })).error?.code).toBe("missing_api_key");
});
