import { setTimeout as sleep } from "node:timers/promises";
import type { RunSummary } from "@ain/journal";
import { postgresStore } from "@ain/journal/postgres";
import { replay } from "@ain/runtime";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type PostgresServer, startPostgres } from "../../../packages/journal/test/postgres-server.js";
import { startServer } from "../test/server-process.js";
import { startShop } from "../test/shop.js";

let postgres: PostgresServer;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

const ticket = (runId: string) => ({ order: runId, text: "It never came." });
const runIds = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, n) => `ticket-${from + n}-x`);
const approval = (run: RunSummary) => ({ answers: { [run.waiting[0].id]: { approved: true } } });
const json = async (response: Promise<Response>) => (await response).json();

async function setUp() {
  const shop = await startShop();
  const DATABASE_URL = await postgres.newSchema();
  const store = postgresStore({ connectionString: DATABASE_URL, retryMs: 200_000 });
  onTestFinished(() => store.close());
  const server = (name: string, leaseMs = 600_000) =>
    startServer({ DATABASE_URL, SHOP_URL: shop.url, SHOP_KEY: name, LEASE_MS: String(leaseMs) });
  return { shop, store, server };
}

test("one process starts a run, and another lists it, streams it and takes its approval", async () => {
  const { shop, server } = await setUp();
  const [a, b] = await Promise.all([server("key-of-a"), server("key-of-b")]);
  await Promise.all(runIds(0, 2).map((id) => json(a.request("PUT", `/runs/${id}`, ticket(id)))));
  const [run] = await json(b.request("GET", "/runs?status=waiting"));
  const path = `/runs/${run.run_id}`;
  expect([run.run_id, run.waiting[0].prompt]).toEqual(["ticket-1-x", "Refund 80 on order ticket-1-x?"]);

  const stream = await b.request("GET", `${path}/events`);
  const wrong = await b.request("POST", `${path}/answers`, { answers: { [run.waiting[0].id]: "yes" } });
  expect([wrong.status, (await wrong.json()).error.code]).toEqual([400, "invalid_input"]);
  const done = await json(b.request("POST", `${path}/answers`, approval(run)));
  expect(done).toMatchObject({ status: "done", outputs: { "out.refunded": [{ id: shop.refunds.at(-1) }] } });
  expect(await json(a.request("PUT", path, ticket(run.run_id)))).toEqual(done);
  expect(shop.refunds).toHaveLength(2);

  const messages = (await stream.text()).trim().split("\n\n");
  expect(messages[0]).toContain('"type":"start"');
  expect(messages.at(-1)).toContain(done.state_hash);
  expect(messages.join()).not.toContain("key-of");
  const rest = await (await a.request("GET", `${path}/events?after=3`)).text();
  expect(rest.trim().split("\n\n")).toEqual(messages.slice(3));

  const refusals = await Promise.all([
    fetch(`${a.url}/runs`),
    a.request("GET", "/runs/none/events"),
    a.request("GET", `${path}/events?after=x`),
    a.request("PUT", "/runs/new", { order: 1 }),
  ]);
  expect(refusals.map((response) => response.status)).toEqual([401, 404, 400, 400]);
  expect(await a.end("SIGTERM")).toBe(0);
});

test("200 runs finish and pay once, though a server is killed, one is paused, and the database crashes", async () => {
  const { shop, store, server } = await setUp();
  const servers = await Promise.all([server("key-of-a", 2000), server("key-of-b", 2000)]);
  const busy = new Set<string>();
  let turn = 0;

  /** Callers and managers. They repeat what gets no reply, and leave interrupted runs to the servers. */
  async function drive(ids: string[]) {
    for (; ; await sleep(100)) {
      const runs = new Map((await store.list()).map((run) => [run.run_id, run]));
      expect([...runs.values()].filter((run) => run.status === "failed")).toEqual([]);
      const open = ids.filter((id) => !runs.has(id) || !settled(runs.get(id)));
      if (open.length === 0) return;
      for (const id of open.filter((each) => !busy.has(each))) {
        const run = runs.get(id);
        if (run && !run.waiting?.length) continue;
        const target = servers[(turn++ >> 1) % 2];
        const reply = run
          ? target.request("POST", `/runs/${id}/answers`, approval(run))
          : target.request("PUT", `/runs/${id}`, ticket(id));
        busy.add(id);
        void Promise.allSettled([json(reply)]).then(() => busy.delete(id));
      }
    }
  }
  const settled = (run: RunSummary) => run.status === "done" || run.in_doubt !== undefined;
  const inDoubt = async () => (await store.list({ status: "waiting" })).filter((run) => run.in_doubt);

  const killed = shop.atRefundFrom("key-of-a", async (key) => {
    await servers[0].end("SIGKILL");
    servers[0] = await server("key-of-a", 2000);
    return key;
  });
  await Promise.all([killed, drive(runIds(0, 70))]);

  const paused = shop.atRefundFrom("key-of-b", async (key) => {
    servers[1].signal("SIGSTOP");
    const isTakenOver = async () => (await inDoubt()).some((run) => key.includes(run.run_id));
    await expect.poll(isTakenOver, { timeout: 100_000, interval: 100 }).toBe(true);
    servers[1].signal("SIGCONT");
    return key;
  });
  await Promise.all([paused, drive(runIds(70, 140))]);

  const crashed = shop.atRefundFrom("key-of-a", () => postgres.crash().then(postgres.start));
  await Promise.all([crashed, drive(runIds(140, 200))]);

  // The shop's records are final only once no former owner can still be sending.
  expect(await Promise.all(servers.map((each) => each.end("SIGTERM")))).toEqual([0, 0]);
  const last = await server("key-of-c");
  await drive(runIds(0, 200));
  const doubts = await inDoubt();
  for (const key of [await killed, await paused])
    expect(doubts.some((run) => key.includes(run.run_id))).toBe(true);
  for (const {
    run_id,
    in_doubt: [{ id }],
  } of doubts) {
    const key = shop.refunds.find((each) => each.includes(run_id));
    const decision = key ? { answers: { [id]: { id: key } } } : { retry: [id] };
    const decide = () => json(last.request("POST", `/runs/${run_id}/answers`, decision));
    // A lease that could not be given back during the crash may still have to run out.
    await expect.poll(decide, { timeout: 60_000, interval: 200 }).toMatchObject({ status: "done" });
  }

  expect(await store.list({ status: "done" })).toHaveLength(200);
  const results = await Promise.all(runIds(0, 200).map((runId) => replay({ store, runId })));
  expect(results.filter((result) => result.status !== "done")).toEqual([]);
  const receipts = results.flatMap((result) => result.outputs["out.refunded"] ?? []);
  expect(shop.refunds.toSorted()).toEqual(receipts.map((receipt) => receipt.id).sort());
  expect(new Set(shop.refunds).size).toBe(200);
}, 300_000);
