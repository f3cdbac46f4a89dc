/** The results of an earlier run, for a new one to take wherever it asks for the same thing. */
import {
  ainError,
  canonicalJson,
  type Doubt,
  type EffectCall,
  type EffectEvent,
  isList,
  isRecord,
  type Json,
  type JsonObject,
  type Outcome,
  type RunEvent,
  seal,
} from "@ain/spec/model";
import { doubtError } from "../engine/result.js";
import { newQueue, peek, push, type Queue, shift } from "../engine/state/queue.js";
import { isSameRequest } from "./same-request.js";
import type { Simulated } from "./world.js";

interface Recorded {
  readonly effect: string;
  readonly request: Json;
  readonly outcome: Outcome;
  readonly isMock: boolean;
  isTaken: boolean;
}

/** A conversation is told by its length and last message, so that a key does not grow with it. */
function keyOf(effect: string, request: Json): string {
  const { messages, system = null } = effect === "llm" && isRecord(request) ? request : ({} as JsonObject);
  return `${effect} ${canonicalJson(isList(messages) ? [system, messages.length, messages.at(-1) ?? null] : request)}`;
}

export class Reuse {
  private readonly byId = new Map<string, Recorded>();
  private readonly byRequest = new Map<string, Queue<Recorded>>();
  private readonly open = new Map<string, EffectEvent>();

  add(event: RunEvent): void {
    if (event.type === "effect") this.open.set(event.id, event);
    if (event.type === "stop") for (const id of event.unsent ?? []) this.open.delete(id);
    if (event.type !== "result" && event.type !== "error" && event.type !== "cancel") return;
    const intent = this.open.get(event.id);
    if (!intent || (event.type !== "result" && event.in_doubt)) return;
    this.open.delete(event.id);
    if (event.type === "result") {
      const isCutShort = intent.effect === "llm" && isRecord(event.value) && event.value.finish !== "stop";
      if (!isCutShort)
        this.keep(intent, { value: event.value }, event.source === "mock" || event.mock === true);
    } else if (event.type === "error" && intent.write && event.error.delivery === "answered") {
      // It may have taken effect, so it fails again rather than be sent again.
      this.keep(intent, { error: event.error }, false);
    }
  }

  private keep({ id, effect, request }: EffectEvent, outcome: Outcome, isMock: boolean): void {
    const key = keyOf(effect, request);
    const alike = this.byRequest.get(key) ?? newQueue();
    const recorded = { effect, request, outcome, isMock, isTaken: false };
    push(alike, recorded);
    this.byRequest.set(key, alike);
    this.byId.set(id, recorded);
  }

  /** A new run must not get round a write in doubt. */
  refuseDoubts(): void {
    const in_doubt: Doubt[] = [...this.open.values()]
      .filter(({ write }) => write)
      .map(({ id, effect, request }) => ({ id, effect, request }));
    if (in_doubt.length === 0) return;
    throw ainError("effect_in_doubt", `in the run to reuse, ${doubtError(in_doubt).message}`, {
      fix: "Settle it in that run first: resume it with `--answer ID=JSON` or `--retry ID`.",
      details: { in_doubt },
    });
  }

  /** Each result serves once. A mock's serves only where a mock would have answered anyway. */
  take({ id, effect, request }: EffectCall, mock: Simulated | undefined): Simulated | undefined {
    const fits = (each: Recorded | undefined): boolean =>
      each?.effect === effect &&
      !each.isTaken &&
      (!each.isMock || mock !== undefined) &&
      isSameRequest(request, each.request);
    const here = this.byId.get(id);
    const found = fits(here) ? here : this.earliest(keyOf(effect, request), fits);
    if (!found) return undefined;
    found.isTaken = true;
    return {
      outcome: "value" in found.outcome ? { value: seal(found.outcome.value, "the result") } : found.outcome,
      latency_ms: mock?.latency_ms ?? 0,
      origin: { source: "reuse", ...(found.isMock && { mock: true }) },
    };
  }

  private earliest(key: string, fits: (each: Recorded | undefined) => boolean): Recorded | undefined {
    const alike = this.byRequest.get(key);
    if (!alike) return undefined;
    while (peek(alike)?.isTaken) shift(alike);
    for (let place = alike.head; place < alike.tail; place++) {
      if (fits(alike.items[place])) return alike.items[place];
    }
    return undefined;
  }
}
