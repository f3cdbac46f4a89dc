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
])("%s converts nothing in %j", (name, args) => {
  expect(() => evaluate(call(name, ...args))).toThrow(`\`${name}\` needs`);
});
