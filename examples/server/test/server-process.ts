import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export interface ServerProcess {
  readonly url: string;
  request(method: string, path: string, body?: unknown): Promise<Response>;
  signal(name: NodeJS.Signals): void;
  /** Gives the exit code. */
  end(signal: NodeJS.Signals): Promise<number | null>;
}

export async function startServer(env: Record<string, string>): Promise<ServerProcess> {
  const child = spawn(process.execPath, [fileURLToPath(new URL("../src/main.js", import.meta.url))], {
    env: { PORT: "0", API_TOKEN: "token", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error("The server did not start.");
  return {
    url,
    request: (method, path, body) =>
      fetch(url + path, { method, headers: { authorization: "Bearer token" }, body: JSON.stringify(body) }),
    signal: (name) => void child.kill(name),
    async end(signal) {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
