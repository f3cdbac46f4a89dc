import type { Effect } from "./effect.js";
import type { Limits } from "./limits.js";
import type { Queue } from "./queue.js";
import type { Timer } from "./timer.js";

export interface Tally {
  nanos: number;
  heldNanos: number;
}

export interface EffectTally extends Tally {
  calls: number;
}

/** One budget, and what is settled and held against it. Whatever is booked here is booked in its parents too. */
export interface Account extends Tally {
  readonly is: "account";
  /** `run`, or the id of the activation that opened it. */
  readonly id: string;
  readonly parent: Account | undefined;
  limits: Limits;
  steps: number;
  tokens: number;
  heldTokens: number;
  byEffect: Map<string, EffectTally> | undefined;
  /** Attempts that hold a reservation. */
  inFlight: number;
  /** Effects that wait for one of those to settle. */
  blocked: Queue<Effect> | undefined;
  /** Time counts while there is any work, which waiting for a person is not. */
  work: number;
  elapsedMs: number;
  workingSince: number;
  timer: Timer | undefined;
}

/** A limit that the next step or call would pass. */
export interface Shortfall {
  readonly account: Account;
  /** As `--budget` names it. */
  readonly field: string;
  readonly limit: number;
  readonly spent: number;
  readonly needed: number;
}

export function newAccount(limits: Limits, parent: Account | undefined, id: string): Account {
  return {
    is: "account",
    id,
    parent,
    limits,
    steps: 0,
    tokens: 0,
    heldTokens: 0,
    nanos: 0,
    heldNanos: 0,
    byEffect: undefined,
    inFlight: 0,
    blocked: undefined,
    work: 0,
    elapsedMs: 0,
    workingSince: 0,
    timer: undefined,
  };
}

export function tallyOf(account: Account, effect: string): EffectTally {
  account.byEffect ??= new Map();
  let tally = account.byEffect.get(effect);
  if (!tally) {
    tally = { calls: 0, nanos: 0, heldNanos: 0 };
    account.byEffect.set(effect, tally);
  }
  return tally;
}

export function* chainOf(account: Account): Generator<Account> {
  for (let each: Account | undefined = account; each; each = each.parent) yield each;
}
