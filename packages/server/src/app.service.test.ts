import { afterAll, beforeAll } from "vitest";
import { type PostgresServer, sql, startPostgres } from "../../journal/test/postgres-server.js";
import { appSuite } from "../test/suite.js";

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server.remove());

appSuite(async () => {
  const store = await server.newSchema();
  const dump = async () => {
    const tables = await sql(store, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
    const rows = await Promise.all(tables.map(({ tablename }) => sql(store, `SELECT * FROM ${tablename}`)));
    return rows.flat().flatMap(Object.values).map(String).join("\n");
  };
  return { store, dump };
});
