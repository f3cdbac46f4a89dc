import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../test/flows.js";
import { Total } from "./total.js";

const step = fc.record({ by: fc.nat(2), nanos: fc.nat(40), used: fc.option(fc.nat(100)) });

test("however its handles take turns, they agree on a total, and grant just the holds that fit", async () => {
  const property = fc.asyncProperty(fc.array(step, { maxLength: 30 }), async (steps) => {
    const folder = scratch()("rows");
    const totals = await Promise.all([0, 1, 2].map(() => Total.open(folder, { usd: 100e-9 })));
    let taken = 0;
    for (const [place, { by, nanos, used }] of steps.entries()) {
      const hold = { row: "r", id: `${place}`, attempt: 1, effect: "e", reservation: { nanos }, needed: [] };
      const key = totals[by].tryHold(hold);
      expect(key !== undefined).toBe(taken + nanos <= 100);
      if (key === undefined) continue;
      const cost = { nanos: Math.min(used ?? nanos, nanos) };
      if (used !== null) totals[(by + 1) % 3].log.append({ type: "settle", key, cost });
      taken += cost.nanos;
    }
    expect(totals.map(({ state }) => state.account.nanos + state.account.heldNanos)).toEqual(
      Array(3).fill(taken),
    );
    await Promise.all(totals.map(({ log }) => log.close()));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
