/** The rows of the waterfall: one for each effect, and one for each wait that a scope imposed. */
import { type Attempt, type Call, lastAttemptOf } from "./calls.js";
import type { Recording } from "./recording.js";
import { Spend } from "./spend.js";

export type Tone = Call["kind"] | "error" | "cancelled" | "open";

/** `from` and `to` are positions in the run's events. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly tone: Tone;
  /** The event that a click on it selects. */
  readonly shown: number;
}

export interface Lane {
  readonly id: string;
  readonly agent: string;
  readonly target: string;
  readonly from: number;
  readonly to: number;
  readonly shown: number;
  readonly spend: Spend;
  readonly bars: readonly Bar[];
}

function toneOf({ outcome }: Attempt, { kind }: Call): Tone {
  if (!outcome) return kind === "wait" ? kind : "open";
  if (outcome.type === "result") return kind;
  return outcome.type === "error" ? "error" : "cancelled";
}

function laneOf(call: Call, end: number): Lane {
  const bars: Bar[] = [];
  for (const attempt of call.attempts) {
    const previous = bars.at(-1);
    if (previous) bars.push({ from: previous.to, to: attempt.opened, tone: "wait", shown: previous.to });
    bars.push({
      from: attempt.opened,
      to: attempt.closed ?? end,
      tone: toneOf(attempt, call),
      shown: attempt.opened,
    });
  }
  const { id, agent, target, attempts } = call;
  return {
    id,
    agent,
    target,
    bars,
    shown: lastAttemptOf(call).opened,
    spend: new Spend().add(call),
    from: attempts[0].opened,
    to: bars.at(-1)?.to ?? end,
  };
}

function timerLanes({ events }: Recording): Lane[] {
  const lanes: Lane[] = [];
  const memberFailures = new Map<string, number>();
  events.forEach((event, to) => {
    if (event.type === "fail") memberFailures.set(event.id.slice(0, event.id.lastIndexOf("/")), to);
    if (event.type !== "timer" || event.purpose === "retry") return;
    const { id, agent, purpose } = event;
    const from = purpose === "backoff" ? (memberFailures.get(id) ?? to) : to;
    const tone = purpose === "backoff" ? "wait" : "error";
    lanes.push({
      id,
      agent,
      target: purpose,
      from,
      to,
      shown: to,
      spend: new Spend(),
      bars: [{ from, to, tone, shown: to }],
    });
  });
  return lanes;
}

export function lanesOf(recording: Recording): Lane[] {
  const effects = [...recording.calls.values()].map((call) => laneOf(call, recording.events.length - 1));
  return [...effects, ...timerLanes(recording)].sort((a, b) => a.from - b.from);
}
