// Apps: threads beside Mastra and LangGraph, streams across processes, and lists. It needs PostgreSQL's programs.
//   npm run bench:apps [-- WORKLOAD... --threads 100 --turns 200 --streams 500 --pace 50 --files 10000 --rows 1000000]
import { parseArgs } from "node:util";
import { installPeers } from "./support/install.mjs";
import { inScratch, median, range } from "./support/measure.mjs";
import { withPostgres } from "./support/postgres.mjs";
import { figuresOf } from "./support/processes.mjs";
import { chosen, figure, printTable, times, verdict } from "./support/report.mjs";

const SIZES = { threads: 100, turns: 200, streams: 500, pace: 50, files: 10_000, rows: 1_000_000 };
const { values: size, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    Object.entries(SIZES).map(([name, value]) => [name, { type: "string", default: `${value}` }]),
  ),
});
const count = (name) => Number(size[name]).toLocaleString("en-US");
const under = (label, ms, most) => [label, figure(ms), "", "", verdict(`Under ${most}`, ms < most)];

async function threadRows(server) {
  installPeers();
  const all = [];
  for (const driver of ["ain", "langgraph", "mastra"])
    all.push(figuresOf(`apps/${driver}`, "threads", await server.newDatabase(), size.threads, size.turns));
  const [ours, ...peers] = all;
  const row = (label, key, ratio) => [
    label,
    figure(ours[key]),
    ...peers.map((peer) => `${figure(peer[key])} (${times(ratio(ours[key], peer[key]))})`),
  ];
  const isMet = peers.every(({ value }) => ours.value >= 3 * value);
  return [
    [
      ...row(`${count("threads")} threads of ${count("turns")} turns, turns/s`, "value", (a, b) => a / b),
      verdict("3× the better peer", isMet),
    ],
    [...row("CPU for each turn, ms", "cpuMs", (a, b) => b / a), ""],
    [...row("MB stored", "storedMb", (a, b) => b / a), ""],
  ];
}

async function streamRows(server) {
  const { p50, p99 } = figuresOf(
    "apps/streams",
    "watch",
    await server.newDatabase(),
    size.streams,
    size.pace,
  );
  const label = `A token to another process, ${count("streams")} streams, ms at the 99th percentile`;
  return [under(`${label} (median: ${figure(p50)})`, p99, 100)];
}

async function listRows(server) {
  const cold = await inScratch((folder) => {
    figuresOf("apps/lists", "fill", folder, size.files);
    return median(range(5).map(() => figuresOf("apps/lists", "cold", folder).value));
  });
  const { value } = figuresOf("apps/lists", "slowest", await server.newDatabase(), size.rows);
  return [
    under(`A filtered page of ${count("files")} runs in a folder, from cold, ms`, cold, 300),
    under(`The slowest filtered page of ${count("rows")} runs in PostgreSQL, ms`, value, 50),
  ];
}

const workloads = chosen({ threads: threadRows, streams: streamRows, lists: listRows }, positionals);
await withPostgres(async (server) => {
  const rows = [];
  for (const [, measure] of workloads) rows.push(...(await measure(server)));
  printTable(["Workload", "Ainet Flow", "LangGraph", "Mastra", "Target"], rows);
});
