import { availableParallelism } from "node:os";
import { ainError, type CodedError, importInstalled, type Json } from "@ain/spec/model";
import type { Piscina } from "piscina";
import { failure, reportingFaults } from "../machine/fault.js";
import { aritiesOf, Heap, heapBytes } from "../machine/heap.js";
import { type Limits, reserve } from "../machine/options.js";
import { load, type Reduced, SLICE } from "../machine/reduce.js";
import type { NetProgram } from "../program/program.js";
import { Board } from "./board.js";
import type { Task, TaskResult } from "./work.js";

export interface Job extends Limits {
  readonly program: NetProgram;
  /** The program's compiled rules. */
  readonly source: string;
  readonly message: Json | undefined;
  readonly workers: number;
  readonly signal?: AbortSignal | undefined;
  readonly slice?: number;
}

type Reader<T> = (reduced: Reduced, interactionsByThread: readonly number[]) => T;

/** `read` must be done with the heap when it returns, for the heap is then used again. */
export async function reduceOnThreads<T>(job: Job, read: Reader<T>): Promise<T> {
  const { signal } = job;
  const pool = await poolFor(job.workers);
  signal?.throwIfAborted();
  const board = Board.create(job.workers);
  let cancel = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      reduceInPool(pool, board, job, read).then(resolve, reject);
    });
  } finally {
    signal?.removeEventListener("abort", cancel);
    // This is all that a cancellation does to the threads, which spares starting new ones.
    board.stop();
  }
}

async function reduceInPool<T>(pool: Pool, board: Board, job: Job, read: Reader<T>): Promise<T> {
  const began = performance.now();
  const buffer = takeHeap(job.maxMemoryMb);
  const heap = new Heap(buffer, aritiesOf(job.program)).clear();
  const { ports, links } = reportingFaults(job.program, () => load(heap, job.program, job.message));
  const results = await runAll(pool, board, {
    source: job.source,
    arities: heap.arities,
    heap: buffer,
    board: board.buffer,
    links: Int32Array.from(links.flat()),
    slice: job.slice ?? SLICE,
    maxInteractions: job.maxInteractions,
  });
  // Nothing below waits, so no other net can take the heap before it is read.
  spareHeaps.add(new WeakRef(buffer));
  job.signal?.throwIfAborted();
  const fault = results.find((result) => result.fault)?.fault;
  if (fault) throw failure(fault, job.program);
  const seconds = (performance.now() - began) / 1000;
  return read(
    { heap, ports, interactions: board.count(0), seconds },
    results.map((result) => result.interactions),
  );
}

/** Waits for the threads that took part. One that is still queued behind other nets will find the board stopped. */
function runAll(pool: Pool, board: Board, task: Task): Promise<TaskResult[]> {
  return new Promise((resolve, reject) => {
    const results: TaskResult[] = [];
    for (let thread = 0; thread < board.threads; thread++) {
      pool.run(task).then(
        (result) => results.push(result) === board.joined && resolve(results),
        (cause) => reject(crashed(cause)),
      );
    }
  });
}

function crashed(cause: unknown): CodedError {
  const fix = "Lower the number of workers or the limit of memory, then run again.";
  return ainError("worker_crashed", `a thread of the net died: ${cause}`, { cause, fix });
}

type Pool = Piscina<Task, TaskResult>;

const IDLE_MS = 2000;
const pools = new Map<number, Pool>();

async function poolFor(workers: number): Promise<Pool> {
  const { Piscina } = await importInstalled<typeof import("piscina")>(
    "piscina",
    "a net on threads",
    (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
  );
  // Even with one core, a long net must not keep a short one in another branch waiting.
  const maxThreads = Math.max(workers, availableParallelism(), 4);
  const filename = process
    .getBuiltinModule("node:module")
    .createRequire(import.meta.url)
    .resolve("@ain/net/worker");
  const pool =
    pools.get(maxThreads) ??
    new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS, execArgv: [] });
  pools.set(maxThreads, pool);
  return pool;
}

/** Shared memory does not prompt the collector, so a run of nets would otherwise pile up heaps. */
const spareHeaps = new Set<WeakRef<SharedArrayBuffer>>();

function takeHeap(memoryMb: number): SharedArrayBuffer {
  for (const spare of spareHeaps) {
    const buffer = spare.deref();
    const fits = buffer?.byteLength === heapBytes(memoryMb);
    if (fits || !buffer) spareHeaps.delete(spare);
    if (fits) return buffer;
  }
  return reserve(memoryMb, () => new SharedArrayBuffer(heapBytes(memoryMb)));
}
