import { byteLength, messageBound } from "@ain/spec/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { excerpt } from "./excerpt.js";
import { placeAfter, trimmed } from "./trim.js";

const settings = { seed: 1, numRuns: 300 };
const characters = ["a", "é", "e\u0301", "漢", "😀", "👩‍👩‍👧", "\r\n"];

test("an excerpt fits, and splits no character", () => {
  const texts = fc.array(fc.constantFrom(...characters), { minLength: 300, maxLength: 900 });
  const whole = new RegExp(`^(${characters.join("|")})*$`, "u");
  fc.assert(
    fc.property(texts, fc.integer({ min: 120, max: 1500 }), (parts, bytes) => {
      const cut = excerpt(parts.join(""), bytes);
      expect(byteLength(cut)).toBeLessThanOrEqual(bytes);
      for (const side of cut.split(/(?:\n\n)?\[The middle.*\](?:\n\n)?/)) expect(side).toMatch(whole);
    }),
    settings,
  );
});

const text = (most) => fc.integer({ min: 1, max: most }).map((length) => "x".repeat(length));
const exchange = fc.array(text(30_000), { minLength: 1, maxLength: 4 }).map((results) => [
  {
    role: "assistant",
    content: "",
    tool_calls: results.map((_, id) => ({ id: `${id}`, name: "t", input: {} })),
  },
  ...results.map((content, id) => ({ role: "tool", id: `${id}`, name: "t", content })),
]);
const turn = fc
  .tuple(text(500), fc.array(exchange, { maxLength: 5 }))
  .map(([content, exchanges]) => [{ role: "user", content }, ...exchanges.flat()]);

test("a trimmed conversation fits, keeps its prompt and its last exchange, and parts no call from its result", () => {
  fc.assert(
    fc.property(
      fc.array(turn, { maxLength: 6 }),
      turn,
      fc.integer({ min: 8000, max: 200_000 }),
      (past, last, bytes) => {
        const earlier = past.flatMap((each) => [...each, { role: "assistant", content: "So." }]);
        const whole = [{ role: "system", content: "Be brief." }, ...earlier, ...last];
        const prompt = whole.length - last.length;
        const { messages = whole, trim } =
          trimmed(whole, prompt, 100, [{ of: "window", bytes, leastRoom: 1024 }]) ?? {};

        expect(messages.reduce((sum, each) => sum + messageBound(each), 100)).toBeLessThanOrEqual(bytes);
        expect(messages.slice(0, 2).map(({ role }) => role)).toEqual(["system", "user"]);
        expect(messages[trim ? placeAfter(trim, prompt) : prompt]).toBe(last[0]);
        expect(messages.at(-1).role).toBe(whole.at(-1).role);
        let open = [];
        for (const { role, id, tool_calls = [] } of messages) {
          expect(role === "tool" ? id : undefined).toBe(open.shift());
          if (role !== "tool") open = tool_calls.map((call) => call.id);
        }
        expect(open).toEqual([]);
      },
    ),
    settings,
  );
});
