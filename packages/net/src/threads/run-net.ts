import { netLimits } from "../limits.js";
import { Fault, failure } from "../machine/fault.js";
import { kernelSource } from "../machine/kernel.js";
import type { Machine } from "../machine/machine.js";
import { limitsOf, type ReduceOptions, wholeNumber } from "../machine/options.js";
import { type NetResult, privateMachine, type Reduced, reduceOn, resultOf } from "../machine/reduce.js";
import type { NetProgram } from "../program/program.js";
import { type Job, reduceOnThreads } from "./reduce-on-threads.js";

export interface RunNetOptions extends ReduceOptions {
  /** Threads that share the heap. One by default. */
  readonly workers?: number;
  /** Stops the threads, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A net within these ends in about a millisecond, which is less than handing it to a thread takes. */
const SMALL = { interactions: 20_000, memoryMb: 1 };

const prepared = new WeakMap<NetProgram, { readonly source: string; readonly small: Machine }>();

/** Reduces a net to its normal form, and leaves the event loop free meanwhile. */
export function runNet(program: NetProgram, options: RunNetOptions = {}): Promise<NetResult> {
  return reduceAndRead(program, options, (reduced) => resultOf(program, reduced));
}

export async function reduceAndRead<T>(
  program: NetProgram,
  options: RunNetOptions,
  read: (reduced: Reduced) => T,
): Promise<T> {
  const { message, signal } = options;
  const workers = wholeNumber("the number of workers", options.workers ?? 1, netLimits.workers);
  const { source, small } = prepare(program);
  const job: Job = { ...limitsOf(options), program, source, message, workers, signal };
  signal?.throwIfAborted();
  const reduced = reduceIfSmall(small, job);
  return reduced ? read(reduced) : reduceOnThreads(job, read);
}

function prepare(program: NetProgram): { source: string; small: Machine } {
  const known = prepared.get(program);
  if (known) return known;
  const source = kernelSource(program);
  const made = { source, small: privateMachine(program, source, SMALL.memoryMb) };
  prepared.set(program, made);
  return made;
}

/** A net is pure, so one that proves large can simply begin again. */
function reduceIfSmall(machine: Machine, { program, message, maxInteractions }: Job): Reduced | undefined {
  try {
    return reduceOn(machine, program, message, Math.min(SMALL.interactions, maxInteractions));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (error.facts.is === "memory" || error.facts.is === "interactions") return undefined;
    throw failure(error.facts, program);
  }
}
