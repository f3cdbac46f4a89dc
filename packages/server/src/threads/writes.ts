import type { Store } from "@ain/journal";
import { type EffectEvent, hasCode, isRecord, preview } from "@ain/spec/model";

/** A sentence for each write of a run that was made, or may have been. */
export async function writesOf(store: Store, runId: string): Promise<string[]> {
  const writes = new Map<string, { readonly intent: EffectEvent; end: string }>();
  try {
    for await (const batch of store.read(runId)) {
      for (const event of batch) {
        const write = "id" in event ? writes.get(event.id) : undefined;
        if (event.type === "effect" && event.write)
          writes.set(event.id, { intent: event, end: "may or may not have been done" });
        else if (event.type === "result" && write)
          write.end = `was done, and gave ${preview(event.value, 300)}`;
        else if (event.type === "error" && event.error.delivery === "none") writes.delete(event.id);
        else if (event.type === "stop" || event.type === "cancel_run")
          for (const id of event.unsent ?? []) writes.delete(id);
      }
    }
  } catch (error) {
    if (!isUnstarted(error)) throw error;
  }
  return Array.from(writes.values(), ({ intent: { effect, via, request }, end }) => {
    const input =
      via !== "host" && via !== "module" && isRecord(request) ? (request.input ?? request) : request;
    return `\`${effect}\` with ${preview(input, 300)} ${end}.`;
  });
}

/** The store has no journal of the run, or one that was cut off before its first line. */
export function isUnstarted(error: unknown): boolean {
  return (
    hasCode(error, "file_not_found") ||
    (hasCode(error, "journal_corrupt") && error.details.reason === "no_run")
  );
}
