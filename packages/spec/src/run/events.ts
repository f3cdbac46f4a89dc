/**
 * The one event type, of journals, traces and `onEvent`. `at` is in milliseconds since 1970.
 *
 * An `id` names a place in the run. `0/findings/3/read.2` is input 0, agent `findings`, its item 3, and the
 * second visit to (or start of) `read` inside it. An effect's id adds its index: `0/findings/3/read.2:0`.
 */

import type { Budget, FlowSpec } from "../flow/spec.js";
import type { Defaults } from "../limits.js";
import type { Json } from "../values/json.js";
import type { Usage } from "./money.js";
import type { EffectFailure, Via } from "./requests.js";
import type { RunResult } from "./result.js";

export const JOURNAL_FORMAT = 1;

export type RunEvent =
  | StartEvent
  | ResumeEvent
  | SendEvent
  | PerformEvent
  | EffectEvent
  | ResultEvent
  | ErrorEvent
  | FailEvent
  | CancelEvent
  | TimerEvent
  | FactEvent
  | TickEvent
  | StopEvent
  | FinishEvent;

interface Timed {
  readonly at: number;
}

interface Placed extends Timed {
  readonly id: string;
  /** Always `agentOf(id)`. */
  readonly agent: string;
}

/** What the operator may set when a run starts, and change when it resumes. */
export interface RunSettings {
  /** Replaces the same limits of the main flow's budget. */
  readonly budget?: Budget;
  readonly stop_after?: number;
  /** Models to use in place of those that the flow names. */
  readonly models?: Readonly<Record<string, string>>;
}

export interface StartEvent extends Timed, RunSettings {
  readonly type: "start";
  readonly format: typeof JOURNAL_FORMAT;
  readonly run_id: string;
  readonly spec: FlowSpec;
  /** Absent in format 1. */
  readonly defaults?: Defaults;
  readonly input?: Json;
  /** Every model, effect and person is mocked. */
  readonly mock?: boolean;
  /** The run may touch the world, so only its journal can say what is left to do. */
  readonly real?: boolean;
  /** The folder that the spec's paths are relative to. */
  readonly base_dir?: string;
  /** For a journal that begins at a checkpoint: its `in_flight`. */
  readonly snapshot?: Json;
}

/** A process took the run up again. What was in flight is lost. */
export interface ResumeEvent extends Timed, RunSettings {
  readonly type: "resume";
  readonly run_id: string;
  readonly flow: string;
  /** Effects whose intent never reached the disk, and which therefore never started. */
  readonly unsent?: readonly string[];
  /** Effects in doubt that the user chose to repeat. */
  readonly retry?: readonly string[];
}

/** An agent answered. */
export interface SendEvent extends Placed {
  readonly type: "send";
  readonly port: string;
  readonly value: Json;
  /** An agent of the same flow, or an output. A member's answer has none: it goes to its scope. */
  readonly to?: string;
  /** The answer of a TypeScript kind or a net. Replay takes these from the journal, and computes the rest. */
  readonly host?: true;
  /** That kind's new state, if it changed. */
  readonly state?: Json;
}

/** A TypeScript kind asked for an effect that could not start at once. Its `effect` event comes later. */
export interface PerformEvent extends Placed {
  readonly type: "perform";
  readonly effect: string;
  readonly request: Json;
}

/** The intent to make one attempt at an effect. It is on disk before the attempt starts. */
export interface EffectEvent extends Placed {
  readonly type: "effect";
  readonly effect: string;
  /** Left out when it is the same as `effect`. */
  readonly via?: Via;
  readonly request: Json;
  /** Left out for the first. */
  readonly attempt?: number;
  /** Not safe to repeat. */
  readonly write?: true;
  /** When a `sleep` ends. */
  readonly wake_at?: number;
  /** A TypeScript kind asked for it just now. */
  readonly host?: true;
}

/** What an attempt added to the ledger. */
export interface Charge {
  readonly usage?: Usage;
  readonly usd?: number;
  /** Booked at its reservation. */
  readonly estimated?: true;
}

export interface ResultEvent extends Placed, Charge {
  readonly type: "result";
  readonly value: Json;
  /** Where it came from, if not from the handler: a mock, an earlier run's journal, or the user. */
  readonly source?: "mock" | "reuse" | "user";
  /** A reused result that a mock had made. */
  readonly mock?: true;
}

/** An attempt at an effect failed. */
export interface ErrorEvent extends Placed, Charge {
  readonly type: "error";
  readonly error: EffectFailure;
  /** When the next attempt is due, if there will be one. */
  readonly retry_at?: number;
  readonly in_doubt?: true;
}

/** An agent failed. A `supervise` or a `race` may yet absorb that. */
export interface FailEvent extends Placed {
  readonly type: "fail";
  readonly error: {
    readonly code: string;
    readonly message: string;
    readonly reason?: string;
    readonly fix?: string;
  };
  /** A TypeScript kind threw. */
  readonly host?: true;
}

/** An attempt in flight was given up: its scope ended, the run stopped, or its process died. */
export interface CancelEvent extends Placed, Charge {
  readonly type: "cancel";
  readonly in_doubt?: true;
}

/** A deadline came. The id is an effect's for a retry, and else an agent's (`run` for the flow's own budget). */
export interface TimerEvent extends Placed {
  readonly type: "timer";
  readonly purpose: "timeout" | "backoff" | "retry" | "budget";
}

/** Something that the engine asked once: `price:MODEL` (its rates or null), or `tools:EFFECT` (an MCP server's). */
export interface FactEvent extends Timed {
  readonly type: "fact";
  readonly name: string;
  readonly value?: Json;
  readonly error?: EffectFailure;
}

/** The engine went on: after a pause in a long stretch of pure steps, or after a resume's timers and answers. */
export interface TickEvent extends Timed {
  readonly type: "tick";
}

/** The caller interrupted the run. */
export interface StopEvent extends Timed {
  readonly type: "stop";
  /** Effects whose intent was recorded, and which had not started yet. */
  readonly unsent?: readonly string[];
}

/** The process let go of the run. Unless it is done, a `resume` may follow. */
export interface FinishEvent extends Timed, Omit<RunResult, "run_id" | "journal"> {
  readonly type: "finish";
}

/** Model text as it streams. These reach `onEvent` only. `withdraw` takes back all the text of an attempt. */
export type StreamEvent = Placed & { readonly attempt: number } & (
    | { readonly type: "text"; readonly text: string }
    | { readonly type: "withdraw" }
  );

/** What `--trace` writes. */
export interface Trace {
  readonly format: typeof JOURNAL_FORMAT;
  readonly events: readonly RunEvent[];
}

/** The agents on the way to a place: `0/findings/3/read.2:0` gives `findings/read`. */
export function agentOf(id: string): string {
  return id.replace(/^\d+\/|\/\d+(?=\/)|\.\d+(?=[/:]|$)|:\d+$/g, "");
}
