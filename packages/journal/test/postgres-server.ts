import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import pg from "pg";

export interface PostgresServer {
  readonly port: number;
  /** Makes an empty database, and gives its connection string. */
  newDatabase(clauses?: string): Promise<string>;
  /** The same for a schema, which is far quicker to make and to recover. */
  newSchema(): Promise<string>;
  /** Stops with no checkpoint, as a power cut would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** Debian keeps the server's programs off PATH. */
function program(name: string): string {
  const root = "/usr/lib/postgresql";
  const [newest] = existsSync(root) ? readdirSync(root).sort((a, b) => Number(b) - Number(a)) : [];
  return newest ? join(root, newest, "bin", name) : name;
}

/** Below the range of outgoing ports, so that no connection takes it while the server is down. */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer();
    const bound = await new Promise((resolve) => {
      probe.once("error", () => resolve(false));
      probe.listen(20_000 + Math.floor(Math.random() * 10_000), "127.0.0.1", () => resolve(true));
    });
    if (!bound) continue;
    const { port } = probe.address() as AddressInfo;
    await new Promise((resolve) => probe.close(resolve));
    return port;
  }
}

export async function sql(connectionString: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** A real PostgreSQL on loopback, in a temporary folder. It refuses to run as root, so there it runs as nobody. */
export async function startPostgres(): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), "ain-postgres-"));
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = async (name: string, ...args: string[]): Promise<void> => {
    await execa(program(name), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder });
  };
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const url = (database: string): string => `postgres://ain@127.0.0.1:${port}/${database}`;
  let made = 0;
  const server: PostgresServer = {
    port,
    async newDatabase(clauses = "") {
      const name = `test${++made}`;
      await sql(url("postgres"), `CREATE DATABASE ${name} ${clauses}`);
      return url(name);
    },
    async newSchema() {
      const name = `test${++made}`;
      await sql(url("postgres"), `CREATE SCHEMA ${name}`);
      return `${url("postgres")}?options=--search_path%3D${name}`;
    },
    crash: () => run("pg_ctl", "stop", "--wait", "--mode=immediate"),
    start: () =>
      run("pg_ctl", "start", "--wait", "--timeout=110", "--log", join(folder, "log"), "-o", settings),
    remove: () => server.crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
  await run("initdb", "--username=ain", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await server.start();
  return server;
}
