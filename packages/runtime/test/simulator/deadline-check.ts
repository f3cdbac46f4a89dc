import assert from "node:assert";

/**
 * From a journal alone: a `timeout` may give up only on a member that was waiting for something. One that had all
 * its results, or whose next call the engine had not let go, was in time.
 */
export function assertNoResultReplaced(events) {
  /** What is waited for, by id: an attempt with no end, or a restart after a failure. */
  const awaited = new Set<string>();
  const lastEnd = new Map<string, number>();
  /** Deadlines that passed while no process had the run all come at once. */
  let atResume = { at: 0, awaited: [] };
  let expiry: { id: string; wasLate: boolean } | undefined;
  for (const event of events) {
    const { type, id } = event;
    const isFallback = type === "send" || (type === "fail" && event.error.code === "timeout");
    if (isFallback && expiry?.id === id) assert(expiry.wasLate, `${id} gave up on a member that was in time`);
    if (type === "effect" || type === "fail" || (type === "error" && event.next === "retry")) awaited.add(id);
    else if (type === "result" || type === "error") awaited.delete(id);
    if (type === "result" || type === "error") lastEnd.set(id, event.at);
    if (type === "send") for (const each of awaited) if (each.startsWith(`${id}/`)) awaited.delete(each);
    if (type === "resume") atResume = { at: event.at, awaited: [...awaited] };
    if (type === "timer" && event.purpose === "timeout") {
      const isInside = (each) => each.startsWith(`${id}/`);
      const isPhotoFinish = [...lastEnd].some(([each, at]) => isInside(each) && at === event.at);
      expiry = {
        id,
        wasLate:
          isPhotoFinish || [...awaited, ...(atResume.at === event.at ? atResume.awaited : [])].some(isInside),
      };
    } else if (type !== "cancel") {
      expiry = expiry?.id === id ? undefined : expiry;
    }
  }
}
