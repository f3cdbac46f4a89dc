import fs from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { all, scratch, send, start } from "../../test/events.js";

/** The inodes that the system was asked to sync. The spies go in before the code under test loads. */
const synced: number[] = [];
const handle = await open(fileURLToPath(import.meta.url));
const handles = Object.getPrototypeOf(handle);
await handle.close();
for (const [owner, name] of [
  [fs, "fdatasync"],
  [fs, "fdatasyncSync"],
  [handles, "sync"],
  [handles, "datasync"],
]) {
  const real = owner[name];
  vi.spyOn(owner, name).mockImplementation(function (...args) {
    synced.push(fs.fstatSync(args[0] ?? this.fd).ino);
    return real.apply(this, args);
  });
}
const { createJournal, readEvents, writeTrace } = await import("../index.js");

const inodes = (root: string, ...paths: string[]) =>
  paths.map((path) => fs.statSync(join(root, path)).ino).sort();

test("the first commit syncs the file and each folder that changed, and a later one the file alone", async () => {
  const root = scratch();
  const log = await createJournal(join(root, "a/b/run.jsonl"));
  log.append(start());
  await log.sync();
  expect(synced.splice(0).sort()).toEqual(inodes(root, ".", "a", "a/b", "a/b/run.jsonl"));
  log.append(send(1));
  await log.sync();
  await log.close();
  expect(synced.splice(0)).toEqual(inodes(root, "a/b/run.jsonl"));
});

test("a document is synced, and then its folder", async () => {
  const root = scratch();
  await writeTrace(join(root, "trace.json"), [start()]);
  expect(synced.splice(0)).toEqual([...inodes(root, "trace.json"), ...inodes(root, ".")]);
});

test("a file that can grow no more gives disk_full, and holds just what was confirmed", async () => {
  const path = join(scratch(), "run.jsonl");
  const filler = fileURLToPath(new URL("../../test/filler.mjs", import.meta.url));
  const { stdout } = await execa("sh", [
    "-c",
    'ulimit -f 32 && exec "$@"',
    "sh",
    process.execPath,
    filler,
    path,
  ]);
  const { confirmed, code } = JSON.parse(stdout);
  expect(code).toBe("disk_full");
  expect(await all(readEvents(path))).toHaveLength(confirmed);
  expect(fs.readFileSync(path, "utf8").endsWith("}\n")).toBe(true);
});
