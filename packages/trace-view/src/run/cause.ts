import type { FinishEvent, RunEvent } from "@ain/spec/model";

const isWithin = (id: string, place: string): boolean =>
  id.startsWith(`${place}/`) || id.startsWith(`${place}:`);

/** A failure rises from an effect through agents and scopes. This follows it back down. */
function originOf(events: readonly RunEvent[], failure: number, place: string): number {
  let origin = failure;
  let within = place;
  for (let position = failure - 1; position >= 0; position--) {
    const event = events[position];
    if (!event || !("id" in event) || event.type === "cancel") continue;
    if (event.type === "timer" && event.id === within) break;
    if (!isWithin(event.id, within)) continue;
    if (event.type === "error" && event.retry_at === undefined) return position;
    if (event.type !== "fail") break;
    [origin, within] = [position, event.id];
  }
  return origin;
}

/** The position of the event that best explains why a run is not done. */
export function causeOf(events: readonly RunEvent[], { error, waiting, in_doubt }: FinishEvent): number {
  const last = events.length - 1;
  const pending = (in_doubt?.[0] ?? waiting?.[0])?.id;
  const position = events.findLastIndex((event) =>
    pending === undefined
      ? event.type === "resume" ||
        ((event.type === "fail" || event.type === "error") && event.error.code === error?.code)
      : "id" in event && event.id === pending,
  );
  const found = events[position];
  if (!found || found.type === "resume") return last;
  return found.type === "fail" ? originOf(events, position, found.id) : position;
}
