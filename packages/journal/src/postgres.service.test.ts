import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { commit, storeConformance, stored } from "../test/conformance.js";
import { all, send, start } from "../test/events.js";
import { flakyLink } from "../test/flaky-link.js";
import { type PostgresServer, sql, startPostgres } from "../test/postgres-server.js";
import { type PostgresOptions, postgresStore } from "./postgres.js";

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server.remove());

function storeAt(connectionString: string, options: PostgresOptions = {}) {
  const store = postgresStore({ connectionString, leaseMs: 600_000, ...options });
  onTestFinished(() => store.close());
  return store;
}

const patiently = { timeout: 60_000 };

storeConformance(async () => {
  const url = await server.newSchema();
  return [storeAt(url), storeAt(url)];
});

test("many stores make the tables at once", async () => {
  const url = await server.newSchema();
  await Promise.all(Array.from({ length: 8 }, (_, n) => stored(storeAt(url), `r${n}`)));
  expect(await storeAt(url).list()).toHaveLength(8);
});

test("takes a pool, and leaves it open", async () => {
  const pool = new pg.Pool({ connectionString: await server.newSchema() });
  const store = postgresStore({ pool });
  await commit(await store.create("r"), [start()]);
  await store.close();
  expect((await pool.query("SELECT id, owner FROM ain_runs")).rows).toEqual([{ id: "r", owner: null }]);
  await pool.end();
});

test("the commits of many runs share statements", async () => {
  const link = await flakyLink(await server.newSchema());
  const store = storeAt(link.url);
  const logs = await Promise.all(Array.from({ length: 50 }, (_, n) => store.create(`r${n}`)));
  await Promise.all(logs.map((log) => commit(log, [start()])));
  expect(link.count("ain_commit")).toBe(1);
  expect(await store.list({ status: "running" })).toHaveLength(50);
});

test("an idle owner renews its lease", async () => {
  const url = await server.newSchema();
  await commit(await storeAt(url, { leaseMs: 200 }).create("r"), [start()]);
  await sql(url, "CREATE TABLE earlier AS SELECT lease_until AS was FROM ain_runs");
  const renewed = "SELECT lease_until > was + interval '400 ms' AS twice FROM ain_runs, earlier";
  await expect.poll(() => sql(url, renewed), patiently).toEqual([{ twice: true }]);
});

test("an owner whose lease ran out goes on, unless another took over", async () => {
  const url = await server.newSchema();
  const expire = () => sql(url, "UPDATE ain_runs SET lease_until = now() - interval '1 s'");
  const old = await commit(await storeAt(url).create("r"), [start()]);
  await expire();
  await commit(old, [send(1)]);
  const store = storeAt(url);
  await expect(store.open("r")).rejects.toMatchObject({ code: "run_locked" });
  await expire();
  expect(await store.list({ due: true })).toMatchObject([{ run_id: "r", status: "interrupted" }]);
  const taken = await store.open("r");
  await expect(commit(old, [send("late")])).rejects.toMatchObject({ code: "run_locked" });
  await expect(old.sync()).rejects.toMatchObject({ code: "run_locked" });
  await old.close();
  await all(taken.events());
  await commit(taken, [send(2)]);
  expect(await all(store.read("r"))).toEqual([start(), send(1), send(2)]);
});

test("a commit that is confirmed only after a takeover starts nothing", async () => {
  const url = await server.newSchema();
  const link = await flakyLink(url);
  const old = await commit(await storeAt(link.url, { leaseMs: 300 }).create("r"), [start()]);
  const stalled = link.stallAtReply();
  const outcome = commit(old, [send(1)]).catch((error) => error.code);
  const release = await stalled;
  const store = storeAt(url);
  await expect.poll(() => store.open("r"), patiently).toBeDefined();
  release();
  expect(await outcome).toBe("run_locked");
});

test("a commit whose reply is lost is repeated, and stored once", async () => {
  const link = await flakyLink(await server.newSchema());
  const store = storeAt(link.url);
  const log = await commit(await store.create("r"), [start()]);
  link.dropReply();
  await commit(log, [send("twice")]);
  await commit(log, [send(2)]);
  expect(link.count("twice")).toBe(2);
  expect(await all(store.read("r"))).toEqual([start(), send("twice"), send(2)]);
});

test("a run outlasts a crash of the server, even one that does not sync its commits", async () => {
  const url = `${await server.newSchema()}%20--synchronous_commit%3Doff`;
  expect(await sql(url, "SHOW synchronous_commit")).toEqual([{ synchronous_commit: "off" }]);
  const [patient, hasty] = [storeAt(url, { retryMs: 600_000 }), storeAt(url, { retryMs: 0 })];
  const lost = await commit(await hasty.create("lost"), [start()]);
  const log = await commit(await patient.create("r"), [start()]);
  await server.crash();
  const committing = commit(log, [send(1)]);
  const outcomes = await Promise.allSettled([commit(lost, [send(1)]), storeAt(url).list()]);
  await server.start();
  await committing;
  const unavailable = { reason: { code: "store_unavailable", transient: true } };
  expect(outcomes).toMatchObject([unavailable, unavailable]);
  await expect(lost.sync()).rejects.toMatchObject({ code: "store_unavailable" });
  expect(await all(patient.read("r"))).toEqual([start(), send(1)]);
});

test.each([
  "DELETE FROM ain_lines WHERE piece = 1",
  "DELETE FROM ain_lines WHERE piece = 2",
  "UPDATE ain_lines SET lines = replace(lines, 'abc', 'abd')",
  "UPDATE ain_lines SET lines = left(lines, 20) WHERE piece = 2",
])("refuses a run after %s", async (damage) => {
  const url = await server.newSchema();
  const store = storeAt(url);
  const log = await store.create("r");
  for (const event of [start(), send("abc"), send(2)]) await commit(log, [event]);
  await log.close();
  await sql(url, damage);
  await expect(all(store.read("r"))).rejects.toMatchObject({ code: "journal_corrupt" });
  await expect(all((await store.open("r")).events())).rejects.toMatchObject({ code: "journal_corrupt" });
});

test("names what is wrong with its settings or its database", async () => {
  expect(() => postgresStore({ connectionString: undefined })).toThrow(/connectionString/);
  const url = await server.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
  expect(() => postgresStore({ connectionString: url, leaseMs: Number.NaN })).toThrow(/leaseMs/);
  await expect(storeAt(url).list()).rejects.toThrow(/LATIN1/);
  await expect(storeAt(`${url}x`).list()).rejects.toMatchObject({ code: "storage_failed", transient: false });
});

test("goes on without prepared statements once a session has lost them, as behind a pooler", async () => {
  const pool = new pg.Pool({ connectionString: await server.newSchema(), max: 1 });
  const store = postgresStore({ pool });
  const log = await commit(await store.create("r"), [start()]);
  for (const n of [1, 2]) {
    await pool.query("DEALLOCATE ALL");
    await commit(log, [send(n)]);
  }
  expect(await all(store.read("r"))).toEqual([start(), send(1), send(2)]);
  await store.close();
  await pool.end();
});
