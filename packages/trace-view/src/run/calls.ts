/** Joins the events of each effect: its intents, and what became of them. */

import type {
  CancelEvent,
  EffectEvent,
  ErrorEvent,
  ModelRequest,
  ResultEvent,
  RunEvent,
} from "@ain/spec/model";
import { APPROVAL, asText, isRecord } from "@ain/spec/model";

export type Settlement = ResultEvent | ErrorEvent | CancelEvent;

export interface Attempt {
  readonly intent: EffectEvent;
  /** Positions in the run's events. */
  readonly opened: number;
  closed?: number;
  outcome?: Settlement;
}

export interface Call {
  readonly id: string;
  readonly agent: string;
  /** The model's name, or else the effect's. */
  readonly target: string;
  readonly kind: "model" | "effect" | "wait";
  readonly attempts: [Attempt, ...Attempt[]];
}

function isSettlement(event: RunEvent): event is Settlement {
  return event.type === "result" || event.type === "error" || event.type === "cancel";
}

export function modelRequestOf({ via, effect, request }: EffectEvent): ModelRequest | undefined {
  const asked = request as Partial<ModelRequest> | null;
  const isModel =
    (via ?? effect) === "llm" && typeof asked?.model === "string" && Array.isArray(asked.messages);
  return isModel ? (asked as ModelRequest) : undefined;
}

export function targetOf(intent: EffectEvent): string {
  const { effect, request } = intent;
  if (effect === APPROVAL && isRecord(request)) return `approval of ${asText(request.effect ?? null)}`;
  if ((intent.via ?? effect) === "embed" && isRecord(request)) return asText(request.model ?? effect);
  return modelRequestOf(intent)?.model ?? effect;
}

function kindOf({ via, effect }: EffectEvent): Call["kind"] {
  const way = via ?? effect;
  if (way === "human" || way === "timer") return "wait";
  return way === "llm" || way === "embed" ? "model" : "effect";
}

/** By id, in the order in which they began. */
export function callsOf(events: readonly RunEvent[]): Map<string, Call> {
  const calls = new Map<string, Call>();
  events.forEach((event, position) => {
    if (event.type === "effect") {
      const { id, agent } = event;
      const attempt = { intent: event, opened: position };
      const known = calls.get(id);
      if (known) known.attempts.push(attempt);
      else calls.set(id, { id, agent, target: targetOf(event), kind: kindOf(event), attempts: [attempt] });
    } else if (isSettlement(event)) {
      const attempts = calls.get(event.id)?.attempts;
      const last = attempts?.at(-1);
      // A second outcome is the user's word on an effect in doubt.
      if (last?.outcome) attempts?.push({ ...last, opened: position, closed: position, outcome: event });
      else if (last) Object.assign(last, { closed: position, outcome: event });
    }
  });
  return calls;
}

/** The attempt that the event at this position opens, settles or follows. */
export function attemptAt(call: Call, position: number): Attempt {
  return call.attempts.findLast(({ opened }) => opened <= position) ?? call.attempts[0];
}
