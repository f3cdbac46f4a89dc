import { test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { serveThrough } from "../test/cluster/scenario.js";
import { dumpFolder } from "../test/dumps.js";

test("two processes serve 20 threads from one folder through a kill and a deploy", async () => {
  const store = scratchFolder();
  await serveThrough(["kill", "deploy"], { store, processes: 2, threads: 20, dump: () => dumpFolder(store) });
}, 300_000);
