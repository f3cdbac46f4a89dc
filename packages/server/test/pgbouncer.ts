import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { freePort, sql } from "../../journal/test/postgres-server.js";
import { until } from "./apps.js";

/** A real PgBouncer in transaction mode. Its pools are so small that a client seldom gets the same session twice. */
export async function startPgBouncer(serverPort) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "ain-pgbouncer-")), await freePort()];
  const settings = [
    ...["[databases]", `* = host=127.0.0.1 port=${serverPort}`, "[pgbouncer]"],
    ...["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir ="],
    ...["auth_type = trust", "auth_file = users", "pool_mode = transaction"],
    ...["default_pool_size = 3", "server_round_robin = 1", "server_idle_timeout = 2"],
  ];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "users"), '"ain" ""\n');
  writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"));
  // It refuses to run as root, and Debian keeps it off PATH.
  const child = execa("pgbouncer", ["pgbouncer.ini"], {
    ...(process.getuid?.() === 0 && { uid: 65534, gid: 65534 }),
    ...{ cwd: folder, env: { PATH: `${process.env.PATH}:/usr/sbin` }, reject: false },
  });
  const through = (url) => url.replace(`:${serverPort}/`, `:${port}/`);
  const isUp = () => sql(`postgres://ain@127.0.0.1:${port}/postgres`, "SELECT").catch(() => false);
  await Promise.race([until(isUp), child.then(({ message }) => Promise.reject(new Error(message)))]);
  return {
    through,
    async remove() {
      child.kill("SIGKILL");
      await child;
      rmSync(folder, { recursive: true });
    },
  };
}
