import { once } from "node:events";
import { basename, resolve } from "node:path";
import { harmless, type Outcome } from "@ain/cli-errors";
import { thrownMessage } from "@ain/spec/model";
import { watch } from "chokidar";
import type { Invocation } from "../command.js";
import { expandFolders } from "../files/find.js";
import { placesOf, type TypesFlags, writeTypes } from "./write.js";

/** Editors save in several steps, and a checkout changes many files. */
const SETTLE_MS = 50;

/** Follows the folders for new flows, and every file that a flow imports or includes, wherever that is. */
export async function watchTypes(invocation: Invocation<TypesFlags>): Promise<Outcome> {
  const signal = invocation.session.abortSignal();
  expandFolders(placesOf(invocation), ".flow");
  const places = placesOf(invocation).map((place) => resolve(place));
  const read = new Set<string>();
  const isSkipped = (path: string): boolean =>
    !places.includes(path) && /^(node_modules$|\.)/.test(basename(path));
  const watcher = watch(places, {
    ignoreInitial: true,
    ignored: (path) => !read.has(path) && isSkipped(path),
  });
  const follow = (path: string): void => {
    if (read.has(path)) return;
    read.add(path);
    watcher.add(path);
  };
  const report = (error: unknown): string => harmless(`${thrownMessage(error)}\n`);
  let writing = Promise.resolve();
  const write = (): void => {
    writing = writing.then(async () => {
      process.stderr.write(await writeTypes(invocation, follow).then(({ text }) => text, report));
    });
  };
  await once(watcher, "ready");
  const soon = setTimeout(write, SETTLE_MS);
  watcher.on("error", (error) => process.stderr.write(report(error)));
  watcher.on("all", (_event, path) => (read.has(path) || path.endsWith(".flow")) && soon.refresh());
  if (!signal.aborted) await once(signal, "abort");
  clearTimeout(soon);
  await Promise.all([watcher.close(), writing]);
  return { data: { ok: true } };
}
