import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { charge } from "../../fixtures/batch-kinds.mjs";
import { endings, meetingPlace, module, range } from "../../test/batches.js";
import { example, flow } from "../../test/flows.js";
import { cancel, resume, run, runBatch } from "../index.js";

const spent = (results) => results.reduce((sum, { ledger }) => sum + Math.round(ledger.usd * 1e9), 0) / 1e9;
const done = (results) => results.filter(({ status }) => status === "done");

const thrice = flow(`effect charge cost 0.01
  flow F {
    in any -> a
    agent a = charge()  agent b = supervise(retries: 0, fallback: msg) { charge() }  agent c = charge()
    a.out -> b  b.out -> c  c.out -> out
  }`);

test.each([
  [{ usd: 0.31 }, { usd: 0.6 }],
  [{ charge: { calls: 31 } }, { charge: { calls: 60 } }],
])("%o is spent on whole rows, holds when run again, and can be raised", async (budget, larger) => {
  const { dir, folder, notes } = meetingPlace();
  const items = range(20).map((n) => ({ spec: thrice, input: { dir, n } }));
  for (const _ of range(2)) {
    const results = await runBatch(items, { workers: 2, module, folder, budget });
    expect(endings(results)).toEqual([...Array(10).fill("done"), ...Array(10).fill("budget_exceeded")]);
    expect([notes("charged").length, spent(results)]).toEqual([31, 0.31]);
  }
  const results = await runBatch(items, { workers: 2, module, folder, budget: larger });
  expect([done(results).length, notes("charged").length, spent(results)]).toEqual([20, 60, 0.6]);
  const alone = await run(thrice, { input: items[10].input, effects: { charge: (args) => args } });
  expect(results[10].state_hash).toBe(alone.state_hash);
});

test("with room for three worst cases, three of fifty calls start", async () => {
  const { dir, file, folder, notes, until } = meetingPlace();
  const spec = flow(`effect save cost 1
    flow F { in any[] -> m  agent m = map(concurrency: 50) { save() }  m.out -> out }`);
  const input = range(50).map((n) => ({ dir, n }));
  const batch = runBatch([{ spec, input }], { module, folder, budget: { usd: 3.5 } });
  await until("began", 3);
  writeFileSync(file("release"), "\n");
  expect(await batch).toMatchObject([{ error: { code: "budget_exceeded" }, ledger: { usd: 3 } }]);
  expect(notes("began")).toHaveLength(3);
});

test("a write that waits for the budget when a signal comes is not in doubt", async () => {
  const { dir, folder, until } = meetingPlace();
  const spec = flow(`effect save cost 1
    flow F { in any[] -> m  agent m = map { save() }  m.out -> out }`);
  const stop = new AbortController();
  const input = range(5).map((n) => ({ dir, n }));
  const batch = runBatch([{ spec, input }], { module, folder, budget: { usd: 1 }, signal: stop.signal });
  await until("began", 1);
  stop.abort();
  const [{ in_doubt, ledger }] = await batch;
  expect([in_doubt.map(({ request }) => request.n), ledger.usd]).toEqual([[0], 1]);
});

test("a row that is cancelled lets its write land, and sends none that waited for the total", async () => {
  const { dir, file, folder, notes, until } = meetingPlace();
  const spec = flow(`effect save cost 1
    flow F { in any[] -> m  agent m = map { save() }  m.out -> out }`);
  const batch = runBatch([{ spec, input: range(3).map((n) => ({ dir, n })) }], {
    module,
    folder,
    budget: { usd: 1 },
  });
  await until("began", 1);
  const journal = join(folder, "1.jsonl");
  const cancelled = cancel(journal);
  await vi.waitUntil(() => readFileSync(journal, "utf8").includes("cancel_run"), { timeout: 100_000 });
  writeFileSync(file("release"), "\n");
  const [[{ status, in_doubt, ledger }]] = await Promise.all([batch, cancelled]);
  expect([status, in_doubt, ledger.usd, notes("began")]).toEqual(["cancelled", undefined, 1, ["0"]]);
});

test("mock rows keep within a total, and those that finish keep their hash", async () => {
  const spec = await example("research.flow");
  const alone = await run(spec);
  const usd = 10.5 * alone.ledger.usd;
  const results = await runBatch(Array(40).fill(spec), { workers: 2, budget: { usd } });
  expect(spent(results)).toBeLessThanOrEqual(usd);
  expect(done(results).length).toBeGreaterThan(0);
  expect(done(results)).toEqual(done(results).map(() => alone));
  expect(new Set(endings(results))).toEqual(new Set(["done", "budget_exceeded"]));
});

