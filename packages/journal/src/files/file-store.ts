import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { storageError, unless } from "../store/errors.js";
import { checkedRunId } from "../store/run-id.js";
import type { ListOptions, RunSummary, Store } from "../store/store.js";
import { notStarted, type Progress, progressAfter, statusesOf, summaryOf } from "../store/summary.js";
import { createJournal, openJournal } from "./journal-file.js";
import { hasOwner } from "./lock.js";
import { readEvents } from "./read-events.js";

const EXTENSION = ".jsonl";

/** Keeps each run as a journal in one folder. */
export function fileStore(folder: string): Store {
  const pathOf = async (runId: string): Promise<string> =>
    join(folder, await fileNameOf(checkedRunId(runId)));
  const listing = new Listing(folder);
  return { ...journalsAt(pathOf), list: (options = {}) => listing.list(options) };
}

/** One journal, of any name, as a run in a store. Its path stands for its id. */
export function journalAt(path: string): { readonly store: Store; readonly runId: string } {
  const listing = new Listing(dirname(path), path);
  const store: Store = { ...journalsAt(async () => path), list: (options = {}) => listing.list(options) };
  return { store, runId: path };
}

function journalsAt(pathOf: (runId: string) => Promise<string>): Omit<Store, "list"> {
  return {
    create: async (runId) => createJournal(await pathOf(runId)),
    open: async (runId) => openJournal(await pathOf(runId)),
    async *read(runId, options) {
      yield* readEvents(await pathOf(runId), options);
    },
  };
}

/** A plain id is the name. Any other gets a hash, as file systems fold case and forbid names and characters. */
async function fileNameOf(runId: string): Promise<string> {
  if (/^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d_-]*$/.test(runId)) return runId + EXTENSION;
  const { hash } = await import("node:crypto");
  return `${runId.replace(/[^a-zA-Z\d]+/g, "_").slice(0, 64)}+${hash("sha256", runId).slice(0, 32)}${EXTENSION}`;
}

interface Seen {
  readonly version: string;
  readonly runId: string | undefined;
  readonly progress: Progress;
}

/** Reads each journal once for each change to it. */
class Listing {
  #seen = new Map<string, Seen>();

  constructor(
    private readonly folder: string,
    private readonly onlyPath?: string,
  ) {}

  async list(options: ListOptions): Promise<RunSummary[]> {
    const statuses = statusesOf(options);
    const seen = new Map<string, Seen>();
    const runs: RunSummary[] = [];
    for (const name of this.#names()) {
      const path = join(this.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      const owned = unless(["ENOENT"], () => hasOwner(path)) ?? false;
      const version = `${stats.size} ${stats.mtimeMs}`;
      const known = this.#seen.get(name);
      const { runId, progress } = known?.version === version ? known : await scan(path, name, this.onlyPath);
      // A write into reserved space may change neither the size nor, on a coarse clock, the time.
      if (!owned) seen.set(name, { version, runId, progress });
      if (runId === undefined) continue;
      const run = summaryOf(runId, progress.summary, owned);
      const due = !owned && progress.dueAt !== undefined && progress.dueAt <= Date.now();
      if ((!statuses || statuses.includes(run.status)) && (due || !options.due)) runs.push(run);
    }
    this.#seen = seen;
    return runs.sort((a, b) => Buffer.compare(Buffer.from(a.run_id), Buffer.from(b.run_id)));
  }

  #names(): string[] {
    if (this.onlyPath !== undefined) return [basename(this.onlyPath)];
    try {
      return existsSync(this.folder)
        ? readdirSync(this.folder).filter((name) => name.endsWith(EXTENSION))
        : [];
    } catch (error) {
      throw storageError(error, this.folder, "opened");
    }
  }
}

/** A damaged journal is listed as failed, so that it neither hides the others nor goes unseen. */
async function scan(path: string, name: string, knownId: string | undefined): Promise<Omit<Seen, "version">> {
  let runId: string | undefined;
  let progress = notStarted;
  try {
    for await (const events of readEvents(path)) {
      const [first] = events;
      if (runId === undefined && first?.type === "start") runId = knownId ?? (await idOf(name, first.run_id));
      progress = events.reduce(progressAfter, progress);
    }
  } catch (cause) {
    const error = storageError(cause, path, "opened").toJSON();
    progress = { summary: { flow: progress.summary.flow, status: "failed", error }, dueAt: undefined };
  }
  return { runId, progress };
}

/** The id under which `open` finds this file, which may have been copied in under any name. */
async function idOf(name: string, recorded: string): Promise<string | undefined> {
  for (const runId of [recorded, name.slice(0, -EXTENSION.length)]) {
    if ((await fileNameOf(runId)) === name) return runId;
  }
  return undefined;
}
