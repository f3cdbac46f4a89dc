// The PostgreSQL store beside DBOS, on one server that this starts on loopback. It needs PostgreSQL's programs.
//   npm run bench:postgres [-- WORKLOAD...]
import { installPeers } from "./support/install.mjs";
import { withPostgres } from "./support/postgres.mjs";
import { figuresOf } from "./support/processes.mjs";
import { chosen, figure, printTable, times, verdict } from "./support/report.mjs";

const TARGET = 2;
const workloads = chosen({ synced: "1,000 steps", concurrent: "100 runs of 20 steps" });
installPeers();

await withPostgres(async (server) => {
  const rows = [];
  for (const [workload, label] of workloads) {
    const rateOf = async (driver) =>
      figuresOf(`postgres/${driver}`, workload, await server.newDatabase()).value;
    const [ours, theirs] = [await rateOf("ain"), await rateOf("dbos")];
    const target = verdict(`${TARGET}×`, ours >= TARGET * theirs);
    rows.push([`${label}, steps/s`, figure(ours), figure(theirs), times(ours / theirs), target]);
  }
  printTable(["Workload", "Ainet Flow", "DBOS", "Ratio", "Target"], rows);
});
