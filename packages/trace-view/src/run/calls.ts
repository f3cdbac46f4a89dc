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
  /** The name of the model that it last went to, or else the effect's. */
  readonly target: string;
  readonly kind: "model" | "effect" | "wait";
  /** Whether it adds to the count of effects. An approval does not, nor a call that a checkpoint has counted. */
  readonly isCounted: boolean;
  readonly attempts: [Attempt, ...Attempt[]];
}

export function isSettlement(event: RunEvent): event is Settlement {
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

/** A question or a sleep ends with its cancelled run, and has no event of its own for that. */
function endWait(call: Call, at: number, closed: number): void {
  const { id, agent } = call;
  const last = lastAttemptOf(call);
  if (!last.outcome) Object.assign(last, { closed, outcome: { type: "cancel", at, id, agent } });
}

/** By id, in the order in which they began. */
export function callsOf(
  events: readonly RunEvent[],
  earlier?: { readonly open: readonly EffectEvent[]; readonly counted: ReadonlySet<string> },
): Map<string, Call> {
  const calls = new Map<string, Call>();
  const open = (intent: EffectEvent, opened: number): void => {
    const { id, agent, effect } = intent;
    const attempt = { intent, opened };
    const known = calls.get(id);
    const isCounted = effect !== APPROVAL && !earlier?.counted.has(id);
    known?.attempts.push(attempt);
    // A resume may send a later attempt to another model.
    const attempts = known?.attempts ?? [attempt];
    calls.set(id, { id, agent, target: targetOf(intent), kind: kindOf(intent), isCounted, attempts });
  };
  for (const intent of earlier?.open ?? []) open(intent, 0);
  events.forEach((event, position) => {
    if (event.type === "effect") {
      open(event, position);
    } else if (event.type === "cancel_run") {
      for (const call of calls.values()) if (call.kind === "wait") endWait(call, event.at, position);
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

/** The event that says most about an attempt. */
export const positionOf = ({ opened, closed }: Attempt): number => closed ?? opened;

export const lastAttemptOf = ({ attempts }: Call): Attempt => attempts.at(-1) ?? attempts[0];

/** The attempt that the event at this position opens, settles or follows. */
export function attemptAt(call: Call, position: number): Attempt {
  return call.attempts.findLast(({ opened }) => opened <= position) ?? call.attempts[0];
}
