// Steps a second on Temporal's development server, which this starts on loopback. It needs `temporal` on PATH.
//   npm run bench:temporal [-- WORKLOAD...]
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "../packages/lang/dist/index.js";
import { run } from "../packages/runtime/dist/index.js";
import { connect } from "../packages/temporal/dist/index.js";
import { runWorker } from "../packages/temporal/dist/worker.js";
import { startDevServer } from "../packages/temporal/test/dev-server.mjs";
import { chosen, figure, printTable } from "./support/report.mjs";

const workloads = chosen({ single: { runs: 1, steps: 200 }, concurrent: { runs: 20, steps: 200 } });

// As for the other back ends, a step is one host effect, stored before the next begins.
const { spec } = compile(`
  effect add in { n: int, to: int } out { n: int, to: int }
  flow Steps {
    in { n: int, to: int } -> call
    agent call = add()
    agent check = route(done: msg.n >= msg.to)
    call.out -> check
    check.else -> call max 1_000_000
    check.done -> out
  }`);
const add = ({ n, to }) => ({ n: n + 1, to });

async function measure(client, { runs, steps }) {
  const input = { n: 0, to: steps };
  const local = await run(spec, { input, effects: { add } });
  const began = performance.now();
  const results = await Promise.all(Array.from({ length: runs }, () => client.run(spec, { input })));
  const seconds = (performance.now() - began) / 1000;
  for (const { state_hash, ledger } of results)
    assert.deepEqual([state_hash, ledger.effects], [local.state_hash, steps]);
  return (runs * steps) / seconds;
}

const folder = mkdtempSync(join(tmpdir(), "ain-bench-"));
const server = await startDevServer(["--db-filename", join(folder, "temporal.db")]);
const stop = new AbortController();
const { address } = server;
// Before the worker, whose bundling can hold this thread up for longer than a connection may take.
const client = await connect({ address }).catch((error) => server.stop().then(() => Promise.reject(error)));
const serving = runWorker({ address, effects: { add }, logLevel: "WARN", signal: stop.signal });
try {
  await measure(client, { runs: 1, steps: 10 });
  const rows = [];
  for (const [, workload] of workloads) {
    const label = `${workload.runs} × ${workload.steps} steps, steps/s`;
    rows.push([label, figure(await measure(client, workload))]);
  }
  printTable(["Runs at once", "Ainet Flow on Temporal"], rows);
  console.log("One worker, and Temporal's development server on SQLite, on the same machine.");
  await client.close();
} finally {
  stop.abort();
  await serving.finally(() => server.stop());
  rmSync(folder, { recursive: true });
}
