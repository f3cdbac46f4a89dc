import { type Budget, type FinishEvent, fieldOf, type RunEvent, type StartEvent } from "@ain/spec/model";
import { type Activities, activitiesOf } from "./activity.js";
import { type Call, callsOf } from "./calls.js";
import { causeOf } from "./cause.js";
import { Spend } from "./spend.js";
import { startOf } from "./start.js";
import { type TimeAxis, timeAxisOf } from "./time-axis.js";

/** A run's events, and all that the panels look up in them. */
export interface Recording extends Activities {
  readonly events: readonly RunEvent[];
  readonly start: StartEvent;
  /** Absent if the journal ends while a process still had the run. */
  readonly finish?: FinishEvent;
  readonly calls: ReadonlyMap<string, Call>;
  readonly total: Spend;
  /** The main flow's, as the operator last changed it. */
  readonly budget: Budget;
  readonly axis: TimeAxis;
  /** The position of the event to open on. */
  readonly opening: number;
}

function budgetOf(start: StartEvent, events: readonly RunEvent[]): Budget {
  let budget = start.spec.flows.find(({ name }) => name === start.spec.main)?.budget ?? {};
  for (const event of events) {
    if (event.type !== "start" && event.type !== "resume") continue;
    for (const [name, limit] of Object.entries(event.budget ?? {})) {
      const before = fieldOf(budget, name);
      const isPerEffect = typeof limit === "object" && typeof before === "object";
      budget = { ...budget, [name]: isPerEffect ? { ...before, ...limit } : limit };
    }
  }
  return budget;
}

export function recordingOf(events: readonly RunEvent[]): Recording {
  const start = startOf(events[0]);
  const last = events.at(-1);
  const finish = last?.type === "finish" ? last : undefined;
  const calls = callsOf(events);
  const total = new Spend();
  for (const call of calls.values()) total.add(call);
  return {
    events,
    start,
    finish,
    calls,
    total,
    budget: budgetOf(start, events),
    axis: timeAxisOf(events, calls.values()),
    opening: finish && finish.status !== "done" ? causeOf(events, finish) : events.length - 1,
    ...activitiesOf(events, calls.values()),
  };
}
