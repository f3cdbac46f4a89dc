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

function explains(event: RunEvent, { status, error, waiting, in_doubt }: FinishEvent): boolean {
  if (status === "cancelled") return event.type === "cancel_run";
  if (status === "stopped") return event.type === "stop";
  const pending = (in_doubt?.[0] ?? waiting?.[0])?.id;
  if (pending !== undefined && status === "waiting") return "id" in event && event.id === pending;
  if (event.type === "exhausted") return error?.code === "budget_exceeded" && event.agent === error.agent;
  if (event.type === "timer") return error?.code === "budget_exceeded" && event.purpose === "budget";
  if (event.type === "fail" && error?.id !== undefined) return event.id === error.id;
  return (event.type === "fail" || event.type === "error") && event.error.code === error?.code;
}

/** The position of the event that best explains why a run is not done. */
export function causeOf(events: readonly RunEvent[], finish: FinishEvent): number {
  const position = events.findLastIndex((event) => explains(event, finish));
  const found = events[position];
  // A question, a doubt, a failed agent and a cancellation outlast a resume. A halt or a stop does not.
  const lasts =
    finish.status === "waiting" || finish.status === "cancelled" || finish.error?.id !== undefined;
  const isPast = !lasts && position < events.findLastIndex(({ type }) => type === "resume");
  if (!found || isPast) return events.length - 1;
  return found.type === "fail" ? originOf(events, position, found.id) : position;
}
