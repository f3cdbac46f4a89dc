import fc from "fast-check";
import { expect, test } from "vitest";
import { compileExpr } from "./compile.js";

const call = (name, ...args) => ({ op: "call", name, args: args.map((value) => ({ op: "value", value })) });
const evaluate = (expr) => compileExpr(expr, { name: () => undefined })(undefined);
const drafts = [
  { id: "a", score: 2 },
  { id: "b", score: 7 },
  { id: "c", score: 7 },
  { id: "d", score: 2 },
];

test.each([
  ["floor", [3.9], 3],
  ["floor", [-0.5], -1],
  ["max", [[-3, -1, -2]], -1],
  ["min", [[3, 1.5, 2]], 1.5],
  ["max", [drafts, "score"], drafts[1]],
  ["min", [drafts, "score"], drafts[0]],
  ["flatten", [[[1], [], [[2], 3]]], [1, [2], 3]],
  ["len", ["a😀"], 2],
  ["slice", ["a😀b", -2], "😀b"],
  ["split", ["a,,b,", ","], ["a", "", "b", ""]],
  ["split", ["a😀", ""], ["a", "😀"]],
  ["replace", ["a.b.c", ".", "$&"], "a$&b$&c"],
  ["replace", ["ab", "", "x"], "ab"],
  ["starts_with", ["tea", "te"], true],
  ["ends_with", ["tea", "te"], false],
  ["sort", [[10, 9, -1.5]], [-1.5, 9, 10]],
  ["sort", [["b", "B", "a"]], ["B", "a", "b"]],
  ["sort", [drafts, "score"], [drafts[0], drafts[3], drafts[1], drafts[2]]],
  ["reverse", [[1, 2]], [2, 1]],
  ["unique", [[1, "1", { a: 1, b: 2 }, 1, { b: 2, a: 1 }]], [1, "1", { a: 1, b: 2 }]],
  ["unique", [drafts, "score"], drafts.slice(0, 2)],
  ["keys", [{ b: 1, a: null }], ["b", "a"]],
  ["to_map", [[1, 2].map((value) => ({ key: "__proto__", value }))], JSON.parse('{"__proto__":2}')],
  ["range", [3], [0, 1, 2]],
  ["range", [-1], []],
  ["range", [2, 9, 3], [2, 5, 8]],
  ["range", [3, 0, -1], [3, 2, 1]],
  ["round", [2.5], 3],
  ["round", [-2.5], -3],
  ["round", [-0.2], 0],
  ["round", [1.005, 2], 1.01],
  ["round", [0.1, 400], 0.1],
  ["abs", [-1.5], 1.5],
])("%s of %j is %j", (name, args, result) => {
  expect(evaluate(call(name, ...args))).toEqual(result);
});

test("an empty list has no greatest item, and `??` can stand in for it", () => {
  expect(() => evaluate(call("max", []))).toThrow("is missing; give it a default with `??`");
  expect(evaluate({ op: "??", left: call("max", []), right: 0 })).toBe(0);
});

test.each([
  ["max", [["1"]]],
  ["max", [drafts, "constructor"]],
  ["min", [[1], "score"]],
  ["flatten", [[[1], 2]]],
  ["floor", ["1"]],
  ["sort", [[1, "a"]]],
  ["sort", [drafts]],
  ["unique", [drafts, "nope"]],
  ["keys", [[1]]],
  ["to_map", [[{ key: 1, value: 2 }]]],
  ["range", [0, 1, 0]],
  ["range", [1.5]],
])("%s converts nothing in %j", (name, args) => {
  expect(() => evaluate(call(name, ...args))).toThrow(`\`${name}\` needs`);
});

test("long texts are told apart by `unique`, wherever they differ", () => {
  const long = "a".repeat(40_000);
  const texts = [`${long}b`, `b${long}`, `${long}c`];
  expect(evaluate(call("unique", [...texts, ...texts]))).toEqual(texts);
});

test("a slice and a length count code points, in short and long texts", () => {
  const piece = fc.string({ unit: fc.constantFrom("a", "’", "😀", "\ud83d", "\ude00"), maxLength: 12 });
  const position = fc.oneof(fc.integer({ min: -15, max: 15 }), fc.integer({ min: -4000, max: 4000 }));
  const property = fc.property(
    piece,
    fc.constantFrom(1, 300),
    position,
    position,
    (part, copies, start, end) => {
      const text = part.repeat(copies);
      const points = Array.from(text);
      expect(evaluate({ op: "call", name: "len", args: [text] })).toBe(points.length);
      expect(evaluate({ op: "call", name: "slice", args: [text, start, end] })).toBe(
        points.slice(start, end).join(""),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(["a", "’", "😀"])("cutting a text with %s into chunks pays for the text once", (mark) => {
  const text = `${mark}bcdefghij`.repeat(200_000);
  const start = { op: "name", name: "i" };
  const each = { op: "call", name: "slice", args: [text, start, { op: "+", left: start, right: 100 }] };
  const chunks = evaluate({ op: "for", each, name: "i", in: call("range", 0, 2_000_000, 100) });
  expect([chunks.length, chunks.join("") === text]).toEqual([20_000, true]);
});

test.each([
  ["range", [2 ** 40]],
  ["split", ["a".repeat(10_000_000), ""]],
  ["replace", ["a".repeat(100_000), "a", "b".repeat(100_000)]],
])("%s is stopped by the work limit before it builds too much", (name, args) => {
  expect(() => evaluate({ op: "call", name, args })).toThrow("builds or compares too much");
});
