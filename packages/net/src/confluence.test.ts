import fc from "fast-check";
import { expect, test } from "vitest";
import { example, onThreads, programOf, reduce, seeded, stepThrough, unary, withMain } from "../test/nets.js";
import { reduceNet } from "./index.js";

/** Joins the ends at random, so that circles and wires between free ports come up too. */
function randomLinks(next, cells, freePorts, count) {
  const chosen = Array.from({ length: count }, () => cells[next(cells.length)]);
  const ends = freePorts.length + chosen.reduce((sum, { arity }) => sum + arity + 1, 0);
  if (ends % 2 === 1) chosen.push({ name: "Era", arity: 0 });
  const wires = Array.from({ length: ends + (ends % 2) }, (_, index) => `x${index >> 1}`);
  const end = () => wires.splice(next(wires.length), 1)[0];
  const cellLinks = chosen.map(
    ({ name, arity }) => `${name}(${Array.from({ length: arity }, end)}) ~ ${end()}`,
  );
  return [...cellLinks, ...freePorts.map((port) => `${port} ~ ${end()}`)].join(", ");
}

/** Random cells, a random rule for each two, and a random net of them. */
function randomSystem(next) {
  const own = ["A", "B", "C"].map((name) => ({ name, arity: next(4) }));
  const all = [...own, { name: "Dup", arity: 2 }, { name: "Era", arity: 0 }];
  const ports = (prefix, { arity }) => Array.from({ length: arity }, (_, index) => `${prefix}${index}`);
  const rules = own.flatMap((left, index) =>
    own.slice(index).map((right) => {
      const [ps, qs] = [ports("p", left), ports("q", right)];
      const body =
        left === right
          ? ps.map((p, at) => `${p} ~ ${qs[at]}`)
          : randomLinks(next, all, [...ps, ...qs], next(3));
      return `rule ${left.name}(${ps}) ~ ${right.name}(${qs}) { ${body} }`;
    }),
  );
  const main = `net main(r, s, t) { ${randomLinks(next, all, ["r", "s", "t"], 10 + next(40))} }`;
  return [...own.map((cell) => `cell ${cell.name}(${ports("p", cell)})`), ...rules, main].join("\n");
}

test("random systems have one normal form and one count, in any order and on any number of threads", async () => {
  const seen = { ended: 0, circles: 0, interactions: 0 };
  const property = fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), async (seed) => {
    const next = seeded(seed);
    const source = randomSystem(next);
    const program = programOf(source);
    const expected = stepThrough(program, () => 0, { most: 1000 });
    if (!expected) {
      expect(() => reduceNet(program, { maxInteractions: 1000, maxMemoryMb: 1 }), source).toThrow(
        "its limit",
      );
      return;
    }
    expect(
      stepThrough(program, (count) => count - 1),
      source,
    ).toEqual(expected);
    expect(stepThrough(program, next), source).toEqual(expected);
    expect(reduceNet(program, { maxMemoryMb: 1 }), source).toMatchObject(expected);
    expect(await onThreads(program, { workers: 1 + next(4), slice: 1 }), source).toMatchObject(expected);
    const again = reduce(withMain(source, `(r, s, t) { ${expected.normal_form.replaceAll("\n", ", ")} }`), {
      maxMemoryMb: 1,
    });
    expect(again, source).toMatchObject({ normal_form: expected.normal_form, interactions: 0 });
    seen.ended++;
    seen.interactions += expected.interactions;
    if (/^w\d+ ~/m.test(expected.normal_form)) seen.circles++;
  });
  await fc.assert(property, { seed: 9, numRuns: 80 });
  expect(seen.ended).toBeGreaterThan(40);
  expect(seen.circles).toBeGreaterThan(10);
  expect(seen.interactions).toBeGreaterThan(500);
});

const numbers = (length, next = seeded(length)) => Array.from({ length }, () => next(1000) * 2 ** next(40));
const ackermann = (n) => withMain(example("ackermann"), `(r) { Ack(r, ${unary(n)}) ~ ${unary(3)} }`);
const fibonacci = (n) => withMain(example("fibonacci"), `(r) { Fib(r) ~ ${n} }`);
const power = withMain(
  example("arithmetic"),
  `(r) { Multiply(a, ${unary(40)}) ~ ${unary(40)}, Multiply(r, a) ~ ${unary(40)} }`,
);

test.each([
  ["Ackermann", ackermann(3)],
  ["Fibonacci", fibonacci(12)],
  ["a sort", example("sort"), numbers(60)],
])("%s is the same in a random order", (_, source, message) => {
  const { normal_form, interactions } = reduce(source, { message });
  for (const seed of [1, 2, 3]) {
    expect(stepThrough(programOf(source), seeded(seed), { message })).toEqual({ normal_form, interactions });
  }
});

test.each([
  ["Ackermann", ackermann(6)],
  ["Fibonacci", fibonacci(22)],
  ["a product", power],
  ["a sort", example("sort"), numbers(3000)],
])("%s is the same when threads share it", async (_, source, message) => {
  const { normal_form, interactions } = reduce(source, { message });
  const program = programOf(source);
  for (const [workers, slice] of [
    [2, 1],
    [3, 7],
    [4, 64],
  ]) {
    // Whether a thread gets a share is up to the scheduler, so each setting runs until one has.
    for (let shared = false; !shared; ) {
      const result = await onThreads(program, { workers, slice, message });
      expect(result).toMatchObject({ normal_form, interactions });
      shared = result.byThread.filter((made) => made > 0).length > 1;
    }
  }
});
