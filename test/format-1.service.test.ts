/** Rows that format 1 stored in PostgreSQL, as `pg_dump` wrote them out. */
import { readFileSync } from "node:fs";
import { postgresStore } from "@ain/journal/postgres";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type PostgresServer, sql, startPostgres } from "../packages/journal/test/postgres-server.js";
import { expectToGoOn } from "./format-1/shop-runs.js";

const dump = readFileSync(new URL("fixtures/format-1/shop/postgres.sql", import.meta.url), "utf8");
const runIds = ["in-doubt", "killed-in-tool-loop", "memory", "waiting"];

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server.remove());

/** As a role with only the rights that format 1 asked for. */
async function restored(role) {
  const url = await server.newDatabase();
  await sql(url, dump);
  // The killed owner's lease has run out, whatever this machine's clock says.
  await sql(url, "UPDATE ain_runs SET lease_until = '2000-01-01' WHERE owner IS NOT NULL");
  await sql(url, `CREATE ROLE ${role} LOGIN; GRANT SELECT, INSERT, UPDATE ON ain_runs, ain_lines TO ${role}`);
  const store = postgresStore({ connectionString: url.replace("//ain@", `//${role}@`) });
  onTestFinished(() => store.close());
  return { url, store };
}

test("each run goes on, behind a line that format 1's readers refuse", async () => {
  const { url, store } = await restored("app");
  const before = await sql(url, "SELECT id, pieces FROM ain_runs");
  expect((await store.list({ due: true })).map(({ run_id }) => run_id)).toEqual(["killed-in-tool-loop"]);
  for (const runId of runIds) await expectToGoOn(store, runId);
  for (const { id, pieces } of before) {
    const [{ lines }] = await sql(
      url,
      `SELECT lines FROM ain_lines WHERE run_id = '${id}' AND piece = ${pieces}`,
    );
    expect(Object.keys(JSON.parse(lines.split("\n")[0]))).toEqual(["format", "note", "s"]);
  }
});

test("they are listed by age and marked, and the fix for a role that may not delete works", async () => {
  const { url, store } = await restored("cleaner");
  const runs = await store.list({ olderThanMs: 0 });
  expect(runs.map(({ run_id, updated_at }) => [run_id, updated_at])).toEqual(
    runIds.map((runId) => [runId, expect.stringMatching(/^2027-/)]),
  );
  await store.requestCancel("waiting");
  const { fix } = await store.delete("waiting").catch((error) => error);
  await sql(url, fix.slice(fix.indexOf("GRANT")));
  await store.delete("waiting");
  expect(await sql(url, "SELECT piece FROM ain_lines WHERE run_id = 'waiting'")).toEqual([]);
});
