// An evaluation of 1,000 cases against a model on loopback, as a whole process, beside promptfoo.
//   npm run bench:eval
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installPeers } from "./support/install.mjs";
import { AIN, pathOf, quietEnvironment, withPeak } from "./support/processes.mjs";
import { figure, printTable, times, verdict } from "./support/report.mjs";

const CASES = 1000;
const IN_FLIGHT = "16";
const ROUNDS = 3;
const numbers = Array.from({ length: CASES }, (_, place) => place + 1);

/** Each keeps its default cache and storage, in the folder that it runs in. `passed` reads what it reported. */
const tools = {
  ain: {
    files: {
      "name.flow": `flow Name {
        in { number: int } -> name
        agent name = llm(model: "openai/gpt-4o-mini", prompt: "Name item \${msg.number}.")
        name.out -> out
      }`,
      "cases.csv": ["number,expected", ...numbers.map((n) => `${n},item ${n}`)].join("\n"),
      "score.mjs": "export default ({ output, expected }) => ({ exact: output === expected });",
    },
    args: [
      AIN,
      ..."eval name.flow --cases cases.csv --score score.mjs --real-effects --json --concurrency".split(" "),
    ],
    passed: (stdout) => JSON.parse(stdout).variants[0].scores.exact.mean * CASES,
  },
  promptfoo: {
    files: {
      "promptfooconfig.json": JSON.stringify({
        prompts: ["Name item {{number}}."],
        providers: ["openai:chat:gpt-4o-mini"],
        tests: "file://cases.csv",
      }),
      "cases.csv": ["number,__expected", ...numbers.map((n) => `${n},item ${n}`)].join("\n"),
    },
    args: [
      pathOf("eval/node_modules/promptfoo/dist/src/entrypoint.js"),
      ..."eval --no-table --no-progress-bar --output results.json --max-concurrency".split(" "),
    ],
    passed: (_, cwd) => JSON.parse(readFileSync(join(cwd, "results.json"), "utf8")).results.stats.successes,
  },
};

/** From an empty cache, and then once more from the full one. */
async function measure(name, origin) {
  const { files, args, passed } = tools[name];
  const cwd = mkdtempSync(join(tmpdir(), "ain-bench-eval-"));
  const env = {
    ...quietEnvironment,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_API_KEY: "sk-benchmark-0123456789",
    PROMPTFOO_CONFIG_DIR: join(cwd, ".promptfoo"),
    PROMPTFOO_FAILED_TEST_EXIT_CODE: "0",
  };
  const pass = async (calls) => {
    const preload = ["--require", pathOf("eval/cpu-time.cjs")];
    const { ms, stdout, stderr, peakMb } = withPeak([...preload, ...args, IN_FLIGHT], { cwd, env });
    assert.equal(Math.round(passed(stdout, cwd)), 0.9 * CASES);
    assert.equal(await (await fetch(origin, { headers: { connection: "close" } })).json(), calls);
    const cpu = Math.max(...[...stderr.matchAll(/cpu (\d+)/g)].map(([, micros]) => micros / 1e6));
    console.error(`${name}, ${calls} calls: ${figure(ms / 1000)} s, ${figure(cpu)} s of CPU`);
    return { seconds: ms / 1000, cpu, peakMb };
  };
  try {
    for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
    return { first: await pass(CASES), again: await pass(0) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

installPeers("eval");
const model = spawn(process.execPath, [pathOf("eval/model.mjs")], { stdio: ["ignore", "pipe", 2] });
const rounds = [];
try {
  const origin = `http://127.0.0.1:${Number(await once(model.stdout, "data"))}`;
  while (rounds.length < ROUNDS)
    rounds.push({ ain: await measure("ain", origin), promptfoo: await measure("promptfoo", origin) });
} finally {
  model.kill();
}

function row(label, pass, field, hasTarget) {
  const [ours, theirs] = Object.keys(tools).map(
    (name) => rounds.map((round) => round[name][pass][field]).sort((a, b) => a - b)[ROUNDS >> 1],
  );
  const lead = theirs / ours;
  return [
    label,
    figure(ours),
    `${figure(theirs)} (${times(lead)})`,
    hasTarget ? verdict("5×", lead >= 5) : "",
  ];
}

printTable(
  ["Workload", "Ainet Flow", "promptfoo", "Target"],
  [
    row("1,000 cases, seconds", "first", "seconds", true),
    row("CPU, seconds", "first", "cpu", true),
    row("Peak MB", "first", "peakMb"),
    row("Again from the cache, CPU seconds", "again", "cpu"),
  ],
);
