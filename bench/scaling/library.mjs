// One stage of one job through the library, in a fresh process. The time leaves out imports and compiling.
import { readFileSync } from "node:fs";
import { compile } from "@ain/lang";
import { replay, resume, run } from "@ain/runtime";
import { flow } from "../peers/ain-flows.mjs";
import { expect, serve, timed } from "../support/measure.mjs";
import { jobs } from "./jobs.mjs";
import { checkResult } from "./stages.mjs";

const stages = {
  run: (spec, options) => run(spec, { ...options, journal: false }),
  journal: (spec, options) => run(spec, { ...options, journal: "run.jsonl" }),
  replay: () => replay("run.jsonl"),
  resume: (_, { input, ...options }) => resume("cut.jsonl", options),
  reuse: (spec, options) => run(spec, { ...options, reuse: "run.jsonl" }),
};

async function measure(stage, name, size, folder) {
  process.chdir(folder);
  if (stage === "check") {
    const source = readFileSync("job.flow", "utf8");
    return timed(() => expect(compile(source).diagnostics.length, 0));
  }
  const job = jobs[name].make(Number(size));
  const spec = flow(job.source);
  const options = { input: job.input, effects: job.effects, allow: { module: true } };
  let result;
  const ms = await timed(async () => {
    result = await stages[stage](spec, options);
  });
  checkResult(job, result);
  return ms;
}

const workloadOf = (stage) => [stage, async (...args) => ({ ms: await measure(stage, ...args) })];

await serve(Object.fromEntries(["check", ...Object.keys(stages)].map(workloadOf)));
