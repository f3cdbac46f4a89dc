import { mkdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { systemCode } from "./errors.js";

/** Makes the folders above a file. It gives those whose entries change when the file is added. */
export function makeFoldersFor(path: string): string[] {
  let folder = dirname(resolve(path));
  const first = mkdirSync(folder, { recursive: true });
  const changed = [folder];
  while (first !== undefined && folder.length >= first.length) {
    folder = dirname(folder);
    changed.push(folder);
  }
  return changed;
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
