import { onTestFinished, test } from "vitest";
import { startPostgres } from "../../journal/test/postgres-server.js";
import { serveThrough } from "../test/cluster/scenario.js";
import { dumpDatabase } from "../test/dumps.js";

test("three processes serve 100 threads through a kill, a pause, a restart and a deploy", async () => {
  const database = await startPostgres();
  onTestFinished(() => database.remove());
  const store = await database.newSchema();
  await serveThrough(["kill", "pause", "restart", "deploy"], {
    ...{ store, database, processes: 3, threads: 100 },
    dump: () => dumpDatabase(store),
  });
}, 600_000);
