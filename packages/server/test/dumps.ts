/** All that a store holds, as text. */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { sql } from "../../journal/test/postgres-server.js";

export async function dumpDatabase(url) {
  const tables = await sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
  const rows = await Promise.all(tables.map(({ tablename }) => sql(url, `SELECT * FROM ${tablename}`)));
  return rows.flat().flatMap(Object.values).map(String).join("\n");
}

/** To close a file that this process has open in SQLite would drop its locks, so another process reads them. */
export function dumpFolder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return execFileSync("cat", paths, { encoding: "latin1", maxBuffer: Infinity });
}
