import { typeDeclarations, worstCase } from "@ain/check";
import { compile } from "@ain/lang";
import { format } from "@ain/lang/format";
import { typeSchema } from "@ain/spec/model";
import { expect, test } from "vitest";
import { flow } from "../test/flows.js";
import { run } from "./index.js";

const emitting = (type, value, clause = "") =>
  `flow F {\n  in ${type} -> a\n  agent a = emit(value: ${value})${clause && ` ${clause}`}\n  a.out -> out\n}\n`;

test.each([
  ["string[]", '["${i}:${x}" for i, x in msg if x != "b"]', ["a", "b", "c"], ["0:a", "2:c"]],
  ["int[][]", "[[i * j for j, y in x] for i, x in msg]", [[5], [5, 5]], [[0], [0, 1]]],
  ["int[]", `[i${" + 0".repeat(30)} for i, x in msg]`, [7, 7], [0, 1]],
  ["{ a: int, b?: int }", "{ b: 0, ...msg, a: msg.a + 1 }", { a: 1, c: 3 }, { a: 2, b: 0, c: 3 }],
  ["{ b?: int }", "{ b: 0, ...msg }.b + 1", { b: 4 }, 5],
  ["any", "{ ...msg, n: 1 }.other", { other: "kept" }, "kept"],
  ["{ [string]: int(0..) }", "sum([msg[k] for k in keys(msg)]) + (msg.none ?? 1)", { a: 2, b: 3 }, 6],
  ["number(-1..0.5)[1..3]", "reverse(sort(msg))", [-1, 0.5], [0.5, -1]],
])("%s gives %s, which is formatted as it is written", async (type, value, input, output) => {
  const source = emitting(type, value);
  expect((await run(flow(source), { input })).outputs.out).toEqual([output]);
  expect(format(source).text).toBe(source);
});

test("a spread keeps `__proto__` as a key", async () => {
  const { outputs } = await run(flow(emitting("any", "json({ ...msg })")), {
    input: JSON.parse('{"__proto__":1}'),
  });
  expect(outputs.out).toEqual(['{"__proto__":1}']);
});

test.each([
  ["int(1..5)", "number(0..9)", undefined],
  ["int(1..5)", "int(2..)", "`value` is `int(1..5)`, not `int(2..)`"],
  ["number(0..1)", "int(0..1)", "not `int(0..1)`"],
  ["7", "int(1..5)", "`value` is `7`, not `int(1..5)`"],
  ["int[..0]", "int[1..]", "`value` is empty"],
  ["int[1..2]", "int[]", undefined],
  ["{ a: int, b: string }", "{ [string]: int }", "`value.b` is `string`, not `int`"],
  ["{ [string]: int }", "{ [string]: number }", undefined],
  ["{ [string]: number }", "{ [string]: int }", "not `{ [string]: int }`"],
  ["{ [string]: int }", "{ a: int }", "lacks the field `a`"],
  ["{ [string]: int }", "{ a?: int }", undefined],
  ["int(5..1)", "any", "no value lies between 5 and 1"],
  ["int(0.5..1)", "any", "must be a whole number"],
  ["{ [string]: Nope }", "any", "unknown type `Nope`"],
])("%s where %s is declared: %s", (found, expected, problem) => {
  const messages = compile(emitting(found, "msg", `out ${expected}`)).diagnostics.map(
    ({ message }) => message,
  );
  expect(messages).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test.each([
  ["int", "int(1..5)", 6, "must be 5 or less, and is 6"],
  ["int[]", "int[1..]", [], "must be a list that is not empty"],
  ["{}", "{ [string]: int }", { "a/b": "x" }, '["a/b"] must be an integer'],
])("what %s cannot prove of %s is validated in the run", async (found, expected, input, problem) => {
  const { error } = await run(flow(emitting(found, "msg", `out ${expected}`)), { input });
  expect(error?.message).toContain(problem);
});

const review =
  flow(`type Review = { stars: int(1..5), sure: number(0.2..0.3), quotes: string[4..], by: { [string]: int(-3..-1) } }
  flow F { in string -> a  agent a = llm(model: "mock-fast") out Review  a.out -> out }`);

test("a model is shown ranges, least lengths and maps, and TypeScript the last two", () => {
  expect(typeSchema("Review", review).properties).toMatchObject({
    stars: { type: "integer", minimum: 1, maximum: 5 },
    quotes: { type: "array", minItems: 4 },
    by: { type: "object", additionalProperties: { type: "integer", maximum: -1 } },
  });
  expect(typeDeclarations(review)).toMatch(
    /stars: number;.*quotes: readonly \[string, \.\.\.string\[\]\];.*\[key: string\]: number;/s,
  );
});

test.each(["a", "b", "c", "d"])("a mock's answer to %s is of those types", async (input) => {
  const { outputs } = await run(review, { input });
  expect(Object.keys(outputs.out[0].by)).toHaveLength(2);
});

test("the worst case of a `range` follows from the range of its argument", () => {
  const calls = (type) =>
    worstCase(flow(`flow F { in ${type} -> a  agent a = map(over: range(msg)) { search(query: "x") } }`))
      .calls;
  expect(calls("int(0..6)")).toEqual({ search: 6 });
  expect(calls("int(0..)")).toEqual({ search: null });
});

test("a secret stays in a header beside a spread, unless the spread replaces that header", async () => {
  const spec = flow(`flow F { in { [string]: string } -> a
    agent a = http(url: "https://shop.example", headers: { one: env.ONE, ...msg, two: env.TWO }) }`);
  const requestFor = async (input) => {
    const events = [];
    await run(spec, { input, mock: true, onEvent: (event) => events.push(event) });
    return events.find((event) => event.request).request;
  };
  const paths = async (input) => (await requestFor(input)).secrets.map(({ path }) => path.join("."));
  expect(await paths({ two: "x", three: "y" })).toEqual(["headers.one", "headers.two"]);
  expect(await paths({ one: "x" })).toEqual(["headers.two"]);
});
