/** What each agent did and when, kept so that the state at any event is a few binary searches away. */
import { countUpTo, type RunEvent } from "@ain/spec/model";
import type { Call } from "./calls.js";
import { entryOf } from "./lookup.js";

/** Each list holds positions in the run's events, rising. */
export interface Activity {
  readonly answers: number[];
  readonly failures: number[];
  readonly opened: number[];
  readonly closed: number[];
}

export interface Activities {
  readonly byAgent: ReadonlyMap<string, Activity>;
  /** By sender, then by the name of the receiver. */
  readonly sent: ReadonlyMap<string, ReadonlyMap<string, readonly number[]>>;
}

export interface AgentState {
  readonly status: "idle" | "busy" | "answered" | "failed";
  readonly inFlight: number;
  readonly answers: number;
}

export function activitiesOf(events: readonly RunEvent[], calls: Iterable<Call>): Activities {
  const byAgent = new Map<string, Activity>();
  const sent = new Map<string, Map<string, number[]>>();
  const of = (agent: string): Activity =>
    entryOf(byAgent, agent, () => ({ answers: [], failures: [], opened: [], closed: [] }));
  events.forEach((event, position) => {
    if (event.type === "fail") of(event.agent).failures.push(position);
    if (event.type !== "send") return;
    of(event.agent).answers.push(position);
    if (typeof event.to !== "string") return;
    const receivers = entryOf(sent, event.agent, () => new Map<string, number[]>());
    entryOf(receivers, event.to, () => []).push(position);
  });
  for (const { agent, attempts } of calls) {
    for (const { opened, closed } of attempts) {
      of(agent).opened.push(opened);
      if (closed !== undefined) of(agent).closed.push(closed);
    }
  }
  for (const { opened, closed } of byAgent.values()) {
    opened.sort((a, b) => a - b);
    closed.sort((a, b) => a - b);
  }
  return { byAgent, sent };
}

export function stateAt(activity: Activity | undefined, position: number): AgentState {
  if (!activity) return { status: "idle", inFlight: 0, answers: 0 };
  const inFlight = countUpTo(activity.opened, position) - countUpTo(activity.closed, position);
  const answers = countUpTo(activity.answers, position);
  const lastFailure = activity.failures[countUpTo(activity.failures, position) - 1] ?? -1;
  if (inFlight > 0) return { status: "busy", inFlight, answers };
  if (lastFailure > (activity.answers[answers - 1] ?? -1)) return { status: "failed", inFlight, answers };
  return { status: answers > 0 ? "answered" : "idle", inFlight, answers };
}
