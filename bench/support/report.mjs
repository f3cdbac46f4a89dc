// Markdown on stdout, ready for docs/performance.md.
import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { parseArgs } from "node:util";

const loadAtStart = loadavg()[0];

export const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
export const times = (ratio) => `${figure(ratio)}×`;
export const verdict = (target, isMet) => `${target}: ${isMet ? "met" : "**missed**"}`;

export function printTable(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell ?? "").join(" | ")} |`;
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log([head, head.map(() => "---"), ...rows].map(line).join("\n"));
  console.log(
    `\nNode ${process.versions.node} on ${type()}, ${machine}. Load average at the start: ${loadAtStart.toFixed(1)}.`,
  );
}

/** The entries that the command line names, or all of them. */
export function chosen(workloads, args = process.argv.slice(2)) {
  const { positionals } = parseArgs({ args, allowPositionals: true, strict: false });
  const names = Object.keys(workloads);
  if (args.length > positionals.length || !positionals.every((name) => names.includes(name))) {
    console.error(`Name any of these workloads, or none for all: ${names.join(" ")}`);
    process.exit(3);
  }
  return (positionals.length > 0 ? positionals : names).map((name) => [name, workloads[name]]);
}
