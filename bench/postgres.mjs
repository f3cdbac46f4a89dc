// The PostgreSQL store beside DBOS, on one server that this starts on loopback. It needs PostgreSQL's programs.
//   npm run bench:postgres [-- WORKLOAD...]
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { installPeers } from "./support/install.mjs";
import { figuresOf, pathOf } from "./support/processes.mjs";
import { chosen, figure, printTable, times, verdict } from "./support/report.mjs";

const TARGET = 2;
const workloads = chosen({ synced: "1,000 steps", concurrent: "100 runs of 20 steps" });
installPeers();

// The tests' own server is in TypeScript, which Node 22.13 does not load.
const outfile = pathOf("generated/postgres-server.mjs");
const entryPoints = [pathOf("../packages/journal/test/postgres-server.ts")];
await build({ entryPoints, outfile });
const { sql, startPostgres } = await import(pathToFileURL(outfile));

const server = await startPostgres();
try {
  const rows = [];
  for (const [workload, label] of workloads) {
    const rateOf = async (driver) =>
      figuresOf(`postgres/${driver}`, workload, await server.newDatabase()).value;
    const [ours, theirs] = [await rateOf("ain"), await rateOf("dbos")];
    const target = verdict(`${TARGET}×`, ours >= TARGET * theirs);
    rows.push([`${label}, steps/s`, figure(ours), figure(theirs), times(ours / theirs), target]);
  }
  printTable(["Workload", "Ainet Flow", "DBOS", "Ratio", "Target"], rows);
  const settings = "current_setting('server_version') AS version, current_setting('fsync') AS fsync";
  const [{ version, fsync }] = await sql(await server.newDatabase(), `SELECT ${settings}`);
  console.log(`PostgreSQL ${version.split(" ")[0]} on the same machine, with \`fsync\` ${fsync}.`);
} finally {
  await server.remove();
}
