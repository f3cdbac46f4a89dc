import { expect, test } from "vitest";
import { handlers, secretAt } from "../../test/calls.js";
import { serve } from "../../test/servers.js";
import { scrubberFor } from "./resolve.js";

const scrub = (TOKEN: string, text: string) =>
  scrubberFor({ env: { TOKEN }, allow: { env: ["TOKEN"] } }).text(text);

test("a webhook's path does not come back in its 404", async () => {
  const { url } = await serve((response, request) =>
    response.writeHead(404).end(`Cannot POST ${request.url}`),
  );
  const { perform } = handlers({
    env: { TOKEN: `${url}/services/T01/Zq8x7Kp2Lm9V` },
    allow: { env: ["TOKEN"] },
  });
  const { error } = await perform("http", {
    method: "POST",
    url: "",
    secrets: secretAt(["url"]),
    expect: "text",
  });
  expect(error?.message).toMatch(/Cannot POST \[redacted\]$/);
});

test.each([
  ["https://a.example/hooks/Zq8x7Kp2Lm9V", "Zq8x7Kp2Lm9V"],
  ["https://a.example/my-own-topic/", "/my-own-topic"],
  ["https://a.example/my-own-topic", "%2Fmy-own-topic"],
  ["https://a.example/bot1234:AAHdqTcvCHvGWJxf/send", "AAHdqTcvCHvGWJxf"],
  ["https://a.example/?v=1&sig=ab%2Fcd", "ab/cd"],
  ["https://a.example/?q=k3j4h5g6f7", "k3j4h5g6f7"],
  ["https://eo1a2b3c4d5.a.example", "eo1a2b3c4d5.a.example"],
  ["https://0a1b2c3d4e@a.example/1", "0a1b2c3d4e"],
  ["postgres://me:p%40ss@a.example/shop", "p@ss"],
])("of %s, %s is a secret by itself", (secret, part) => {
  expect(scrub(secret, `no ${part} here`)).toBe("no [redacted] here");
});

test.each([
  ["https://api.example/api/v1", "api.example has /api/v1"],
  [
    "https://a.example/services/customers?api-version=2024-10-21",
    "services for customers, 2024-10-21, api-version",
  ],
  ["postgres://admin:hunter22@a.example/production", "admin of /production"],
])("the ordinary words of %s stay in a text", (secret, text) => {
  expect(scrub(secret, text)).toBe(text);
});

test.each([
  ["anything", true],
  ["not-needed", true],
  ["lm-studio", true],
  ["sk-no-key-required", true],
  ["YOUR_API_KEY", true],
  ["sk-test-0123456789", false],
  ["qXvTbnRkLpWz", false],
  ["correct-horse-battery-staple", false],
])("the provider key %s stays in answers: %s, and never in errors", (key, stays) => {
  const options = { env: { OPENAI_API_KEY: key } };
  expect(scrubberFor(options).text(key)).toBe(stays ? key : "[redacted]");
  expect(scrubberFor(options, "errors").text(key)).toBe("[redacted]");
  expect(scrub(key, key)).toBe("[redacted]");
});
