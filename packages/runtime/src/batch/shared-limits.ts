/** Limits that threads hold together, in shared memory. An amount is held first, and settled later. */

export interface LimitsMemory {
  readonly limits: readonly number[];
  readonly workers: number;
  readonly buffer: SharedArrayBuffer;
}

export type Amounts = readonly number[];

/** The amounts to hold, given what settled spending leaves. Undefined if those can never fit. */
export type Claim = (left: Amounts) => Amounts | undefined;

interface Waiter {
  readonly claim: Claim;
  readonly signal: AbortSignal;
  resolve(held: Amounts | undefined): void;
}

const [LOCK, VERSION, REFUSED] = [0, 1, 2];
const CONTROL_BYTES = 16;

export class SharedLimits {
  readonly #control: Int32Array;
  readonly #spent: Float64Array;
  readonly #peaks: Float64Array;
  /** By thread, so that what a dead thread held can be found. */
  readonly #held: Float64Array[];
  readonly #waiters = new Set<Waiter>();
  #isWatching = false;

  static allocate(limits: readonly number[], workers: number): LimitsMemory {
    return {
      limits,
      workers,
      buffer: new SharedArrayBuffer(CONTROL_BYTES + 8 * limits.length * (2 + workers)),
    };
  }

  constructor(
    readonly memory: LimitsMemory,
    private readonly thread: number,
  ) {
    const { buffer, limits, workers } = memory;
    const part = (n: number): Float64Array =>
      new Float64Array(buffer, CONTROL_BYTES + 8 * limits.length * n, limits.length);
    this.#control = new Int32Array(buffer, 0, 4);
    [this.#spent, this.#peaks] = [part(0), part(1)];
    this.#held = Array.from({ length: workers }, (_, each) => part(2 + each));
  }

  /** What settled spending leaves. It only ever falls, so it needs no lock. */
  left(): number[] {
    return this.memory.limits.map((limit, line) => limit - at(this.#spent, line));
  }

  /** The most that one row has needed. */
  peaks(): number[] {
    return [...this.#peaks];
  }

  notePeak(needed: Amounts): void {
    // Two threads may race here and keep the lesser, which only a guess depends on.
    for (const [line, amount] of needed.entries())
      this.#peaks[line] = Math.max(at(this.#peaks, line), amount);
  }

  /** The first limit that turned a call away for good. */
  get refusedLine(): number | undefined {
    const marked = Atomics.load(this.#control, REFUSED);
    return marked === 0 ? undefined : marked - 1;
  }

  noteRefusal(line: number): void {
    Atomics.compareExchange(this.#control, REFUSED, 0, line + 1);
  }

  /** Waits until the claim fits beside all that is held. Undefined if it never will, or the signal aborts. */
  hold(claim: Claim, signal: AbortSignal): Promise<Amounts | undefined> {
    return new Promise((resolve) => {
      this.#waiters.add({ claim, signal, resolve });
      this.#advance();
    });
  }

  /** Holds it only if it fits just now. */
  tryHold(claim: Claim): Amounts | "later" | undefined {
    return this.#locked(() => {
      const left = this.left();
      const amounts = claim(left);
      const heldOf = (line: number): number => this.#held.reduce((sum, held) => sum + at(held, line), 0);
      if (amounts?.some((amount, line) => amount > 0 && amount + heldOf(line) > at(left, line)))
        return "later";
      if (amounts) add(this.#heldBy(this.thread), amounts, 1);
      return amounts;
    });
  }

  settle(held: Amounts, used: Amounts): void {
    this.#locked(() => {
      add(this.#spent, used, 1);
      add(this.#heldBy(this.thread), held, -1);
    });
    this.#announce();
  }

  /** Frees the lock if a dead thread has it. Only this is the main thread's job, which must never wait for it. */
  unlock(thread: number): void {
    Atomics.compareExchange(this.#control, LOCK, thread + 1, 0);
  }

  /** Settles what this thread's dead predecessor held: at its reservation, or as nothing. */
  inherit(as: "spent" | "free"): void {
    const held = [...this.#heldBy(this.thread)];
    this.settle(held, as === "spent" ? held : []);
  }

  /** Turns away all who wait in this thread. */
  dismiss(): void {
    for (const { resolve } of this.#waiters) resolve(undefined);
    this.#waiters.clear();
  }

  #advance(): void {
    const version = Atomics.load(this.#control, VERSION);
    for (const waiter of this.#waiters) {
      const held = waiter.signal.aborted ? undefined : this.tryHold(waiter.claim);
      if (held === "later") return void this.#watch(version);
      this.#waiters.delete(waiter);
      waiter.resolve(held);
    }
  }

  async #watch(version: number): Promise<void> {
    if (this.#isWatching) return;
    this.#isWatching = true;
    await Atomics.waitAsync(this.#control, VERSION, version).value;
    this.#isWatching = false;
    this.#advance();
  }

  #announce(): void {
    Atomics.add(this.#control, VERSION, 1);
    Atomics.notify(this.#control, VERSION);
  }

  #heldBy(thread: number): Float64Array {
    return this.#held[thread] as Float64Array;
  }

  /** The lock names its owner, so that it can be taken from a dead one. It is held for a few additions. */
  #locked<T>(action: () => T): T {
    for (;;) {
      const owner = Atomics.compareExchange(this.#control, LOCK, 0, this.thread + 1);
      if (owner === 0) break;
      Atomics.wait(this.#control, LOCK, owner, 0.05);
    }
    try {
      return action();
    } finally {
      Atomics.store(this.#control, LOCK, 0);
    }
  }
}

export function at(amounts: ArrayLike<number>, line: number): number {
  return amounts[line] ?? 0;
}

export function add(target: Float64Array | number[], amounts: Amounts, sign: 1 | -1): void {
  for (const [line, amount] of amounts.entries()) target[line] = at(target, line) + sign * amount;
}
