import { LATER, WaitingLine } from "./waiting-line.js";

export interface SlotsMemory {
  readonly limit: number;
  /** The calls in flight by thread, so that those of a dead one can be freed. */
  readonly counts: Int32Array;
}

export function allocateSlots(limit: number, threads: number): SlotsMemory {
  return { limit, counts: new Int32Array(new SharedArrayBuffer(4 * threads)) };
}

/** One limit on the calls that all threads have in flight to a provider. */
export class ProviderSlots {
  readonly #line = new WaitingLine();

  constructor(
    private readonly memory: SlotsMemory,
    private readonly thread: number,
  ) {
    Atomics.store(memory.counts, thread, 0);
  }

  /** Undefined if the signal aborts first. */
  take(signal: AbortSignal): Promise<true | undefined> {
    const { counts, limit } = this.memory;
    return this.#line.wait(() => {
      Atomics.add(counts, this.thread, 1);
      if (counts.reduce((sum, _, thread) => sum + Atomics.load(counts, thread), 0) <= limit) return true;
      Atomics.sub(counts, this.thread, 1);
      return LATER;
    }, signal);
  }

  free(): void {
    Atomics.sub(this.memory.counts, this.thread, 1);
    this.#line.advance();
  }
}
