import { worstCase } from "@ain/check";
import { expect, test } from "vitest";
import { Dice } from "../../../test/support/dice.js";
import { flow } from "../test/flows.js";
import { Generator } from "../test/simulator/generate.js";
import { Simulation } from "../test/simulator/simulation.js";
import { prepare } from "./engine.js";

// `SEEDS=100000` runs more, and `FIRST_SEED=n SEEDS=1` one that failed.
const SEEDS = Number(process.env.SEEDS ?? 2000);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
/** Compiling a flow costs more than running it, so this many seeds share one. */
const SEEDS_PER_FLOW = 5;

async function generated(number) {
  const generator = new Generator(new Dice("flow", number));
  const source = generator.program("");
  const spec = flow(source);
  const program = await prepare(spec);
  const undisturbed = await new Simulation(program, new Dice("calm", number), {
    faults: 0,
    effectFaultPercent: 0,
  }).finish();
  return { number, source, spec, program, undisturbed, isTimingFree: generator.isTimingFree };
}

async function forSeeds(count, check) {
  let current: Awaited<ReturnType<typeof generated>> | undefined;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const number = Math.floor(seed / SEEDS_PER_FLOW);
    try {
      if (current?.number !== number) current = await generated(number);
      await check(current, new Dice("run", seed));
    } catch (cause) {
      throw new Error(`seed ${seed}: ${cause.message}\n${current?.source}`, { cause });
    }
  }
}

function stormy(dice, more = {}) {
  const usd = dice.percent(40) ? dice.pick([0.002, 0.005, 0.02]) : undefined;
  return { faults: 1 + dice.below(6), effectFaultPercent: dice.pick([0, 20]), usd, ...more };
}

test("through any faults no finished effect repeats, no write is sent twice, and no budget is passed", {
  timeout: 0,
}, async () => {
  const met = new Set();
  await forSeeds(SEEDS, async ({ program, undisturbed, isTimingFree }, dice) => {
    const simulation = new Simulation(program, dice, stormy(dice));
    const result = await simulation.finish();
    if (isTimingFree) expect(result.state_hash).toBe(undisturbed.state_hash);
    for (const event of simulation.met) met.add(event);
    met.add(isTimingFree ? "compared" : "timed");
  });
  const expected = [
    "power cut",
    "kill",
    "stopped",
    "disk_full",
    "storage_failed",
    "effect_in_doubt",
    "budget_exceeded",
    "waiting",
    "done",
    "compared",
  ];
  if (SEEDS >= 500) expect([...met]).toEqual(expect.arrayContaining(expected));
});

test("the simulator notices a missing sync", async () => {
  const check = ({ program }, dice) => {
    const simulation = new Simulation(program, dice, stormy(dice, { skipsSync: true }));
    // Only the two promises about effects count here, not that the end of the journal is lost as well.
    return simulation.finish().catch((error) => {
      if (/sent twice|was repeated/.test(error.message)) throw error;
    });
  };
  await expect(forSeeds(200, check)).rejects.toThrow(/sent twice|was repeated/);
});

test("a flow that checks clean ends, meets no type error, and stays within its worst case however effects are delayed", async () => {
  await forSeeds(Math.min(SEEDS, 600), async ({ spec, program, undisturbed, isTimingFree }, dice) => {
    const result = await new Simulation(program, dice, {
      faults: 0,
      effectFaultPercent: dice.pick([0, 20]),
    }).finish();
    const worst = worstCase(spec);
    expect([undefined, "effect_failed"]).toContain(result.error?.code);
    expect(result.steps).toBeLessThanOrEqual(worst.steps ?? Infinity);
    expect(result.ledger.usd).toBeLessThanOrEqual(worst.usd ?? Infinity);
    expect(result.ledger.effects).toBeLessThanOrEqual(
      Object.values(worst.calls).reduce((sum, calls) => sum + (calls ?? Infinity), 0),
    );
    if (isTimingFree) expect(result.state_hash).toBe(undisturbed.state_hash);
  });
});
