import { expect, test } from "vitest";
import { estimate, pairedEstimate } from "./statistics.js";

const times = (count, value) => Array(count).fill(value);
const passes = (passed, of) => [...times(passed, [1]), ...times(of - passed, [0])];
const interval = (low, high, digits) => ({
  low: expect.closeTo(low, digits),
  high: expect.closeTo(high, digits),
});

// Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine 17 (1998), method 3.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i passes of %i have Wilson's interval", (passed, of, low, high) => {
  expect(estimate(passes(passed, of))).toMatchObject({ mean: passed / of, ...interval(low, high, 4) });
});

// Student's sleep data (1908). The intervals are those of SciPy's ttest_1samp and ttest_rel.
const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];

test("numbers have Student's interval, alone and in pairs", () => {
  expect(estimate(first.map((value) => [value]))).toMatchObject(interval(-0.5297804, 2.0297804, 6));
  const differences = second.map((value, place) => value - first[place]);
  expect(pairedEstimate(differences, false)).toMatchObject(interval(0.7001142, 2.4598858, 6));
  expect(estimate([[0.5]])).toEqual({ mean: 0.5, low: null, high: null });
});

// Fagerland, Lydersen and Laake, Statistics in Medicine 33 (2014): 21 children, of whom 1 and 7 changed each way.
test("paired passes have Bonett and Price's interval", () => {
  const differences = [1, ...times(7, -1), ...times(13, 0)];
  expect(pairedEstimate(differences, true)).toMatchObject({ mean: -6 / 21, ...interval(-0.508, -0.013, 3) });
});

test("repeats that agree add no certainty, and repeats that differ add no more than as many cases would", () => {
  const fivefold = (clusters) => clusters.map(([value]) => times(5, value));
  for (const clusters of [passes(7, 10), passes(10, 10), first.map((value) => [value])]) {
    const { low, high } = estimate(clusters);
    expect(estimate(fivefold(clusters))).toMatchObject(interval(low, high, 9));
  }
  const { low, high } = estimate(passes(10, 20));
  expect(estimate(times(10, [0, 1]))).toMatchObject(interval(low, high, 9));
});

test("with clustered passes, both intervals hold the truth about 95 times in 100", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const samples = (chance) => Array.from({ length: 5 }, () => Number(random() < chance));
  const sum = (values) => values.reduce((a, b) => a + b);
  const held = { alone: 0, paired: 0 };
  for (let round = 0; round < 2000; round++) {
    const chances = Array.from({ length: 30 }, () => (random() < 0.75 ? 0.9 : 0.1));
    const [ours, theirs] = [chances.map(samples), chances.map((chance) => samples(chance - 0.1))];
    const alone = estimate(ours);
    const paired = pairedEstimate(
      ours.map((values, place) => (sum(values) - sum(theirs[place])) / 5),
      true,
    );
    held.alone += Number(alone.low <= 0.7 && alone.high >= 0.7) / 2000;
    held.paired += Number(paired.low <= 0.1 && paired.high >= 0.1) / 2000;
  }
  expect(held.alone).toBeGreaterThan(0.93);
  expect(held.alone).toBeLessThan(0.97);
  expect(held.paired).toBeGreaterThan(0.93);
});
