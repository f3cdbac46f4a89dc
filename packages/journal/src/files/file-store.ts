import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { storageError } from "../store/errors.js";
import { checkedRunId } from "../store/run-id.js";
import type { Store } from "../store/store.js";
import { createJournal, deleteJournal, markJournal, openJournal } from "./journal-file.js";
import { Listing } from "./listing.js";
import { readEvents } from "./read-events.js";

const EXTENSION = ".jsonl";

/** Keeps each run as a journal in one folder. */
export function fileStore(folder: string): Store & { readonly folder: string } {
  const pathOf = async (runId: string): Promise<string> => {
    const path = join(folder, await fileNameOf(checkedRunId(runId)));
    // A journal that was given as a path, as those in `.ain/runs` are, may bear its id as it is.
    if (basename(path) === runId + EXTENSION || existsSync(path)) return path;
    const encoded = fileNamed(folder, encodeURIComponent(runId) + EXTENSION);
    // With one of these characters, it could be another id's name, or lead out of the folder.
    return encoded ?? (/[%+/\\]/.test(runId) ? path : (fileNamed(folder, runId + EXTENSION) ?? path));
  };
  // A file may have been copied in under any name.
  const listing = new Listing(async (path, recorded) => {
    for (const runId of [recorded, basename(path, EXTENSION)]) {
      if ((await pathOf(runId).catch(() => undefined)) === path) return runId;
    }
    return undefined;
  });
  return {
    folder,
    ...journalsAt(pathOf),
    list: async (options = {}) =>
      listing.list(options.runId === undefined ? journalsIn(folder) : [await pathOf(options.runId)], options),
  };
}

/** One journal, of any name, as a run in a store. Its path stands for its id. */
export function journalAt(path: string): { readonly store: Store; readonly runId: string } {
  const store: Store = {
    ...journalsAt(async () => path),
    list: (options = {}) => new Listing(async () => path).list([path], options),
  };
  return { store, runId: path };
}

function journalsAt(pathOf: (runId: string) => Promise<string>): Omit<Store, "list"> {
  return {
    create: async (runId) => createJournal(await pathOf(runId)),
    open: async (runId) => openJournal(await pathOf(runId)),
    async *read(runId, options) {
      yield* readEvents(await pathOf(runId), options);
    },
    delete: async (runId) => deleteJournal(await pathOf(runId)),
    requestCancel: async (runId) => markJournal(await pathOf(runId)),
  };
}

/** A plain id is the name. Any other gets a hash, as file systems fold case and forbid names and characters. */
async function fileNameOf(runId: string): Promise<string> {
  if (/^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d_-]*$/.test(runId)) return runId + EXTENSION;
  const { hash } = await import("node:crypto");
  return `${runId.replace(/[^a-zA-Z\d]+/g, "_").slice(0, 64)}+${hash("sha256", runId).slice(0, 32)}${EXTENSION}`;
}

/** The file of just this name, in this case. */
function fileNamed(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  if (!existsSync(path)) return undefined;
  return basename(realpathSync.native(path)) === name ? path : undefined;
}

function journalsIn(folder: string): string[] {
  try {
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(folder, name));
  } catch (error) {
    throw storageError(error, folder, "opened");
  }
}
