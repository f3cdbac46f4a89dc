import { postgresStore } from "@ain/journal/postgres";
import { run } from "@ain/runtime";
import { durableFlow, outputOf } from "../peers/ain-flows.mjs";
import { increment } from "../peers/kinds.mjs";
import { expect, range, rate, serve, timed } from "../support/measure.mjs";

const durable = (runs, stepsInAll) => (connectionString) => {
  const options = { input: { n: 0 }, effects: { increment }, journal: postgresStore({ connectionString }) };
  return rate(stepsInAll, (size) => {
    const spec = durableFlow(size / runs);
    const one = async () => expect(outputOf(await run(spec, options)).n, size / runs);
    return timed(() => Promise.all(range(runs).map(one)));
  });
};

await serve({ synced: durable(1, 1000), concurrent: durable(100, 2000) });
