/** Runs that format 1 left in each state that a run can rest in. They are never recorded again. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileStore, readEvents } from "@ain/journal";
import { decodeJournal, encodeJournal } from "@ain/journal/codec";
import { cancel, replay, resume } from "@ain/runtime";
import { expect, test } from "vitest";
import { project } from "../packages/cli/test/project.js";
import { all } from "../packages/journal/test/events.js";
import { shop } from "./format-1/shop.js";
import { expectToGoOn, shopRuns } from "./format-1/shop-runs.js";
import { scratchFolder } from "./support/scratch.js";

const stored = (name) => fileURLToPath(new URL(`fixtures/format-1/${name}`, import.meta.url));
const hashes = JSON.parse(readFileSync(stored("shop/hashes.json"), "utf8"));

function copyOfShop() {
  const folder = scratchFolder();
  cpSync(stored("shop"), folder, { recursive: true });
  return { store: fileStore(folder), at: (name) => join(folder, name) };
}

test.each(Object.keys(hashes))("%s replays to its hash", async (name) => {
  const { divergence, state_hash } = await replay(stored(`shop/${name}`));
  expect({ divergence, state_hash }).toEqual({ state_hash: hashes[name] });
});

test.each(Object.keys(shopRuns))("%s goes on, and repeats nothing that it finished", (runId) =>
  expectToGoOn(copyOfShop().store, runId),
);

test("a journal that lost its payment does not pass that test", async () => {
  const { store, at } = copyOfShop();
  const events = decodeJournal(readFileSync(at("killed-in-tool-loop.jsonl")));
  const payment = events.findIndex((event) => event.effect === "pay");
  writeFileSync(at("killed-in-tool-loop.jsonl"), encodeJournal(events.slice(0, payment)));
  await expect(expectToGoOn(store, "killed-in-tool-loop")).rejects.toMatchObject({
    actual: { called: ["pay", "llm", "notify"] },
  });
});

test.each(["killed-in-write", "in-doubt", "failed-beside-write"])(
  "%s sends no write unasked",
  async (runId) => {
    const { called, effects } = shop();
    const { in_doubt } = await resume({ store: copyOfShop().store, runId }, { effects });
    expect([in_doubt?.map(({ effect }) => effect), called]).toEqual([["pay"], []]);
  },
);

test("reading, listing and owning a run write nothing", async () => {
  const { store, at } = copyOfShop();
  expect((await store.list()).map(({ run_id }) => run_id)).toEqual(Object.keys(shopRuns).sort());
  await all(store.read("waiting"));
  const log = await store.open("waiting");
  await all((await log.latest()).events);
  await log.sync();
  await log.close();
  expect(readFileSync(at("waiting.jsonl"))).toEqual(readFileSync(stored("shop/waiting.jsonl")));
});

test.each([
  ["resume", (path) => resume(path, { effects: shop().effects })],
  ["cancel", cancel],
])("the first line that a %s adds has no type, which format 1's readers refuse", async (_, goOn) => {
  const path = copyOfShop().at("waiting.jsonl");
  const before = readFileSync(path, "utf8");
  await goOn(path);
  await goOn(path);
  const after = readFileSync(path, "utf8");
  expect(after.startsWith(before)).toBe(true);
  const added = after
    .slice(before.length)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(added.filter(({ type }) => type === undefined)).toEqual([added[0]]);
  expect(added[0].format).toBe(2);
});

test("a checkpoint goes by its journal", async () => {
  const { called, effects } = shop();
  const [options, calls, outputs] = shopRuns.waiting;
  const result = await resume(copyOfShop().at("waiting.checkpoint.json"), { effects, ...options });
  expect([result.outputs, called]).toEqual([outputs, calls]);
});

test.each([
  ["draft", "waiting", ["0/a:0", "0/b:0", "0/ok:0"]],
  ["mock-in-tool-loop", "done", ["0/clerk:3", "0/mail:0"]],
])("the checkpoint %s goes on alone, into a new journal", async (name, status, effects) => {
  const { at } = copyOfShop();
  const result = await resume(at(`${name}.checkpoint.json`), { journal: at("new.jsonl") });
  const events = await all(readEvents(at("new.jsonl")));
  const started = events.filter(({ type }) => type === "effect").map(({ id }) => id);
  expect([result.status, started, events[0].format]).toEqual([status, effects, 2]);
  expect((await replay(at("new.jsonl"))).state_hash).toBe(result.state_hash);
});

test("a batch keeps its finished rows and what it spent, and goes on with the others", async () => {
  const { cwd, json, read } = project();
  cpSync(stored("batch"), cwd, { recursive: true });
  const rows = () =>
    read("results.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const before = rows();
  const batch = (calls) =>
    json(
      `flow batch ask.flow --inputs orders.csv --out results.jsonl --workers 1 --budget llm.calls=${calls}`,
    );
  expect(await batch(3)).toMatchObject({ kept: 2, waiting: 1, failed: 1 });
  expect(await batch(4)).toMatchObject({ kept: 2, waiting: 2, failed: 0 });
  for (const row of [2, 4])
    await json(`flow resume results.jsonl.batch/rows/${row}.jsonl --answer 0/manager:0=true`);
  expect(await batch(4)).toMatchObject({ exit: 0, done: 4 });
  const decided = { run_id: before[1].run_id, outputs: { "out.decided": [true] }, ledger: { effects: 2 } };
  expect(rows()).toMatchObject([before[0], decided, before[2], { ...decided, run_id: before[3].run_id }]);
});
