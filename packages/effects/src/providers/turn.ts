import { setTimeout as sleep } from "node:timers/promises";
import type { ErrorCode } from "@ain/spec/model";
import { Failure, refusal } from "../failure.js";
import type { OutsideOptions } from "../outside.js";
import { createRetryGate, type RetryGate } from "../retry-gate.js";
import { effectDefaults } from "../settings.js";
import { takeSlot } from "./slots.js";

const threadGate = createRetryGate();

/** A longer wait goes back to the engine, which can fall back to another model or park the run. */
const longestHoldMs = 60_000;

export interface Turn {
  readonly provider: string;
  readonly signal: AbortSignal;
  /** The code of a call that the gate turns away. */
  readonly busy: ErrorCode;
  /** Replaces the operator's limit on calls in flight. */
  readonly limit?: number;
}

async function passGate(gate: RetryGate, { provider, signal, busy }: Turn): Promise<void> {
  for (;;) {
    const wait = gate.opensAt(provider) - Date.now();
    if (wait <= 0) return;
    if (wait > longestHoldMs) {
      throw new Failure(busy, `${provider} asked not to be called for ${Math.ceil(wait / 1000)} s more`, {
        delivery: "none",
        transient: true,
        retry_after_ms: wait,
      });
    }
    await sleep(wait, undefined, { signal });
  }
}

/** Makes a call once its provider has room and wants to be called, and tells other callers of a Retry-After. */
export async function inTurn<T>(turn: Turn, options: OutsideOptions, call: () => Promise<T>): Promise<T> {
  const gate = options.retryGate ?? threadGate;
  const limit = turn.limit ?? options.providerConcurrency ?? effectDefaults.providerConcurrency;
  let leave: (() => void) | undefined;
  let started = false;
  try {
    leave = await takeSlot(turn.provider, limit, turn.signal);
    await passGate(gate, turn);
    turn.signal.throwIfAborted();
    started = true;
    return await call();
  } catch (error) {
    if (!started && turn.signal.aborted) throw refusal("effect_failed", "cancelled before it was sent");
    const wait = started && error instanceof Failure ? error.facts.retry_after_ms : undefined;
    if (wait) gate.closeUntil(turn.provider, Date.now() + wait);
    throw error;
  } finally {
    leave?.();
  }
}
