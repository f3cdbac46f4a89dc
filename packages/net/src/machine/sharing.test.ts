import { expect, test } from "vitest";
import { example, programOf, reduce, seeded, unary, withMain } from "../../test/nets.js";
import { aritiesOf, Heap, heapBytes } from "./heap.js";
import { kernelSource } from "./kernel.js";
import { Machine } from "./machine.js";
import { load, resultOf } from "./reduce.js";

/** Three machines on one heap take turns by a seed, so that every kind of meeting happens, and happens again. */
function interleave(program, seed, message) {
  const next = seeded(seed);
  const buffer = new SharedArrayBuffer(heapBytes(2));
  const heaps = [0, 1, 2].map((owner) => new Heap(buffer, aritiesOf(program), owner));
  const { ports, links } = load(heaps[0].clear(), program, message);
  const machines = heaps.map((heap) => new Machine(heap, kernelSource(program)));
  for (const [a, b] of links) machines[0].link(a, b);
  let interactions = 0;
  while (machines.some((machine) => machine.waiting > 0)) {
    const [machine, thief] = [machines[next(3)], machines[next(3)]];
    interactions += machine.run(1 + next(20));
    machine.heap.handBack();
    const given = new Int32Array(2 + 2 * next(4));
    const words = machine.giveHalf(given);
    for (let word = 0; word < words; word += 2) thief.link(given[word], given[word + 1]);
  }
  return {
    ...resultOf(program, { heap: heaps[0], ports, interactions }),
    live: [...heaps[0].liveNodes()].length,
  };
}

test.each([
  ["Ackermann", withMain(example("ackermann"), `(r) { Ack(r, ${unary(4)}) ~ ${unary(3)} }`)],
  [
    "a sort",
    example("sort"),
    Array.from({ length: 300 }, (_, index) => ((index * 7919) % 1009) * 2 ** (index % 40)),
  ],
])("%s survives any interleaving of thefts", (_, source, message) => {
  const { normal_form, interactions } = reduce(source, { message });
  for (const seed of [1, 2, 3, 4, 5]) {
    expect(interleave(programOf(source), seed, message)).toMatchObject({ normal_form, interactions });
  }
});

test("nodes that cross between threads are all freed, and used again", () => {
  const source = `cell Make(r) cell Total(r, int sum) cell Item(int n, rest)
    rule Make(r) ~ int n if n == 0 { r ~ Nil } else { r ~ Item(n, rest), Make(rest) ~ n - 1 }
    rule Total(r, sum) ~ Item(n, rest) { Total(r, sum + n) ~ rest }
    rule Total(r, sum) ~ Nil { r ~ sum }
    cell Repeat(r) cell Then(r, int left)
    rule Repeat(r) ~ int n if n == 0 { r ~ 0 } else { Make(list) ~ 100, Total(Then(r, n - 1), 4_000_000_000) ~ list }
    rule Then(r, left) ~ int sum { Repeat(r) ~ left }
    net main(r) { Repeat(r) ~ 2000 }`;
  expect(interleave(programOf(source), 1)).toMatchObject({ value: 0, live: 1 });
});
