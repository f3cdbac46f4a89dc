// Ainet Flow, through its public API with default settings. Every edge is typed, and so checked, as Mastra's are.
import fs from "node:fs";
import { join } from "node:path";
import { run, runBatch } from "@ain/runtime";
import {
  bytesIn,
  doubledSum,
  expect,
  heapPerRun,
  inScratch,
  kilobyte,
  oneByOne,
  range,
  rate,
  serve,
  shortRuns,
  speedUp,
  sum,
  timed,
} from "../support/measure.mjs";
import { pathOf } from "../support/processes.mjs";
import { durableFlow, flow, outputOf } from "./ain-flows.mjs";
import { crunch, increment } from "./kinds.mjs";

/** Counts calls for a sync, to show that no step goes without one. The journal's code loads after this. */
function countSyncs() {
  const count = { syncs: 0 };
  for (const name of ["fdatasync", "fdatasyncSync"]) {
    const original = fs[name];
    fs[name] = (...args) => {
      count.syncs++;
      return original(...args);
    };
  }
  return count;
}

async function durable(runs, stepsInAll) {
  const count = countSyncs();
  let syncsPerStep;
  const figures = await rate(stepsInAll, (size) =>
    inScratch(async (folder) => {
      const steps = size / runs;
      const spec = durableFlow(steps);
      const one = async (index) => {
        const journal = join(folder, `${index}.jsonl`);
        expect(outputOf(await run(spec, { input: { n: 0 }, effects: { increment }, journal })).n, steps);
      };
      count.syncs = 0;
      const ms = await timed(() => Promise.all(range(runs).map(one)));
      syncsPerStep = count.syncs / size;
      expect(syncsPerStep >= 1, true);
      return ms;
    }),
  );
  return { ...figures, syncsPerStep };
}

const pipeline = () =>
  flow(fs.readFileSync(pathOf("peers/pipeline.flow"), "utf8").replace(/= module\(.*?\)/, ""));

function short(atOnce) {
  const spec = pipeline();
  return shortRuns(atOnce, (folder) => async (index) => {
    const journal = join(folder, `${index}.jsonl`);
    expect(outputOf(await run(spec, { input: { n: 0 }, kinds: { increment }, journal })).n, 3);
  });
}

await serve({
  short: () => short(1),
  "short-concurrent": () => short(100),
  pipeline() {
    const spec = pipeline();
    const kinds = { increment };
    return rate(
      1000,
      oneByOne(async () => expect(outputOf(await run(spec, { input: { n: 0 }, kinds })).n, 3)),
    );
  },
  loop() {
    const spec = flow(`
      type Counter = { n: int }
      kind increment in Counter out Counter
      kind decide in Counter out again: Counter out done: Counter
      flow Loop {
        in Counter -> a
        agent a = increment()
        agent b = decide()
        a.out -> b
        b.again -> a max 1_000_000
        b.done -> out
      }`);
    return rate(10_000, (nodes) => {
      const decide = async ({ n }, ctx) => ctx.port(n + 1 >= nodes ? "done" : "again", { n: n + 1 });
      const options = { input: { n: 0 }, kinds: { increment, decide } };
      return timed(async () => expect(outputOf(await run(spec, options)).n, nodes));
    });
  },
  map() {
    const spec = flow(`
      kind double in number out number
      kind total in number[] out number
      flow Fan {
        in number[] -> each
        agent each = map(concurrency: 10_000) { double() }
        agent join = total()
        each.out -> join
        join.out -> out
      }`);
    const kinds = { double: async (item) => item * 2, total: async (items) => sum(items) };
    return rate(10_000, (items) =>
      timed(async () => expect(outputOf(await run(spec, { input: range(items), kinds })), doubledSum(items))),
    );
  },
  synced: () => durable(1, 1000),
  concurrent: () => durable(100, 2000),
  conversation: () =>
    inScratch(async (folder) => {
      const spec = flow(`
        effect say out string
        kind talk in string[] out string[]
        flow Talk { in string[] -> a  agent a = talk()  a.out -> a max 1999 else out }`);
      const result = await run(spec, {
        input: [],
        kinds: { talk: async (messages, ctx) => [...messages, await ctx.perform("say")] },
        effects: { say: async () => kilobyte() },
        journal: join(folder, "run.jsonl"),
      });
      expect(outputOf(result).length, 2000);
      return { value: bytesIn(folder) };
    }),
  waiting() {
    const spec = flow("kind park  flow Park { in { n: int } -> a  agent a = park()  a.out -> out }");
    const parked = (wait) => async () => {
      await wait();
      return { n: 1 };
    };
    return heapPerRun(10_000, (wait) => run(spec, { input: { n: 0 }, kinds: { park: parked(wait) } }));
  },
  async batch() {
    const spec = flow(
      "kind crunch in int out int  flow Crunch { in int -> a  agent a = crunch()  a.out -> out }",
    );
    const items = range(1000).map((input) => ({ spec, input }));
    const wanted = sum(await Promise.all(range(1000).map(crunch)));
    const on = (workers) =>
      timed(async () => {
        const results = await runBatch(items, { workers, module: pathOf("peers/kinds.mjs") });
        expect(sum(results.map(outputOf)), wanted);
      });
    return speedUp(on);
  },
});
