import { expect, test } from "vitest";
import { begin, flow } from "../test/flows.js";

const source = (cost) => `effect scan out int cost ${cost}
  flow F { budget { usd: 1 }  in any -> a  agent a = scan()  a.out -> a max 3 else out }`;
const reporting = (usd, calls = []) => ({
  input: null,
  effects: {
    scan(_, { reportCost }) {
      for (const part of [usd].flat()) reportCost(part);
      return calls.push(usd);
    },
  },
});

test("a call is booked at what its handler reports, which leaves room for more", async () => {
  const { first, goOn } = await begin(source(0.5), reporting([0.1, 0.025]));
  expect([first.status, first.ledger.usd]).toEqual(["done", 0.5]);
  await goOn();
  expect((await begin(source(0.5), reporting([]))).first.error.code).toBe("budget_exceeded");
});

test("so is a call that fails", async () => {
  const scan = (_, context) => {
    context.reportCost(0.01);
    throw new Error("out of paper");
  };
  const { first, goOn } = await begin(source(0.5), { input: null, effects: { scan } });
  expect([first.error.code, first.ledger.usd]).toEqual(["effect_failed", 0.01]);
  await goOn();
});

test("a call that cost more than it declares is booked in full and stops its agent, and its result is kept", async () => {
  const calls = [];
  const { first, goOn } = await begin(source(0.1), reporting(0.2, calls));
  expect(first.error.message).toContain("`scan` reported a cost of $0.2, and declares $0.1 at most");
  expect(first.ledger.usd).toBe(0.2);
  const mended = await goOn({ spec: flow(source(0.2)), migrate: true, retry: [first.error.id] });
  expect([mended.outputs, mended.ledger.usd, calls.length]).toEqual([{ out: [4] }, 0.8, 4]);
});

test.each([-1, Number.NaN, "1"])("%j is no cost", async (usd) => {
  const { first } = await begin(source(0.5), reporting(usd));
  expect([first.error.message, first.ledger.usd]).toEqual([
    expect.stringContaining("reportCost takes USD"),
    0.5,
  ]);
});
