import { expect, test } from "vitest";
import { inOrderAsked } from "./order.js";

test.each([
  ["a:done c:done b:cancelled d:done", "a b c d"],
  ["a:waiting b:done a:cancelled", "a b a"],
  ["a:waiting b:done a:done c:cancelled", "a b a c"],
])("%s is shown as %s", (history, shown) => {
  const entries = history.split(" ").map((entry) => ({ run: entry[0], status: entry.slice(2) }));
  expect(inOrderAsked(entries, (run) => run).map(({ run }) => run)).toEqual(shown.split(" "));
});
