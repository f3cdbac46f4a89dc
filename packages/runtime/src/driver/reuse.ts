/** The results of an earlier run, for a new one to take wherever it asks for the same thing. */
import {
  APPROVAL,
  ainError,
  canonicalJson,
  type Doubt,
  type EffectCall,
  type EffectEvent,
  type FinishEvent,
  isList,
  isRecord,
  type Json,
  type JsonObject,
  type Outcome,
  preview,
  type RecordedCall,
  type RunEvent,
  type StartEvent,
  seal,
} from "@ain/spec/model";
import { doubtError } from "../engine/result.js";
import { newQueue, peek, push, type Queue, shift } from "../engine/state/queue.js";
import { isMocked } from "./replayer.js";
import { isSameRequest } from "./same-request.js";
import type { Simulated } from "./world.js";

interface Kept extends RecordedCall {
  readonly isMock: boolean;
  /** A write, or an effect that is declared `idempotent`. */
  readonly changesWorld: boolean;
  isTaken: boolean;
}

/** How long a call was given has no bearing on what it does. */
export function essenceOf(effect: string, request: Json): Json {
  const hasTimeout = isRecord(request) && "timeout" in request && ("url" in request || "cmd" in request);
  if (!hasTimeout || (effect !== "http" && effect !== "shell" && !("input" in request))) return request;
  const { timeout: _, ...essence } = request;
  return essence;
}

/** A conversation is told by its length and last message, so that a key does not grow with it. */
function indexOf(effect: string, request: Json): string {
  const { messages, system = null } = effect === "llm" && isRecord(request) ? request : ({} as JsonObject);
  const told = isList(messages)
    ? [system, messages.length, messages.at(-1) ?? null]
    : essenceOf(effect, request);
  return `${effect} ${canonicalJson(told)}`;
}

/** The agent and the items round it, whichever visit, restart or tool call it is. */
function placeOf(id: string): string {
  return id.replace(/\.\d+(?=[/:]|$)|:\d+/g, "");
}

function addTo<Item>(queues: Map<string, Queue<Item>>, key: string, item: Item): void {
  const queue = queues.get(key) ?? newQueue();
  queues.set(key, queue);
  push(queue, item);
}

function firstUntaken(queue: Queue<Kept> | undefined, fits: (kept: Kept) => boolean): Kept | undefined {
  if (!queue) return undefined;
  while (peek(queue)?.isTaken) shift(queue);
  for (let place = queue.head; place < queue.tail; place++) {
    const kept = queue.items[place] as Kept;
    if (!kept.isTaken && fits(kept)) return kept;
  }
  return undefined;
}

/** Reads a journal for what a later run may take from it. */
export class EarlierRun {
  start: StartEvent | undefined;
  finish: FinishEvent | undefined;
  private readonly idempotent = new Set<string>();
  /** By their keys. */
  private readonly calls = new Map<string, Kept>();
  private readonly open = new Map<string, EffectEvent>();
  /** By the id of its agent, the last read that succeeded. */
  private readonly lastReads = new Map<string, string>();

  add(event: RunEvent): void {
    this.finish = event.type === "finish" ? event : undefined;
    const spec =
      event.type === "start" ? event.spec : event.type === "resume" ? event.migrate?.spec : undefined;
    for (const { name, idempotent } of spec?.effects ?? []) if (idempotent) this.idempotent.add(name);
    if (event.type === "start") {
      this.start = event;
      for (const write of event.reuse?.writes ?? []) this.calls.set(write.key, keptWrite(write));
    } else if (event.type === "effect") {
      this.open.set(event.id, event);
    } else if (event.type === "stop" || event.type === "cancel_run") {
      for (const id of event.unsent ?? []) this.open.delete(id);
    } else if (event.type === "fail" && event.error.code.startsWith("invalid_")) {
      // The agent could not use it, and would only fail on it again.
      this.calls.delete(this.lastReads.get(event.id) ?? "");
    } else if (event.type === "result" || event.type === "error" || event.type === "cancel") {
      this.end(event);
    }
  }

  private end(event: Extract<RunEvent, { type: "result" | "error" | "cancel" }>): void {
    const intent = this.open.get(event.id);
    if (!intent || (event.type !== "result" && event.in_doubt)) return;
    this.open.delete(event.id);
    if (event.type === "result") {
      const { finish, text, approved } = Object(event.value);
      const isUnusable =
        (intent.via ?? intent.effect) === "llm" && (finish !== "stop" || typeof text !== "string");
      // What was denied once may be asked about again.
      const isDenial = intent.effect === APPROVAL && approved !== true;
      if (!isUnusable && !isDenial) this.keep(intent, { value: event.value }, event.origin, isMocked(event));
    } else if (event.type === "error" && intent.write && event.error.delivery === "answered") {
      // It may have taken effect, so it fails again rather than be sent again.
      this.keep(intent, { error: event.error }, event.origin);
    } else if (this.idempotent.has(intent.effect)) {
      this.keep(intent, undefined, undefined);
    }
  }

