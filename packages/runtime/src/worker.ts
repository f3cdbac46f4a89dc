/** The module that piscina's threads load. It is no part of the API. */
import { serveRows } from "./batch/row-worker.js";
import { serveKinds } from "./pool/kind-worker.js";
import type { Task } from "./pool/threads.js";

const roles = { rows: serveRows, kinds: serveKinds };

export default async function work({ role, port, setup }: Task): Promise<void> {
  port.postMessage("booted");
  await roles[role](port, setup as never);
  // What a kind has printed would be lost with the thread.
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  }
}
