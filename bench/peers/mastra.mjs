// In memory, Mastra has no storage and takes no snapshots. It has no back edges: a loop is one step, its cheapest form.
import { join } from "node:path";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import {
  doubledSum,
  expect,
  heapPerRun,
  inScratch,
  kilobyte,
  oneByOne,
  range,
  rate,
  serve,
  sum,
  timed,
} from "../support/measure.mjs";

const Counter = z.object({ n: z.number() });
const Talk = Counter.extend({ messages: z.array(z.string()) });
const increment = async ({ inputData }) => ({ n: inputData.n + 1 });
const inMemory = { options: { shouldPersistSnapshot: () => false } };

const step = (id, execute = increment, schema = Counter) =>
  createStep({ id, inputSchema: schema, outputSchema: schema, execute });
const workflow = (schema, settings) =>
  createWorkflow({ id: "w", inputSchema: schema, outputSchema: schema, ...settings });

async function run(committed, inputData) {
  const ended = await (await committed.createRun()).start({ inputData });
  expect(ended.status, "success");
  return ended.result;
}

const pipeline = () => workflow(Counter, inMemory).then(step("a")).then(step("b")).then(step("c")).commit();

const loop = (nodes, settings, body = increment, schema = Counter) =>
  workflow(schema, settings)
    .dountil(step("a", body, schema), async ({ inputData }) => inputData.n >= nodes)
    .commit();

/** As it ships, its store commits without a sync. */
async function stored(file, committed, use) {
  const [{ Mastra }, { LibSQLStore }] = [await import("@mastra/core/mastra"), await import("@mastra/libsql")];
  const storage = new LibSQLStore({ id: "bench", url: `file:${file}` });
  await storage.init();
  const mastra = new Mastra({ storage, logger: false, workflows: { w: committed } });
  return use(mastra.getWorkflow("w")).finally(() => storage.close?.());
}

const durable = (runs, stepsInAll) =>
  rate(stepsInAll, (size) =>
    inScratch((folder) =>
      stored(join(folder, "db.sqlite"), loop(size / runs), (committed) => {
        const one = async () => expect((await run(committed, { n: 0 })).n, size / runs);
        return timed(() => Promise.all(range(runs).map(one)));
      }),
    ),
  );

await serve({
  once: async () => expect((await run(pipeline(), { n: 0 })).n, 3),
  pipeline() {
    const committed = pipeline();
    return rate(
      1000,
      oneByOne(async () => expect((await run(committed, { n: 0 })).n, 3)),
    );
  },
  loop: () =>
    rate(10_000, (nodes) => {
      const committed = loop(nodes, inMemory);
      return timed(async () => expect((await run(committed, { n: 0 })).n, nodes));
    }),
  map() {
    const committed = workflow(z.any(), inMemory)
      .foreach(
        step("double", async ({ inputData }) => inputData * 2, z.number()),
        { concurrency: 10_000 },
      )
      .then(step("join", async ({ inputData }) => sum(inputData), z.any()))
      .commit();
    return rate(10_000, (items) =>
      timed(async () => expect(await run(committed, range(items)), doubledSum(items))),
    );
  },
  unsynced: () => durable(1, 1000),
  "concurrent-unsynced": () => durable(100, 2000),
  conversation: () =>
    inScratch(async (folder) => {
      const file = join(folder, "db.sqlite");
      const talk = async ({ inputData: { n, messages } }) => ({
        n: n + 1,
        messages: [...messages, kilobyte()],
      });
      await stored(file, loop(2000, {}, talk, Talk), async (committed) =>
        expect((await run(committed, { n: 0, messages: [] })).messages.length, 2000),
      );
      // Its pages alone: the write-ahead log beside them is not counted against it.
      const database = new (await import("node:sqlite")).DatabaseSync(file);
      const pragma = (name) => database.prepare(`pragma ${name}`).get()[name];
      return { value: pragma("page_count") * pragma("page_size") };
    }),
  waiting() {
    const waits = [];
    const park = async ({ inputData }) => {
      await waits[inputData.n]();
      return inputData;
    };
    const committed = workflow(Counter, inMemory).then(step("a", park)).commit();
    return heapPerRun(10_000, (wait) => run(committed, { n: waits.push(wait) - 1 }));
  },
});
