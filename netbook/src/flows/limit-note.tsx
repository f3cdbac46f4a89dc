import type { RunEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { MOST_BYTES, MOST_STEPS } from "./limits.js";

/** Only the page's own limits leave a run stopped. */
export function LimitNote({ events }: { events: readonly RunEvent[] }): VNode | null {
  const last = events.at(-1);
  if (last?.type !== "finish" || last.status !== "stopped") return null;
  return (
    <p class="problem" data-severity="warning">
      This page stops a run at {MOST_STEPS.toLocaleString("en")} steps, or {MOST_BYTES / 1e6} MB of events.
    </p>
  );
}
