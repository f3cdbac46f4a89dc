// Measures the net reducer on one thread and on two, and Inpla in the same run if its binary is named.
//   node bench/net.mjs [--inpla PATH] [--rounds N] [--only ackermann|fibonacci|sort]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runNet } from "../packages/net/dist/apply.js";
import { compileNet } from "../packages/net/dist/index.js";
import { median } from "./support/measure.mjs";
import { figure, printTable, times } from "./support/report.mjs";

const { values: options } = parseArgs({
  options: { inpla: { type: "string" }, rounds: { type: "string", default: "3" }, only: { type: "string" } },
});

const example = (name) => readFileSync(new URL(`../examples/${name}.net`, import.meta.url), "utf8");
const unary = (n) => `${"S(".repeat(n)}Z${")".repeat(n)}`;
const numbers = Array.from({ length: 500_000 }, (_, index) => (index * 2_654_435_761) % 1_000_003);

// Each `inpla` is the example's own rules in Inpla's syntax, so both make the same interactions.
const workloads = {
  ackermann: {
    source: example("ackermann"),
    value: 8189,
    interactions: 67_059_751,
    inpla: `
      Ack(r, n) >< Z => r ~ S(n);
      Ack(r, n) >< S(m) => Step(r, m) ~ n;
      Step(r, m) >< Z => Ack(r, S(Z)) ~ m;
      Step(r, m) >< S(n) => Copy(a, b) ~ m, Ack(r, inner) ~ a, Step(inner, b) ~ n;
      Copy(a, b) >< Z => a ~ Z, b ~ Z;
      Copy(a, b) >< S(n) => a ~ S(x), b ~ S(y), Copy(x, y) ~ n;
      Ack(result, ${unary(10)}) ~ ${unary(3)};
      prnat result;`,
  },
  fibonacci: {
    source: example("fibonacci").replace("~ 30", "~ 38"),
    value: 39_088_169,
    interactions: 252_983_941,
    inpla: `
      Fib(r) >< (int n) | n < 2 => r ~ n | _ => Fib(a) ~ (n - 1), Fib(b) ~ (n - 2), Total(r, b) ~ a;
      Total(r, other) >< (int x) => Plus(r, x) ~ other;
      Plus(r, int x) >< (int y) => r ~ (x + y);
      Fib(result) ~ 38;
      result;`,
  },
  sort: { source: example("sort"), message: numbers, value: numbers.toSorted((a, b) => a - b) },
};

async function ours({ source, message, value, interactions }, workers) {
  const { program } = compileNet(source);
  const before = process.cpuUsage();
  const result = await runNet(program, { message, workers });
  const { user, system } = process.cpuUsage(before);
  assert.deepEqual(result.value, value);
  assert.equal(result.interactions, interactions ?? result.interactions);
  return { seconds: result.seconds, cpu: (user + system) / 1e6, interactions: result.interactions };
}

function inpla({ inpla: script, value, interactions }, flags) {
  const folder = mkdtempSync(join(tmpdir(), "ain-bench-"));
  writeFileSync(join(folder, "net.in"), `${script}\nexit;\n`);
  // The shell's `times` gives the CPU time of its children, on its last line.
  const command = ["-c", '"$@"; times', "sh", options.inpla, ...flags, "-f", join(folder, "net.in")];
  const began = performance.now();
  const output = execFileSync("sh", command, { encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  rmSync(folder, { recursive: true });
  assert.match(output, new RegExp(`^${value}$`, "m"));
  // With tail calls it counts fewer interactions for the same work.
  if (flags.length === 0) assert.match(output, new RegExp(`\\(${interactions} interactions`));
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return {
    seconds,
    cpu: times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0),
    interactions,
  };
}

const rows = [];
for (const [name, workload] of Object.entries(workloads)) {
  if (options.only && options.only !== name) continue;
  const runners = { "1 thread": () => ours(workload, 1), "2 threads": () => ours(workload, 2) };
  if (options.inpla && workload.inpla) {
    runners.Inpla = () => inpla(workload, []);
    runners["Inpla, tail calls"] = () => inpla(workload, ["-foptimise-tail-calls"]);
  }
  // The runners take turns, so that a change in the machine's load falls on all of them.
  const runs = [];
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [runner, run] of Object.entries(runners)) runs.push({ runner, ...(await run()) });
  }
  const [{ interactions }] = runs;
  assert(runs.every((run) => run.interactions === interactions));
  const medianOf = (runner, field) =>
    median(runs.filter((run) => run.runner === runner).map((run) => run[field]));
  for (const [place, runner] of Object.keys(runners).entries()) {
    const seconds = medianOf(runner, "seconds");
    const title = place === 0 ? `${name}, ${figure(interactions / 1e6)} million interactions` : "";
    const figures = [seconds, medianOf(runner, "cpu"), interactions / seconds / 1e6].map(figure);
    rows.push([title, runner, ...figures, times(medianOf("1 thread", "seconds") / seconds)]);
  }
}
printTable(
  ["Net", "Reducer", "Seconds", "CPU seconds", "Million interactions/s", "Speed, to 1 thread"],
  rows,
);
