import { dirname, join } from "node:path";
import type { StartEvent } from "@ain/spec/model";

/** How the run in a journal or a checkpoint began, and where its journal is. Nothing, if it cannot be read. */
export async function recordedRun(
  path: string,
): Promise<{ start: StartEvent; journal?: string } | undefined> {
  const { readCheckpoint, readEvents, storedKind } = await import("@ain/journal");
  try {
    if ((await storedKind(path)) === "checkpoint") {
      const { start, journal } = await readCheckpoint(path);
      return { start, journal: journal?.path && join(dirname(path), journal.path) };
    }
    for await (const [start] of readEvents(path))
      return start?.type === "start" ? { start, journal: path } : undefined;
  } catch {
    // Whoever goes on to use the file reports what is wrong with it.
  }
  return undefined;
}
