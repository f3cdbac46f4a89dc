import { expect, test } from "vitest";
import { Progress } from "./progress.js";

function screenOf(...events) {
  let screen = "";
  const progress = new Progress((text) => (screen += text), false);
  for (const event of events) progress.show({ id: "0/a:0", agent: "a", ...event });
  progress.endLine();
  return screen;
}

const partial = (value) => ({ type: "partial", port: "plan", value });

test("text is labelled with its port, unless that is `out`", () => {
  const said = (port) => screenOf({ type: "text", port, text: "Hel" }, { type: "text", port, text: "lo" });
  expect([said("out"), said("reply")]).toEqual(["a> Hello\n", "a.reply> Hello\n"]);
});

test("a typed answer is written once, as it grows", () => {
  const values = [{}, { steps: [] }, { steps: ["a"] }, { steps: ['a"]'] }, { steps: ['a"]', "b"], n: 1 }];
  expect(screenOf(...values.map(partial), { type: "result" })).toBe(
    `a.plan> ${JSON.stringify(values.at(-1))}\n`,
  );
});

test("one that changes what was shown begins a new line", () => {
  expect(screenOf(partial({ n: "1" }), partial({ n: 1 }), { type: "result" })).toBe(
    'a.plan> {"n":"1\na.plan> {"n":1}\n',
  );
});
