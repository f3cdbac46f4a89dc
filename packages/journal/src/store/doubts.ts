import type { Doubt, RunEvent } from "@ain/spec/model";

/** The writes whose intent is stored and whose outcome is not known. A killed run has no result that lists them. */
export async function writesInDoubt(batches: AsyncIterable<readonly RunEvent[]>): Promise<Doubt[]> {
  const open = new Map<string, Doubt>();
  for await (const events of batches) {
    for (const event of events) {
      if (event.type === "effect" && event.write) {
        open.set(event.id, { id: event.id, effect: event.effect, request: event.request });
      } else if (event.type === "finish") {
        for (const doubt of event.in_doubt ?? []) open.set(doubt.id, doubt);
      }
      for (const id of settledBy(event)) open.delete(id);
    }
  }
  return [...open.values()];
}

function settledBy(event: RunEvent): readonly string[] {
  if (event.type === "result") return [event.id];
  if (event.type === "error" || event.type === "cancel") return event.in_doubt ? [] : [event.id];
  return event.type === "stop" || event.type === "cancel_run" ? (event.unsent ?? []) : [];
}
