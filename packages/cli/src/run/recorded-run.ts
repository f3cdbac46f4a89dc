import { dirname, join } from "node:path";
import type { RunEvent, RunStatus, StartEvent } from "@ain/spec/model";

/** How the run in a journal or a checkpoint began and ended, and where its journal is. Nothing, if it cannot be read. */
export async function recordedRun(
  path: string,
): Promise<{ start: StartEvent; status?: RunStatus | undefined; journal?: string } | undefined> {
  const { readCheckpoint, readEvents, storedKind } = await import("@ain/journal");
  try {
    if ((await storedKind(path)) === "checkpoint") {
      const { start, journal } = await readCheckpoint(path);
      return { start, journal: journal?.path && join(dirname(path), journal.path) };
    }
    let [start, last]: (RunEvent | undefined)[] = [];
    for await (const events of readEvents(path)) [start, last] = [start ?? events[0], events.at(-1)];
    const status = last?.type === "finish" ? last.status : undefined;
    if (start?.type === "start") return { start, status, journal: path };
  } catch {
    // Whoever goes on to use the file reports what is wrong with it.
  }
  return undefined;
}
