/** Temporal's SDK is far larger than all the rest, so the command does not depend on it. */
import { createRequire } from "node:module";
import { isAbsolute, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { ainError, hasCode } from "@ain/spec/model";
import type { FlowClient } from "@ain/temporal";
import type { Invocation } from "../command.js";
import { recoded } from "../run/fixes.js";
import { clusterOf, type TemporalFlags } from "../run/temporal-options.js";

interface Entries {
  "@ain/temporal": typeof import("@ain/temporal");
  "@ain/temporal/worker": typeof import("@ain/temporal/worker");
}

/** Looks beside the command, then in the project, since the command may be installed globally. */
export function load<Name extends keyof Entries>(name: Name): Promise<Entries[Name]> {
  for (const from of [import.meta.url, join(process.cwd(), "package.json")]) {
    try {
      return import(pathToFileURL(createRequire(from).resolve(name)).href);
    } catch (error) {
      if (Object(error).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  throw ainError("missing_package", "Temporal needs the package @ain/temporal, which is not installed", {
    fix: "npm install @ain/temporal",
  });
}

export function workerCommand(
  invocation: Invocation<TemporalFlags>,
  flags: readonly string[] = [],
  taskQueue = invocation.options.taskQueue,
): string {
  const { temporal, namespace } = invocation.options;
  return invocation.other("worker", [], { temporal, namespace, taskQueue }, flags);
}

/** With no worker, a run would wait for ever and say nothing. */
export async function connectToWorkers(
  invocation: Invocation<TemporalFlags>,
  runId?: string,
): Promise<FlowClient> {
  const cluster = clusterOf(invocation.options);
  const client = await (await load("@ain/temporal")).connect(cluster);
  await client.requireWorker(undefined, runId).catch((error) => {
    const queue = hasCode(error, "missing_worker") && error.details.task_queue;
    throw queue
      ? recoded(error, workerCommand(invocation, [], queue === "ain" ? undefined : String(queue)))
      : error;
  });
  return client;
}

/** Workers have the project at a path of their own, so a folder inside it goes as a relative one. */
export function portable(folder: string): string {
  const path = relative(".", folder);
  return isAbsolute(path) || path.split(sep)[0] === ".." ? folder : path.replaceAll(sep, "/") || ".";
}
