import { ainError, type FlowSpec, type RunEvent, type StartEvent } from "@ain/spec/model";

export function startOf(first: RunEvent | undefined): StartEvent {
  if (first?.type === "start" && Array.isArray(first.spec?.flows)) return first;
  throw ainError("journal_corrupt", "These events are not a run: they do not begin with a `start` event.", {
    fix: "Pass a whole journal, or a whole trace.",
  });
}

/** The flow that a run follows after these events. */
export function specOf(events: readonly RunEvent[]): FlowSpec {
  const migration = events.filter((event) => event.type === "resume").findLast(({ migrate }) => migrate);
  return (migration?.migrate ?? startOf(events[0])).spec;
}
