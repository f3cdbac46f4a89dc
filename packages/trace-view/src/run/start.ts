import { ainError, type RunEvent, type StartEvent } from "@ain/spec/model";

export function startOf(first: RunEvent | undefined): StartEvent {
  if (first?.type === "start" && Array.isArray(first.spec?.flows)) return first;
  throw ainError("journal_corrupt", "These events are not a run: they do not begin with a `start` event.", {
    fix: "Pass a whole journal, or a whole trace.",
  });
}