test("a model of unknown price is refused under a total in USD", async () => {
  const spec = flow('flow F { agent a = llm(model: "openai/unheard-of")  input a "hi" }');
  const options = { realEffects: true, env: { OPENAI_BASE_URL: "http://127.0.0.1:1" }, budget: { usd: 1 } };
  expect(endings(await runBatch([spec], options))).toEqual(["unpriced_model"]);
});

describe("rows that are resumed by themselves", () => {
  const spec = flow(`effect charge cost 1
    flow F { in any -> q  agent q = human() out bool  agent a = charge()
      agent pass = emit(value: input)  q.out -> pass  pass.out -> a  a.out -> out }`);
  const answer = ({ journal, waiting }) =>
    resume(journal, { answers: { [waiting[0].id]: true }, effects: { charge } });
  const batchOf = ({ dir, folder }, budget) =>
    runBatch(
      range(8).map((n) => ({ spec, input: { dir, n } })),
      { workers: 1, module, folder, budget },
    );

  test.each([{ usd: 3 }, { charge: { calls: 3 } }])(
    "share %o, all at once, and go on under a larger total",
    async (budget) => {
      const place = meetingPlace();
      const results = await Promise.all((await batchOf(place, budget)).map(answer));
      expect(endings(results).sort()).toEqual([
        ...Array(5).fill("budget_exceeded"),
        ...Array(3).fill("done"),
      ]);
      expect(place.notes("charged")).toHaveLength(3);
      expect(done(await batchOf(place, { usd: 8, charge: { calls: 8 } }))).toHaveLength(8);
      expect(place.notes("charged")).toHaveLength(8);
    },
  );

  test("are bound by a total that is set later, which counts what the journals have spent", async () => {
    const place = meetingPlace();
    const [first, second, ...rest] = await batchOf(place, undefined);
    await Promise.all([first, second].map(answer));
    await batchOf(place, { usd: 3 });
    expect(done(await Promise.all(rest.map(answer)))).toHaveLength(1);
  });

  test("are bound past a record that a crash tore, and after the total's file is made anew", async () => {
    const place = meetingPlace();
    const rows = await batchOf(place, { usd: 2 });
    const file = join(place.folder, "batch-total.log");
    appendFileSync(file, '\n{"type":"hold","ke');
    expect(done(await Promise.all(rows.slice(0, 4).map(answer)))).toHaveLength(2);
    rmSync(file);
    expect(done(await batchOf(place, { charge: { calls: 3 } }))).toHaveLength(3);
  });

  test("in a folder of format 1 are bound by the limit that its results name", async () => {
    const place = meetingPlace();
    const rows = await batchOf({ dir: place.dir, folder: place.file("out.batch/rows") }, undefined);
    const error = { reason: "batch_budget", budget: { limit: "charge.calls", value: 2, needed: 3 } };
    writeFileSync(place.file("out"), `${JSON.stringify({ row: 1, error })}\n`);
    expect(done(await Promise.all(rows.map(answer)))).toHaveLength(2);
  });

  test("wait for what a batch that is running holds", async () => {
    const place = meetingPlace();
    const { dir, folder } = place;
    const [row] = await batchOf(place, { usd: 1 });
    const saving = flow("effect save cost 1  flow F { in any -> a  agent a = save()  a.out -> out }");
    const batch = runBatch([{ spec: saving, input: { dir, n: 0 }, id: "x" }], {
      module,
      folder,
      budget: { usd: 1 },
    });
    await place.until("began", 1);
    const alone = answer(row);
    writeFileSync(place.file("release"), "\n");
    expect(endings([await alone, ...(await batch)])).toEqual(["budget_exceeded", "done"]);
    expect(place.notes("charged")).toEqual([]);
  });
});

test("an answer that is cut off at its share of the total is asked for again with all that is left", async () => {
  const spec = flow('flow F { agent a = llm(model: "mock-fast")  input a "hi" }');
  const { folder, file } = meetingPlace();
  writeFileSync(
    file("model.mjs"),
    `export const llm = ({ max_tokens }) => ({ text: String(max_tokens), finish: max_tokens > 5000 ? "stop" : "length",
      usage: { input_tokens: 1, output_tokens: Math.min(max_tokens, 5000) } });`,
  );
  const [result] = await runBatch([spec], { module: file("model.mjs"), folder, budget: { tokens: 20_000 } });
  expect([result.status, result.ledger.output_tokens]).toEqual(["done", 4096 + 5000]);
});

test("a total is charged what handlers report, so more rows fit than their declared cost allows", async () => {
  const spec = flow("effect metered cost 0.1  flow F { in any -> a  agent a = metered()  a.out -> out }");
  const items = range(12).map(() => ({ spec, input: 0.01 }));
  const results = await runBatch(items, { workers: 2, module, budget: { usd: 0.195 } });
  expect([done(results).length, spent(results)]).toEqual([10, 0.1]);
});
