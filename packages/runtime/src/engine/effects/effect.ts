/** The life of an effect, apart from its start (admission.ts) and its outcome (outcome.ts). */
import type { Json, Outcome, Via } from "@ain/spec/model";
import { countCall, type Reservation, settle } from "../budget/reservation.js";
import { beginWork, endWork } from "../budget/time.js";
import type { Operation } from "../program/operations.js";
import { type Activation, idOf, pathOf } from "../state/activation.js";
import { agentError, effectError } from "../state/failure.js";
import { newQueue, push } from "../state/queue.js";
import type { Run } from "../state/run.js";
import { disarm, type Timer } from "../state/timer.js";

/** A shorter limit buys nothing but an answer that is cut off. */
export const LEAST_OUTPUT_TOKENS = 16;

export interface Effect {
  readonly is: "effect";
  readonly id: string;
  /** Its place among its owner's effects. */
  readonly index: number;
  readonly name: string;
  readonly via: Via;
  readonly owner: Activation;
  readonly request: Json;
  /** Not safe to repeat. */
  readonly write: boolean;
  phase: "queued" | "running" | "backoff" | "doubt" | "settled" | "delivered" | "cancelled";
  attempt: number;
  /** Transient failures since the last resume that followed a halt. A lost attempt is not one. */
  failures: number;
  reservation: Reservation | undefined;
  extraInput: number;
  leastOutput: number;
  outcome: Outcome | undefined;
  /** The failure that left it in doubt, if it was not cancelled or lost in a crash. */
  doubtedFor?: string | undefined;
  /** Its rank among the run's deliveries, so that a kind which runs again sees them in the same order. */
  delivery: number;
  timer: Timer | undefined;
  /** For the host's own use. */
  handle: unknown;
}

export function checkRow(owner: Activation, name: string): void {
  for (let scope: Activation | undefined = owner; scope; scope = scope.parent) {
    const { row } = scope.node;
    if (!row || row.includes(name)) continue;
    throw agentError(
      "undeclared_effect",
      `UndeclaredEffect: \`${name}\` is not in \`effects {${row.map((each) => ` ${each}`).join(",")} }\` of \`${pathOf(scope)}\``,
    );
  }
}

export function createEffect(run: Run, owner: Activation, operation: Operation, request: Json): Effect {
  owner.effects ??= [];
  const index = owner.effects.length;
  const effect: Effect = {
    is: "effect",
    id: `${idOf(owner)}:${index}`,
    index,
    name: operation.name,
    via: operation.via,
    owner,
    request,
    write: !operation.isRepeatable(request),
    phase: "queued",
    attempt: 0,
    failures: 0,
    reservation: undefined,
    extraInput: 0,
    leastOutput: LEAST_OUTPUT_TOKENS,
    outcome: undefined,
    delivery: 0,
    timer: undefined,
    handle: undefined,
  };
  owner.effects.push(effect);
  run.effects ??= new Map();
  run.effects.set(effect.id, effect);
  return effect;
}

/** Asks for an effect. It starts once the ready steps are taken, so one that they cancel is never sent. */
export function perform(run: Run, owner: Activation, operation: Operation, request: Json): Effect {
  checkRow(owner, operation.name);
  const effect = createEffect(run, owner, operation, request);
  enqueue(run, effect);
  return effect;
}

export function enqueue(run: Run, effect: Effect): void {
  moveTo(run, effect, "queued");
  run.admissions ??= newQueue();
  push(run.admissions, effect);
}

function isWork({ phase, via }: Effect): boolean {
  return (phase === "running" || phase === "backoff") && via !== "human";
}

/** Every change of phase goes through here, which keeps the run's counts and clocks true. */
export function moveTo(run: Run, effect: Effect, phase: Effect["phase"]): void {
  disarm(run, effect);
  if (isWork(effect)) endWork(run, effect.owner.account);
  if (effect.phase === "doubt") {
    run.doubts--;
    effect.doubtedFor = undefined;
  }
  effect.phase = phase;
  if (isWork(effect)) beginWork(run, effect.owner.account);
  if (phase === "doubt") run.doubts++;
  if (phase === "settled" || phase === "cancelled") run.effects?.delete(effect.id);
}

export function effectPlace(effect: Effect): { id: string; agent: string } {
  return { id: effect.id, agent: pathOf(effect.owner) };
}

export function markWrite({ owner }: Effect): void {
  for (let scope: Activation | undefined = owner; scope; scope = scope.parent) scope.wrote = true;
}

/** Whether it goes on by itself while no process has the run. */
export function isDurableWait({ via }: Effect): boolean {
  return via === "human" || via === "timer";
}

/** Gives up the attempt in flight. It is booked at its reservation, and a write is left in doubt. */
export function lose(run: Run, effect: Effect): void {
  const charge = settle(run, effect, "unknown");
  run.commands.push({ type: "abort", effect });
  run.record?.({
    type: "cancel",
    at: run.now,
    ...effectPlace(effect),
    ...charge,
    ...(effect.write && { in_doubt: true }),
  });
  if (effect.write) moveTo(run, effect, "doubt");
  else enqueue(run, effect);
}

/** Takes back an attempt that is known never to have started. */
export function unsend(run: Run, effect: Effect): void {
  settle(run, effect, "nothing");
  if (--effect.attempt === 0) countCall(run, effect, -1);
  enqueue(run, effect);
}

export function cancelEffect(run: Run, effect: Effect): void {
  if (effect.phase === "delivered") return;
  if (effect.phase === "running") lose(run, effect);
  if (effect.phase === "doubt") markWrite(effect);
  else moveTo(run, effect, "cancelled");
}

/** The value of a delivered effect. Its failure is thrown. */
export function valueOfEffect({ outcome }: Effect): Json {
  if (outcome && "error" in outcome) throw effectError(outcome.error);
  return outcome?.value ?? null;
}

/** Whether the run still waits for this attempt: it has not ended, been given up, or been followed by another. */
export function isWanted({
  effect,
  attempt,
}: {
  readonly effect: Effect;
  readonly attempt: number;
}): boolean {
  return effect.phase === "running" && effect.attempt === attempt;
}
