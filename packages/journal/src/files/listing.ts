import { readFileSync, statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { readerAtSnapshot } from "../codec/latest.js";
import { JournalReader } from "../codec/reader.js";
import { skipToEnd } from "../codec/scan.js";
import { storageError, unless } from "../store/errors.js";
import type { ListOptions, RunSummary } from "../store/store.js";
import { filterOf, notStarted, type Progress, summaryOf } from "../store/summary.js";
import { bytesOf } from "./disk-file.js";
import { withFile } from "./journal-file.js";
import { hasOwner } from "./lock.js";

/** The id under which a store finds a file, given the one that its first line records. */
export type IdOf = (path: string, recorded: string) => Promise<string | undefined>;

/** A journal this small is read in less time than a trip to the thread pool takes. */
const SMALL_BYTES = 64 * 1024;
const FILES_PER_TURN = 64;

interface Seen {
  readonly version: string;
  readonly runId: string | undefined;
  readonly progress: Progress;
}

/** Reads each journal once for each change to it. */
export class Listing {
  #seen = new Map<string, Seen>();

  constructor(private readonly idOf: IdOf) {}

  async list(paths: readonly string[], options: ListOptions): Promise<RunSummary[]> {
    const isWanted = filterOf(options);
    const seen = new Map<string, Seen>();
    const runs: RunSummary[] = [];
    for (const [index, path] of paths.entries()) {
      if (index % FILES_PER_TURN === FILES_PER_TURN - 1) await nextTurn();
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      const owned = unless(["ENOENT"], () => hasOwner(path)) ?? false;
      const version = `${stats.size} ${stats.mtimeMs}`;
      const known = this.#seen.get(path);
      const { runId, progress } =
        known?.version === version ? known : await this.#scan(path, stats.size <= SMALL_BYTES);
      // A write into reserved space may change neither the size nor, on a coarse clock, the time.
      if (!owned) seen.set(path, { version, runId, progress });
      if (runId === undefined) continue;
      const run = summaryOf(runId, progress, owned);
      const due = !owned && progress.dueAt !== undefined && progress.dueAt <= Date.now();
      if (isWanted(run) && (due || !options.due)) runs.push(run);
    }
    if (options.runId === undefined) this.#seen = seen;
    return runs.sort((a, b) => Buffer.compare(Buffer.from(a.run_id), Buffer.from(b.run_id)));
  }

  /** A damaged journal is listed as failed, so that it neither hides the others nor goes unseen. */
  async #scan(path: string, isSmall: boolean): Promise<Omit<Seen, "version">> {
    let reader: JournalReader | undefined;
    let failure: unknown;
    try {
      await withFile(path, async (fd) => {
        if (isSmall) {
          reader = new JournalReader(path);
          reader.skip(readFileSync(fd));
          reader.end();
        } else {
          reader = await readerAtSnapshot(bytesOf(fd), path);
          await skipToEnd(bytesOf(fd), reader);
        }
        // A writer can fill space that was read as empty, and go on. That looks like damage, but only once.
        if (reader.verdict === "damaged") await skipToEnd(bytesOf(fd), reader);
        failure = reader.refusal;
      });
    } catch (cause) {
      failure = cause;
    }
    const progress = reader?.codec.progress ?? notStarted;
    const runId = reader?.start && (await this.idOf(path, reader.start.run_id));
    if (!failure) return { runId, progress };
    const error = storageError(failure, path, "opened").toJSON();
    const summary = { flow: progress.summary.flow, status: "failed", error } as const;
    return { runId, progress: { ...progress, summary, dueAt: undefined } };
  }
}
