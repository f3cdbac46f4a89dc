import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { pathOf } from "./processes.mjs";

/** Lends `use` a server on loopback, and then prints what it was. */
export async function withPostgres(use) {
  // The tests' own server is in TypeScript, which Node 22.13 does not load.
  const outfile = pathOf("generated/postgres-server.mjs");
  await build({ entryPoints: [pathOf("../packages/journal/test/postgres-server.ts")], outfile });
  const { sql, startPostgres } = await import(pathToFileURL(outfile));
  const server = await startPostgres();
  try {
    await use(server);
    const settings = "current_setting('server_version') AS version, current_setting('fsync') AS fsync";
    const [{ version, fsync }] = await sql(await server.newDatabase(), `SELECT ${settings}`);
    console.log(`PostgreSQL ${version.split(" ")[0]} on the same machine, with \`fsync\` ${fsync}.`);
  } finally {
    await server.remove();
  }
}
