import type {
  Budget,
  EffectFailure,
  FactEvent,
  Json,
  JsonObject,
  RunEvent,
  RunSettings,
} from "@ain/spec/model";
import { type Defaults, defaults } from "@ain/spec/model";
import type { Failure } from "../failure.js";
import { type Account, newAccount } from "./account.js";
import { type Activation, newSite, type Scope, type Site } from "./activation.js";
import type { Effect } from "./effect.js";
import type { Program } from "./program.js";
import { newQueue, type Queue } from "./queue.js";
import type { Recorded } from "./recorded.js";
import type { Timer } from "./timer.js";

/** What the engine wants of its host. */
export type Command =
  /** `deliver` hands an outcome to the TypeScript kind that asked. `discard` withdraws a model's streamed text. */
  | { readonly type: "start" | "abort" | "deliver" | "discard"; readonly effect: Effect }
  | { readonly type: "invoke" | "abandon"; readonly activation: Activation }
  | { readonly type: "arm" | "disarm"; readonly timer: Timer }
  | { readonly type: "look_up"; readonly name: string };

/** A delivery that is ready to be made: a message, an effect's outcome or an expiry. Each is one step. */
export type Task = Activation | Effect | Timer;

export type Fact = Pick<FactEvent, "value" | "error">;

export interface Output {
  readonly name: string;
  readonly index: number;
  readonly value: Json;
  /** The main flow's variables, as the message left them. */
  readonly state?: JsonObject;
}

/** An answer that could not be sent on. */
export interface Answer {
  readonly port: string;
  readonly value: Json;
  readonly state?: Json | undefined;
}

/** A failure that nothing caught. */
export interface Uncaught {
  readonly failure: Failure;
  readonly answer?: Answer | undefined;
}

/** A write that failed, and must not be sent again unless the user asks. */
export interface FailedWrite {
  readonly effect: string;
  readonly request: Json;
  readonly error: EffectFailure;
}

/** The whole state of one run. Collections that many runs never need are made on first use. */
export interface Run extends Scope {
  readonly program: Program;
  defaults: Defaults;
  /** Unset when nobody listens, and then no event is built. */
  record: ((event: RunEvent) => void) | undefined;
  /** Set during a replay. */
  recorded: Recorded | undefined;
  commands: Command[];

  now: number;
  /** Milliseconds for which some process has had the run. */
  clock: number;
  /** The limits that the operator has put in place of the flow's own. */
  budget: Budget | undefined;
  stopAfter: number | undefined;
  models: RunSettings["models"];

  readonly site: Site;
  readonly account: Account;
  readonly ready: Queue<Task>;
  readonly outputs: Output[];
  /** By id, those that have no outcome yet. */
  effects: Map<string, Effect> | undefined;
  /** Effects to start, and budgets whose waiting effects may fit now. */
  admissions: Queue<Effect | Account> | undefined;
  timers: Set<Timer> | undefined;
  /** Null while it is being looked up. */
  facts: Map<string, Fact | null> | undefined;
  awaitingFacts: (Activation | Effect)[] | undefined;
  /** By model or provider, the time until which it is taken to be unavailable. */
  downUntil: Readonly<Record<string, number>> | undefined;
  /** By model, the most bytes that it is taken to accept, since it refused more. */
  capacities: Readonly<Record<string, number>> | undefined;

  inputTokens: number;
  outputTokens: number;
  estimatedNanos: number;
  unpricedCalls: number;
  effectCount: number;
  deliveries: number;
  /** Activations that have not ended. */
  open: number;

  /** Effects that have yet to start, and kinds that have yet to catch up. */
  queued: number;
  /** Each of these five holds the run as it is. A failed agent stays in place, for a retry. */
  failed: Map<Activation, Uncaught> | undefined;
  halt: Failure | undefined;
  stopped: boolean;
  cancelled: boolean;
  doubts: number;
  /** Ended the run for good. Only a checkpoint of format 1, which kept no failed agent, holds one. */
  failure?: Failure | undefined;
  /** Between a migration and the resume that records it: the ids of the agents that start over. */
  startingOver?: ReadonlySet<string> | undefined;
  failedWrites: FailedWrite[] | undefined;
  /** The `timeout`s whose clocks may have to stop or start, and whether the run was held when that was last seen to. */
  changedDeadlines: Set<Activation> | undefined;
  wasHeld: boolean | undefined;
  /** Effects that were cancelled in doubt, and that the user chose to send again. */
  repeats: number;
  /** Effects that wait for those to land. */
  deferred: Effect[] | undefined;
  /** A resume starts no effect until its expiries and answers are in. */
  resuming: boolean;
}

export function newRun(program: Program, now: number, runDefaults: Defaults = defaults): Run {
  return {
    program,
    defaults: runDefaults,
    record: undefined,
    recorded: undefined,
    commands: [],
    budget: undefined,
    now,
    clock: 0,
    stopAfter: undefined,
    models: undefined,
    site: newSite(),
    account: newAccount(program.main.limits, undefined, "run"),
    ready: newQueue(),
    outputs: [],
    effects: undefined,
    admissions: undefined,
    timers: undefined,
    facts: undefined,
    awaitingFacts: undefined,
    downUntil: undefined,
    capacities: undefined,
    first: undefined,
    last: undefined,
    inputTokens: 0,
    outputTokens: 0,
    estimatedNanos: 0,
    unpricedCalls: 0,
    effectCount: 0,
    deliveries: 0,
    open: 0,
    queued: 0,
    failed: undefined,
    cancelled: false,
    failedWrites: undefined,
    changedDeadlines: undefined,
    wasHeld: undefined,
    halt: undefined,
    stopped: false,
    doubts: 0,
    repeats: 0,
    deferred: undefined,
    resuming: false,
  };
}

export function isStopped(run: Run): boolean {
  return run.stopped || (run.stopAfter !== undefined && run.account.steps >= run.stopAfter);
}

/** A held run takes no step and starts no effect. What is in flight may still land. */
export function isHeld(run: Run): boolean {
  return (
    run.failed !== undefined || run.cancelled || run.halt !== undefined || run.doubts > 0 || isStopped(run)
  );
}

/** The fact, if it is known. Otherwise the host is asked, and `waiter` is tried again once it answers. */
export function factFor(run: Run, name: string, waiter: Activation | Effect): Fact | undefined {
  run.facts ??= new Map();
  const fact = run.facts.get(name);
  if (fact) return fact;
  if (fact === undefined) {
    run.facts.set(name, null);
    run.commands.push({ type: "look_up", name });
  }
  run.awaitingFacts ??= [];
  run.awaitingFacts.push(waiter);
  return undefined;
}
