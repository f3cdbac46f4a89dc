import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { Connection } from "@temporalio/client";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Temporal's development server on loopback, from the `temporal` on PATH. */
export async function startDevServer(flags = []) {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const args = ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", `${port}`, ...flags];
  const child = spawn("temporal", [...args, "--log-level", "never"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  while (!(await isServing(address))) {
    if (child.exitCode !== null) throw new Error("Temporal's server did not start.");
    await delay(200);
  }
  return {
    address,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

async function isServing(address) {
  const connection = Connection.lazy({ address, interceptors: [] });
  try {
    await connection.workflowService.describeTaskQueue({
      namespace: "default",
      taskQueue: { name: "probe" },
    });
    return true;
  } catch {
    return false;
  } finally {
    await connection.close();
  }
}
