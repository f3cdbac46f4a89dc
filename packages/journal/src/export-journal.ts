import { rm } from "node:fs/promises";
import { createJournal } from "./files/journal-file.js";
import type { RunLog, Store } from "./store/store.js";

/** Copies a stored run, as far as it has come, to a new journal file. */
export async function exportJournal(store: Pick<Store, "read">, runId: string, path: string): Promise<void> {
  let log: RunLog | undefined;
  try {
    for await (const events of store.read(runId)) {
      log ??= await createJournal(path);
      for (const event of events) log.append(event);
      await log.sync();
    }
  } catch (error) {
    // A part of a run would look like a crashed one, and resuming that would repeat finished writes.
    if (log) await rm(path, { force: true });
    throw error;
  } finally {
    await log?.close();
  }
}
