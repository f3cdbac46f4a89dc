import { expect, test } from "vitest";
import { ask, handlers } from "../../../test/calls.js";
import { providerErrors } from "../../../test/provider-errors.js";
import { json, providerEnv, type Responder, refusingUrl, serve } from "../../../test/servers.js";
import { anthropic, events, openai } from "../../../test/streams.js";

async function failureOf(model: string, respond: Responder) {
  const { url, seen } = await serve(respond);
  const { error } = await handlers({ env: providerEnv(url) }).perform("llm", ask(model));
  expect(seen).toHaveLength(1);
  return { transient: false, ...error };
}

test.each(providerErrors)(
  "$model: $status $type is $code, and unbilled",
  async ({ model, status, body, code }) => {
    expect(await failureOf(model, (response) => json(response, body, status))).toMatchObject({
      code,
      message: expect.stringContaining(body.error.message),
      delivery: "none",
      transient: code === "provider_unavailable",
    });
  },
);

test.each([
  ["openai/m", { type: "server_error" }, "provider_unavailable"],
  ["openai/m", { code: "insufficient_quota" }, "quota_exhausted"],
  ["openai/m", { code: 400 }, "effect_failed"],
  ["anthropic/m", { type: "overloaded_error" }, "provider_unavailable"],
  ["anthropic/m", { type: "invalid_request_error" }, "effect_failed"],
])("%s: %j after HTTP 200 is %s, and may be billed", async (model, error, code) => {
  const opening = model === "openai/m" ? [openai.text("Hi")] : anthropic("Hi").slice(0, 3);
  const chunks = [...opening, { type: "error", error: { message: "Oh", ...error } }];
  expect(await failureOf(model, (response) => events(response, chunks).end())).toMatchObject({
    code,
    delivery: "answered",
  });
});

test.each([
  [{ "retry-after": "2" }, 2000],
  [{ "retry-after": "2", "retry-after-ms": "1500.5" }, 1501],
  [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, 0],
  [{ "retry-after": "soon" }, undefined],
])("%j asks for a wait of %s ms", async (headers, wait) => {
  expect((await failureOf("openai/m", (response) => json(response, {}, 429, headers))).retry_after_ms).toBe(
    wait,
  );
});

test.each(["openai/m", "anthropic/m"])(
  "%s: a refused connection costs nothing, and a dropped one may",
  async (model) => {
    const transient = { code: "provider_unavailable", transient: true };
    const refused = await handlers({ env: providerEnv(await refusingUrl()) }).perform("llm", ask(model));
    expect(refused.error).toMatchObject({ ...transient, delivery: "none" });
    expect(await failureOf(model, (response) => response.destroy())).toMatchObject({
      ...transient,
      delivery: "unknown",
    });
  },
);

test("a redirect does not take the key to another server", async () => {
  const other = await serve((response) => response.end());
  const failure = await failureOf("anthropic/m", (response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  expect(failure).toMatchObject({ code: "effect_failed", transient: false });
  expect(other.seen).toEqual([]);
});

test("a key that an error echoes is removed", async () => {
  const failure = await failureOf("openai/m", (response, { headers }) =>
    response.writeHead(401).end(headers.authorization),
  );
  expect(failure.message).toBe("openai/m answered 401: Bearer [redacted]");
});

const quota = (quotaId: string) => [
  {
    error: {
      message: "You exceeded your current quota.",
      details: [{ violations: [{ quotaId }] }, { retryDelay: "7s" }],
    },
  },
];

test.each([
  [429, quota("GenerateRequestsPerMinutePerProject"), { code: "provider_unavailable", retry_after_ms: 7000 }],
  [429, quota("GenerateRequestsPerDayPerProject"), { code: "quota_exhausted" }],
  [
    429,
    { error: { message: "Request too large for m (TPM): Limit 6000, Requested 9000" } },
    { code: "context_exceeded" },
  ],
  [
    400,
    [{ error: { message: "API key not valid. Please pass a valid API key." } }],
    { code: "missing_api_key" },
  ],
  [400, { error: { message: "The model `m` has been decommissioned" } }, { code: "model_not_found" }],
  [404, { error: { type: "not_found_error", message: "model: m" } }, { code: "model_not_found" }],
  [404, { error: { code: "DeploymentNotFound", message: "No deployment" } }, { code: "model_not_found" }],
  [404, { detail: "Not Found" }, { code: "effect_failed", fix: expect.stringContaining("base URL") }],
  [
    400,
    { error: { message: "prompt is too long: 200001 tokens > 200000 maximum" } },
    { code: "context_exceeded" },
  ],
  [403, { error: { message: "Your input was flagged by moderation" } }, { code: "effect_failed" }],
  [200, { error: { code: 502, message: "Upstream is down" } }, { code: "provider_unavailable" }],
])("%i %j is %j, and unbilled", async (status, body, expected) => {
  expect(await failureOf("openai/m", (response) => json(response, body, status))).toMatchObject({
    ...expected,
    delivery: "none",
  });
});

test("an overload before any output costs nothing", async () => {
  const chunks = [...anthropic("").slice(0, 2), { type: "error", error: { type: "overloaded_error" } }];
  expect(await failureOf("anthropic/m", (response) => events(response, chunks).end())).toMatchObject({
    transient: true,
    delivery: "none",
  });
});

test("a connection that drops before any output is not booked at its whole reservation", async () => {
  const { url } = await serve((response) => response.destroy());
  const reserved = { input_tokens: 500, output_tokens: 1e6 };
  const { error } = await handlers({ env: providerEnv(url) }).perform("llm", ask("openai/m"), { reserved });
  expect(error?.most_usage?.input_tokens).toBe(500);
  expect(error?.most_usage?.output_tokens).toBeLessThan(1e6);
});

test("a web page in place of an answer is not retried", async () => {
  expect(await failureOf("openai/m", (response) => response.end("<html>Log in</html>"))).toMatchObject({
    code: "effect_failed",
    transient: false,
  });
});
