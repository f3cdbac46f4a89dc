import fc from "fast-check";
import { expect, test } from "vitest";
import { REDACTED, Scrubber } from "./scrubber.js";

const base64 = (text: string) => Buffer.from(text).toString("base64");
const encodings: Record<string, (secret: string) => string> = {
  verbatim: (secret) => secret,
  base64,
  "base64 after one byte": (secret) => base64(`a${secret}z`),
  "base64 after two bytes": (secret) => base64(`ab${secret}z`),
  "base64 in lines": (secret) => base64(secret).replace(/.{10}/g, "$&\n"),
  "base64 in a URL": (secret) => encodeURIComponent(base64(secret)),
  base64url: (secret) => Buffer.from(secret).toString("base64url"),
  hex: (secret) => Buffer.from(secret).toString("hex"),
  HEX: (secret) => Buffer.from(secret).toString("hex").toUpperCase(),
  percent: encodeURIComponent,
  "percent twice": (secret) => encodeURIComponent(encodeURIComponent(secret)),
  form: (secret) => new URLSearchParams({ a: secret }).toString(),
  JSON: (secret) => JSON.stringify(secret).replaceAll("/", "\\/"),
  "JSON in JSON": (secret) => JSON.stringify(JSON.stringify(secret).replaceAll("/", "\\/")),
  "JSON, all escaped": (secret) =>
    secret.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
};
const secrets = fc.string({
  unit: fc.constantFrom(...'abXY09-_/+=?%~ "\\\né😀'),
  minLength: 12,
  maxLength: 40,
});

function streamed(scrubber: Scrubber, text: string, size: number) {
  const emitted: string[] = [];
  const stream = scrubber.stream((piece) => emitted.push(piece));
  for (let at = 0; at < text.length; at += size) stream.write(text.slice(at, at + size));
  stream.end();
  return emitted;
}

test.each(Object.entries(encodings))("a secret is removed, whole or in chunks: %s", (_, encode) => {
  const property = fc.property(
    secrets,
    fc.integer({ min: 1, max: 30 }),
    fc.nat(500),
    (secret, size, padding) => {
      const scrubber = new Scrubber([secret]);
      const [before, after] = [`say ${".".repeat(padding)}`, `${".".repeat(padding)} end`];
      const text = before + encode(secret) + after;
      const left = scrubber.text(text).slice(before.length, -after.length);
      // Base64 digits that mix the secret with its neighbours stay, as do padding and quotes.
      expect(left).toContain(REDACTED);
      expect(left.replace(REDACTED, "").length).toBeLessThan(12);
      expect(streamed(scrubber, text, size).join("")).toBe(scrubber.text(text));
    },
  );
  fc.assert(property, { seed: 2, numRuns: 25 });
});

test("keys, numbers and nested values are scrubbed, and the rest is untouched", () => {
  const value = JSON.parse('{"__proto__":["a 12345678 b",12345678,1,null],"12345678":true}');
  expect(JSON.stringify(new Scrubber(["12345678"]).value(value))).toBe(
    '{"[redacted]":true,"__proto__":["a [redacted] b","[redacted]",1,null]}',
  );
});

test("a secret that begins another leaves nothing of the longer one", () => {
  expect(new Scrubber(["open-sesame", "open-sesame-42"]).text("open-sesame-42")).toBe(REDACTED);
});

test("a secret as long as a private key is removed", () => {
  const key = Array.from({ length: 900 }, (_, index) => index * 7).join("");
  expect(new Scrubber([key]).text(key).replaceAll(REDACTED, "")).toBe("");
});

test("ordinary words stream as soon as they end", () => {
  expect(streamed(new Scrubber(["sk-0123456789"]), "one two 日本", 2)).toEqual(["one ", "two ", "日本"]);
});
