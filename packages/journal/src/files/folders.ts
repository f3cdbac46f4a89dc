import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { systemCode, unless } from "../store/errors.js";

/** Makes the folders above a file. It gives those whose entries change when the file is added. */
export function makeFoldersFor(path: string): string[] {
  const folder = dirname(resolve(path));
  if (existsSync(folder) || folder === dirname(folder)) return [folder];
  const above = makeFoldersFor(folder);
  unless(["EEXIST"], () => (basename(folder) === ".ain" ? makePrivate(folder) : mkdirSync(folder)));
  return [folder, ...above];
}

/** Journals go here unasked, and hold every prompt and answer, so neither Git nor other users may see them. */
function makePrivate(folder: string): void {
  mkdirSync(folder, { mode: 0o700 });
  writeFileSync(join(folder, ".gitignore"), "*\n");
}

/** A new or renamed file is durable only once its folder is. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  try {
    await handle.sync();
  } catch (error) {
    // Some network and container file systems have no such operation.
    if (systemCode(error) !== "EINVAL" && systemCode(error) !== "ENOTSUP") throw error;
  } finally {
    await handle.close();
  }
}