  private keep(
    intent: EffectEvent,
    outcome: Outcome | undefined,
    origin: string | undefined,
    isMock = false,
  ): void {
    const { id, effect, request, write } = intent;
    const key = origin ?? `${this.start?.run_id}:${intent.key ?? id}`;
    const changesWorld = !isMock && (write === true || this.idempotent.has(effect));
    this.calls.set(key, { key, id, effect, request, outcome, isMock, changesWorld, isTaken: false });
    if (!write) this.lastReads.set(id.slice(0, id.lastIndexOf(":")), key);
  }

  /** A new run must not get round a write in doubt. */
  refuseDoubts(): void {
    const in_doubt: Doubt[] = [...this.open.values()]
      .filter(({ write }) => write)
      .map(({ id, effect, request }) => ({ id, effect, request }));
    if (in_doubt.length === 0) return;
    throw ainError("effect_in_doubt", `in the run to reuse, ${doubtError(in_doubt).message}`, {
      fix: "Settle it in that run first: resume it with `answers: { ID: RESULT }`, `retry: [ID]` or `drop: [ID]`.",
      details: { in_doubt },
    });
  }

  get writes(): RecordedCall[] {
    const writes = [...this.calls.values()].filter(({ changesWorld }) => changesWorld);
    return writes.map(({ key, id, effect, request, outcome }) => ({ key, id, effect, request, outcome }));
  }

  get reads(): Kept[] {
    return [...this.calls.values()].filter(({ changesWorld }) => !changesWorld);
  }
}

function keptWrite(write: RecordedCall): Kept {
  return { ...write, isMock: false, changesWorld: true, isTaken: false };
}

export class Reuse {
  private readonly byId = new Map<string, Kept>();
  private readonly byRequest = new Map<string, Queue<Kept>>();
  private readonly writesByPlace = new Map<string, Queue<Kept>>();

  /** `taken` are the keys of the calls that have served already. */
  constructor(writes: readonly RecordedCall[], earlier: EarlierRun | undefined, taken?: ReadonlySet<string>) {
    for (const kept of [...writes.map(keptWrite), ...(earlier?.reads ?? [])]) {
      if (taken?.has(kept.key)) continue;
      this.byId.set(kept.id, kept);
      addTo(this.byRequest, indexOf(kept.effect, kept.request), kept);
      if (kept.changesWorld) addTo(this.writesByPlace, placeOf(kept.id), kept);
    }
  }

  /** Each result serves once. A mock's serves only where a mock would have answered anyway. */
  take(call: EffectCall, mock: Simulated | undefined): Simulated | undefined {
    // The user has asked for another attempt at a write that was served.
    if (!call.repeatable && call.attempt > 1) return undefined;
    const found = this.find(
      call,
      (kept) => kept.outcome !== undefined && (!kept.isMock || mock !== undefined),
    );
    if (!found?.outcome) return mock ? undefined : this.question(call);
    found.isTaken = true;
    return {
      outcome: "value" in found.outcome ? { value: seal(found.outcome.value, "the result") } : found.outcome,
      latency_ms: mock?.latency_ms ?? 0,
      origin: { source: "reuse", origin: found.key, ...(found.isMock && { mock: true }) },
    };
  }

  /** Whether `take` would give a real run's outcome. */
  serves(call: EffectCall): boolean {
    if (!call.repeatable && call.attempt > 1) return false;
    return this.find(call, (kept) => kept.outcome !== undefined && !kept.isMock) !== undefined;
  }

  /** An `idempotent` effect that was cut off is sent under the key that it had. */
  keyFor(call: EffectCall): string {
    return (
      this.find(call, (kept) => kept.outcome === undefined && placeOf(kept.id) === placeOf(call.id))?.key ??
      call.key
    );
  }

  private find({ id, effect, request }: EffectCall, serves: (kept: Kept) => boolean): Kept | undefined {
    const essence = essenceOf(effect, request);
    const fits = (kept: Kept): boolean =>
      kept.effect === effect && serves(kept) && isSameRequest(essence, essenceOf(effect, kept.request));
    const here = this.byId.get(id);
    return here && !here.isTaken && fits(here)
      ? here
      : firstUntaken(this.byRequest.get(indexOf(effect, request)), fits);
  }

  /** A write at a place where the earlier run wrote something else may be the same one, so the user is asked. */
  private question({ id, repeatable }: EffectCall): Simulated | undefined {
    const other = !repeatable && firstUntaken(this.writesByPlace.get(placeOf(id)), () => true);
    if (!other) return undefined;
    const message = `it has not been sent, since the run that is reused made another write here: ${preview(other.request, 300)}`;
    const error = { code: "effect_failed", message, delivery: "unknown" } as const;
    return { outcome: { error }, latency_ms: 0, origin: { source: "reuse" } };
  }
}
