import { setTimeout as delay } from "node:timers/promises";
import { postgresStore } from "@ain/journal/postgres";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type PostgresServer, startPostgres } from "../../journal/test/postgres-server.js";
import { gate } from "../../runtime/test/flows.js";
import { all, appsOn, CHAT } from "../test/apps.js";
import { dumpDatabase } from "../test/dumps.js";
import { startPgBouncer } from "../test/pgbouncer.js";
import { appSuite } from "../test/suite.js";

let server: PostgresServer;
let pooler: Awaited<ReturnType<typeof startPgBouncer>>;
beforeAll(async () => {
  server = await startPostgres();
  pooler = await startPgBouncer(server.port);
});
afterAll(async () => {
  await pooler?.remove();
  await server.remove();
});

const withDump = (store) => ({ store, dump: () => dumpDatabase(store) });

describe("on PostgreSQL", () => appSuite(async () => withDump(await server.newSchema())));

describe("behind PgBouncer", () =>
  appSuite(async () => withDump(pooler.through(await server.newDatabase()))));

test("a result and a stream outlast an outage that is longer than the store's patience", async () => {
  const store = postgresStore({ connectionString: await server.newSchema(), retryMs: 100, leaseMs: 1000 });
  onTestFinished(() => store.close());
  const [called, answer] = [gate(), gate()];
  const llm = () => called.open() ?? answer.opened;
  const open = () => appsOn(store)({ flows: { chat: CHAT }, effects: { llm }, onError: () => {} });
  const { id } = await open().start("chat", "Hi", { thread: "t", account: "acme" });
  const there = open();
  await Promise.all([called.opened, there.get(id).info()]);
  const waits = Promise.all([there.get(id).result(), all(there.get(id).stream())]);
  await delay(300);
  await server.crash();
  answer.open("Hello");
  await delay(1000);
  await server.start();
  const [result, parts] = await waits;
  expect([result.outputs.out, parts.at(-1).result]).toEqual([[{ text: "Hello", turns: 1 }], result]);
  expect(await there.spent("acme")).toMatchObject({ held_usd: 0 });
});
