import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { example, onThreads, programOf, reduce, stepThrough, unary } from "../../test/nets.js";
import { reduceNet } from "../index.js";
import { kernelSource } from "./kernel.js";

const MAX = Number.MAX_SAFE_INTEGER;
const calculator = (
  rest,
) => `cell Do(result, int x)\nrule Do(r, x) ~ int y ${rest}\nnet main(r, x, y) { Take(r, y) ~ x }
cell Take(result, y) rule Take(r, y) ~ int x { Do(r, x) ~ y }`;

function outcome(work) {
  try {
    return work().normal_form;
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

describe("integers", () => {
  const edges = [0, 1, 2 ** 27, 2 ** 30, 2 ** 31, 2 ** 32, 94_906_266, MAX - 1];
  const nearEdge = fc.tuple(fc.constantFrom(...edges), fc.constantFrom(-1, 0, 1), fc.constantFrom(-1, 1));
  const integer = fc.oneof(
    fc.maxSafeInteger(),
    nearEdge.map(([edge, off, sign]) => sign * (edge + off) + 0),
  );
  const exact = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
    "%": (a, b) => a % b,
  };

  test.each(Object.keys(exact))("%s is exact, or else an error", (operator) => {
    const program = programOf(calculator(`{ r ~ x ${operator} y }`));
    const place = "in the rule for `Do(result, x) ~ int n`, on line 2";
    const expectedOf = (x, y) => {
      if (y === 0 && "/%".includes(operator)) return `net_failed: division by zero ${place}`;
      const value = exact[operator](BigInt(x), BigInt(y));
      return value > MAX || value < -MAX ? `net_failed: integer overflow ${place}` : `r ~ ${value}`;
    };
    const property = fc.property(integer, integer, (x, y) => {
      const message = { x, y };
      expect(outcome(() => reduceNet(program, { message, maxMemoryMb: 1 }))).toBe(expectedOf(x, y));
      expect(outcome(() => stepThrough(program, undefined, { message }))).toBe(expectedOf(x, y));
    });
    fc.assert(property, {
      seed: 4,
      numRuns: 100,
      examples: [
        [7, 0],
        [MAX, MAX],
        [-MAX, MAX],
        [-7, 2],
      ],
    });
  });

  test.each([
    ["{ r ~ 1 + x * y - -x % 4 }", 1 + 21 + 3],
    ["{ r ~ (1 + x) * (y - 1) / 5 - 1 - 1 }", 1],
    ["if x < y { r ~ 1 } else if x <= 7 && y >= 3 { r ~ 2 } else { r ~ 3 }", 2],
    ["if !(x > y) || x == y { r ~ 1 } else { r ~ 0 }", 0],
    ["if y != 3 && x / (y - 3) > 0 { r ~ 1 } else { r ~ 0 }", 0],
    ["if y == 3 || x / (y - 3) > 0 { r ~ 1 } else { r ~ 0 }", 1],
  ])("with x = 7 and y = 3, %s", (rest, value) => {
    const message = { x: 7, y: 3 };
    expect(reduce(calculator(rest), { message }).value).toBe(value);
    expect(stepThrough(programOf(calculator(rest)), undefined, { message }).normal_form).toBe(`r ~ ${value}`);
  });

  test("an overflow on the way is an error, though the result would fit", () => {
    expect(() => reduce(`net main(r) { r ~ ${MAX} + 2 - 2 }`)).toThrow("integer overflow in `net main`");
    expect(() => reduce(calculator("{ r ~ x + y - y }"), { message: { x: MAX, y: 2 } })).toThrow("overflow");
  });

  test("large ones are freed", () => {
    const source = `cell Loop(result, int sum)
      rule Loop(r, sum) ~ int n if n == 0 { r ~ sum } else { Loop(r, sum + n) ~ n - 1 }
      net main(r) { Loop(r, 5_000_000_000) ~ 1_000_000 }`;
    expect(reduce(source, { maxMemoryMb: 1 }).value).toBe(5e9 + 500_000_500_000);
  });
});

describe("Dup and Era", () => {
  test("copy and erase any cell, with its integers", () => {
    const source = `cell Node(int key, left, right)
      net main(a, b) { Dup(a, Dup(b, Era)) ~ Node(9_000_000_000, Cons(1, Nil), True) }`;
    const tree = "Node(9000000000, Cons(1, Nil), True)";
    expect(reduce(source)).toMatchObject({ normal_form: `a ~ ${tree}\nb ~ ${tree}`, interactions: 15 });
  });

  test("two duplicators annihilate", () => {
    expect(reduce("net main(a, b) { Dup(a, b) ~ Dup(1, 2) }").normal_form).toBe("a ~ 1\nb ~ 2");
  });

  test("give way to the file's own rule, and to its own cell", () => {
    const own = "cell Coin rule Coin ~ Dup(a, b) { a ~ Coin, b ~ Nil } net main(a, b) { Dup(a, b) ~ Coin }";
    expect(reduce(own).normal_form).toBe("a ~ Coin\nb ~ Nil");
    expect(() => programOf("cell Era net main { Era ~ Nil }")).toThrow("no rule for `Era ~ Nil`");
  });
});

describe.each([
  ["one thread", async (source, options) => reduce(source, options)],
  ["two threads", (source, options) => onThreads(programOf(source), options)],
])("on %s", (_, run) => {
  const failing = (message) => ({ code: "net_failed", message: expect.stringContaining(message) });

  test("a pair with no rule is named", async () => {
    const source =
      "cell Open(r) rule Open(r) ~ Cons(a, b) { r ~ a, Open(Era) ~ b } net main(r) { Open(r) ~ Cons(1, 2) }";
    await expect(run(source)).rejects.toMatchObject({
      ...failing("no rule for `Open(r) ~ int n`"),
      fix: expect.stringContaining("rule Open(r) ~ int n"),
    });
  });

  test("the limit of interactions is exact", async () => {
    await expect(run(example("arithmetic"), { maxInteractions: 30 })).resolves.toMatchObject({ value: 7 });
    await expect(run(example("arithmetic"), { maxInteractions: 29 })).rejects.toMatchObject(
      failing("29 interactions"),
    );
  });

  test.each([
    ["cells", "cell G(r) rule G(r) ~ int n { r ~ Cons(n, rest), G(rest) ~ n } net main(r) { G(r) ~ 1 }"],
    ["pairs", "cell A cell B rule A ~ B { A ~ B, A ~ B } net main { A ~ B }"],
  ])("%s without end reach the limit of memory", async (_, source) => {
    await expect(run(source, { maxMemoryMb: 2 })).rejects.toMatchObject(failing("outgrew its limit of 2 MB"));
  });
});

test.each([
  { maxMemoryMb: 0 },
  { maxMemoryMb: 1e6 },
  { maxInteractions: 1.5 },
  { maxInteractions: Number.NaN },
])("%o is refused", (options) => {
  expect(() => reduce("net main {}", options)).toThrow(expect.objectContaining({ code: "invalid_argument" }));
});

describe("a normal form", () => {
  test("may be of any depth", () => {
    const source = `cell Z cell S(n) cell Count(r)
      rule Count(r) ~ int n if n == 0 { r ~ Z } else { r ~ S(rest), Count(rest) ~ n - 1 }
      net main(r) { Count(r) ~ 300_000 }`;
    const { normal_form, value } = reduce(source);
    expect(normal_form === `r ~ ${unary(300_000)}`).toBe(true);
    expect(value).toBe(300_000);
  });

  test.each([
    ["(r) { x ~ Cons(r, x) }", "w1 ~ Cons(r, w1)"],
    ["(r) { r ~ Text(y), x ~ Cons(Text(y), Cons(1, x)) }", "r ~ Text(w1)\nw2 ~ Cons(Text(w1), Cons(1, w2))"],
    ["(w1) { w1 ~ Cons(x, x) }", "w1 ~ Cons(w2, w2)"],
    ["(r) { r ~ 1, x ~ Text(x), y ~ y }", "r ~ 1"],
  ])("may hold circles: %s", (main, normal_form) => {
    expect(reduce(`net main${main}`).normal_form).toBe(normal_form);
  });
});

test("compiled rules hold no text of the source", () => {
  const template = (cell, wire, number) =>
    `cell ${cell}(${wire}, int n) // ${cell}\nrule ${cell}(${wire}, n) ~ int m { ${wire} ~ n + ${number} } net main {}`;
  const plain = kernelSource(programOf(template("A", "x", "1000")));
  expect(kernelSource(programOf(template("constructor", "__proto__", "01_000")))).toBe(plain);
  expect(kernelSource(programOf(template("लेखक", "process", "1_0_0_0")))).toBe(plain);
});
