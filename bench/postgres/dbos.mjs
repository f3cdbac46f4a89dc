import { DBOS } from "@dbos-inc/dbos-sdk";
import { increment } from "../peers/kinds.mjs";
import { expect, range, rate, serve, timed } from "../support/measure.mjs";

const count = DBOS.registerWorkflow(async function count(steps) {
  let counter = { n: 0 };
  while (counter.n < steps) counter = await DBOS.runStep(() => increment(counter), { name: "increment" });
  return counter;
});

const durable = (runs, stepsInAll) => async (systemDatabaseUrl) => {
  const quiet = { runAdminServer: false, enableOTLP: false, tracingEnabled: false, logLevel: "error" };
  DBOS.setConfig({ name: "bench", systemDatabaseUrl, ...quiet });
  await DBOS.launch();
  return rate(stepsInAll, (size) => {
    const one = async () => expect((await count(size / runs)).n, size / runs);
    return timed(() => Promise.all(range(runs).map(one)));
  });
};

await serve({ synced: durable(1, 1000), concurrent: durable(100, 2000) });
