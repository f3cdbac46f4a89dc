import { describe, expect, test } from "vitest";
import { example, reduce, seeded, unary, withMain } from "../test/nets.js";

describe("the three combinators", () => {
  const combinators = example("combinators");

  test("copy the identity and apply it to itself", () => {
    expect(reduce(combinators)).toMatchObject({ normal_form: "result ~ Gamma(w1, w1)", interactions: 7 });
  });

  test.each([
    ["(a, b, c, d) { Gamma(a, b) ~ Gamma(c, d) }", "c ~ b\nd ~ a"],
    ["(a, b, c, d) { Delta(a, b) ~ Delta(c, d) }", "c ~ a\nd ~ b"],
    [" { Epsilon ~ Epsilon }", ""],
    ["(a, b) { Epsilon ~ Gamma(a, b) }", "a ~ Epsilon\nb ~ Epsilon"],
    ["(a, b) { Delta(a, b) ~ Epsilon }", "a ~ Epsilon\nb ~ Epsilon"],
    [
      "(a, b, c, d) { Gamma(a, b) ~ Delta(c, d) }",
      "a ~ Delta(w1, w2)\nb ~ Delta(w3, w4)\nc ~ Gamma(w1, w3)\nd ~ Gamma(w2, w4)",
    ],
  ])("net main%s", (main, normal_form) => {
    expect(reduce(withMain(combinators, main))).toMatchObject({ normal_form, interactions: 1 });
  });

  test("can go on for ever", () => {
    const endless = withMain(combinators, " { Gamma(Epsilon, x) ~ Delta(x, Epsilon) }");
    expect(() => reduce(endless, { maxInteractions: 100_000 })).toThrow("within its limit of 100000");
  });
});

test("unary arithmetic", () => {
  const arithmetic = example("arithmetic");
  expect(reduce(arithmetic)).toMatchObject({
    normal_form: `result ~ ${unary(7)}`,
    value: 7,
    interactions: 30,
  });
  for (const [a, b] of [
    [0, 0],
    [0, 4],
    [4, 0],
    [31, 17],
  ]) {
    expect(reduce(withMain(arithmetic, `(r) { Multiply(r, ${unary(a)}) ~ ${unary(b)} }`)).value).toBe(a * b);
  }
});

test("Fibonacci takes an interaction for each call and two for each sum", () => {
  const sums = 1_346_269 - 1;
  expect(reduce(example("fibonacci"))).toMatchObject({
    value: 832_040,
    interactions: 2 * sums + 1 + 2 * sums,
  });
});

test.each([0, 1, 2, 3, 5000])("merge sort of %i numbers", (length) => {
  const next = seeded(length);
  const message = Array.from({ length }, () => (next(2000) - 1000) * 2 ** next(40) + 0);
  expect(reduce(example("sort"), { message }).value).toEqual(message.toSorted((a, b) => a - b));
});

test("Ackermann, within a megabyte or two", () => {
  expect(reduce(example("ackermann"), { maxMemoryMb: 2 })).toMatchObject({
    normal_form: `result ~ ${unary(8189)}`,
    interactions: 67_059_751,
  });
});
