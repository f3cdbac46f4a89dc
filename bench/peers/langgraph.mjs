import { join } from "node:path";
import { Annotation, DeltaChannel, END, Send, START, StateGraph } from "@langchain/langgraph";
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
  sum,
  timed,
} from "../support/measure.mjs";
import { increment } from "./kinds.mjs";

const Counter = Annotation.Root({ n: Annotation() });
const growingList = () => Annotation({ reducer: (list, more) => list.concat(more), default: () => [] });
const unlimited = { recursionLimit: 1e6 };
const onThread = (index) => ({ ...unlimited, durability: "sync", configurable: { thread_id: `t${index}` } });

const pipeline = (checkpointer) =>
  new StateGraph(Counter)
    .addSequence({ a: increment, b: increment, c: increment })
    .addEdge(START, "a")
    .addEdge("c", END)
    .compile({ checkpointer });

const loop = (nodes, checkpointer, State = Counter, body = increment) =>
  new StateGraph(State)
    .addSequence({ a: body, b: body })
    .addEdge(START, "a")
    .addConditionalEdges("b", ({ n }) => (n >= nodes ? END : "a"), ["a", END])
    .compile({ checkpointer });

/** As it ships, the saver commits without a sync. */
async function openSaver(folder, isSynced) {
  const { SqliteSaver } = await import("@langchain/langgraph-checkpoint-sqlite");
  const saver = SqliteSaver.fromConnString(join(folder, "db.sqlite"));
  // The first read makes the tables.
  await saver.getTuple(onThread("none"));
  if (isSynced) saver.db.pragma("synchronous=FULL");
  return saver;
}

const durable = (runs, stepsInAll, isSynced) =>
  rate(stepsInAll, (size) =>
    inScratch(async (folder) => {
      const saver = await openSaver(folder, isSynced);
      const graph = loop(size / runs, saver);
      const one = async (index) => expect((await graph.invoke({ n: 0 }, onThread(index))).n, size / runs);
      return timed(() => Promise.all(range(runs).map(one))).finally(() => saver.db.close());
    }),
  );

const conversation = (messages) =>
  inScratch(async (folder) => {
    const saver = await openSaver(folder, false);
    const talk = async ({ n }) => ({ n: n + 1, messages: [kilobyte()] });
    const graph = loop(2000, saver, Annotation.Root({ n: Annotation(), messages }), talk);
    await graph.invoke({ n: 0 }, onThread(0));
    expect((await graph.getState(onThread(0))).values.messages.length, 2000);
    saver.db.close();
    return { value: bytesIn(folder) };
  });

const short = (atOnce) =>
  shortRuns(atOnce, async (folder) => {
    const graph = pipeline(await openSaver(folder, true));
    return async (index) => expect((await graph.invoke({ n: 0 }, onThread(index))).n, 3);
  });

await serve({
  short: () => short(1),
  "short-concurrent": () => short(100),
  once: async () => expect((await pipeline().invoke({ n: 0 })).n, 3),
  pipeline() {
    const graph = pipeline();
    return rate(
      1000,
      oneByOne(async () => expect((await graph.invoke({ n: 0 })).n, 3)),
    );
  },
  loop: () =>
    rate(10_000, (nodes) => {
      const graph = loop(nodes);
      return timed(async () => expect((await graph.invoke({ n: 0 }, unlimited)).n, nodes));
    }),
  map() {
    const graph = new StateGraph(
      Annotation.Root({ n: Annotation(), doubled: growingList(), total: Annotation() }),
    )
      .addNode("double", async ({ item }) => ({ doubled: [item * 2] }))
      .addNode("join", async ({ doubled }) => ({ total: sum(doubled) }))
      .addConditionalEdges(START, ({ n }) => range(n).map((item) => new Send("double", { item })), ["double"])
      .addEdge("double", "join")
      .addEdge("join", END)
      .compile();
    return rate(10_000, (n) => timed(async () => expect((await graph.invoke({ n })).total, doubledSum(n))));
  },
  synced: () => durable(1, 1000, true),
  concurrent: () => durable(100, 2000, true),
  unsynced: () => durable(1, 1000, false),
  "concurrent-unsynced": () => durable(100, 2000, false),
  conversation: () => conversation(growingList()),
  "conversation-delta": () => conversation(() => new DeltaChannel((list, writes) => list.concat(...writes))),
  waiting() {
    const park = async (_, { configurable }) => {
      await configurable.wait();
      return { n: 1 };
    };
    const graph = new StateGraph(Counter).addNode("a", park).addEdge(START, "a").addEdge("a", END).compile();
    return heapPerRun(10_000, (wait) => graph.invoke({ n: 0 }, { configurable: { wait } }));
  },
});
