import { expect, test, vi } from "vitest";
import { begin } from "../test/flows.js";

const source = "effect pay in int out string  flow F { in int -> a  agent a = pay()  a.out -> out }";

/** The options that a fix names, as a program would paste them. */
const optionsIn = ({ fix }, name) =>
  new Function("RESULT", `return { ${new RegExp(`\`(${name}: [^\`]+)\``).exec(fix)[1]} }`)("by hand");

test.each([
  ["answers", ["by hand"], 1],
  ["retry", ["paid"], 2],
  ["drop", undefined, 1],
])("the fix of a write in doubt names `%s` as it is to be passed", async (name, out, writes) => {
  const pay = vi.fn(() => "paid").mockRejectedValueOnce(Object.assign(new Error("gateway"), { status: 504 }));
  const { first, goOn } = await begin(source, { input: 1, effects: { pay } });
  const { outputs, in_doubt } = await goOn(optionsIn(first.error, name));
  expect([outputs.out, in_doubt, pay.mock.calls.length]).toEqual([out, undefined, writes]);
});

test("the fix of a spent budget names the option", async () => {
  const options = { input: 1, effects: { pay: () => "paid" }, budget: { pay: { calls: 0 } } };
  const { first, goOn } = await begin(source, options);
  expect((await goOn(optionsIn(first.error, "budget"))).outputs.out).toEqual(["paid"]);
});

test("a resume that lacks a handler is not told to use mocks, which it would refuse", async () => {
  const { goOn } = await begin(source, {
    input: 1,
    effects: { pay: () => "paid" },
    budget: { pay: { calls: 0 } },
  });
  await expect(goOn({ effects: {} })).rejects.toMatchObject({
    code: "missing_handler",
    fix: expect.not.stringContaining("mock"),
  });
});
