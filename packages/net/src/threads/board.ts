/**
 * The memory through which the threads of one reduction agree on who works and when all is done. A thread's
 * pairs are private, so firing one takes no atomics. An idle thread steals by asking: between two slices a busy
 * thread sees the request, and puts half of its pairs in the thief's mailbox.
 */

/** In words. The counters that are written often stay off the cache line of those that are read often. */
const LINE = 16;
const [STOPPED, THIEVES, JOINED, BUSY_THREADS, INTERACTIONS, MAILBOXES] = [0, 1, 2, LINE, 2 * LINE, 3 * LINE];
/** A mailbox is a state, then pairs. A positive state is the number of words delivered. */
const MAILBOX = 2048;
const [EMPTY, ASKING, CLOSED] = [0, -1, -2];

export class Board {
  private readonly words: Int32Array;
  private readonly counter: BigInt64Array;

  /** A board on which thread 0 is busy. The others are not waited for: each counts once it has asked for work. */
  static create(threads: number): Board {
    const board = new Board(new SharedArrayBuffer(4 * (MAILBOXES + threads * MAILBOX)));
    board.words[BUSY_THREADS] = 1;
    return board;
  }

  constructor(readonly buffer: SharedArrayBuffer) {
    this.words = new Int32Array(buffer);
    this.counter = new BigInt64Array(buffer, 4 * INTERACTIONS, 1);
  }

  get threads(): number {
    return (this.words.length - MAILBOXES) / MAILBOX;
  }

  get stopped(): boolean {
    return Atomics.load(this.words, STOPPED) === 1;
  }

  get joined(): number {
    return Atomics.load(this.words, JOINED);
  }

  /** Threads are numbered as they arrive, so thread 0, which starts the net, is never the one left in a queue. */
  join(): number {
    return Atomics.add(this.words, JOINED, 1);
  }

  /** Adds to the interactions of all threads, and gives the total. */
  count(interactions: number): number {
    return Number(Atomics.add(this.counter, 0, BigInt(interactions))) + interactions;
  }

  /** Ends the reduction, and wakes all who sleep. */
  stop(): void {
    Atomics.store(this.words, STOPPED, 1);
    Atomics.notify(this.words, STOPPED);
    for (let thread = 0; thread < this.threads; thread++) this.post(mailboxOf(thread), CLOSED);
  }

  /** The last thread to run out of pairs ends the reduction. */
  becomeIdle(): void {
    if (Atomics.sub(this.words, BUSY_THREADS, 1) === 1) this.stop();
  }

  rest(milliseconds: number): void {
    Atomics.wait(this.words, STOPPED, 0, milliseconds);
  }

  /** Sleeps until another thread gives pairs, or the reduction ends. */
  steal(thread: number): Int32Array | undefined {
    const mailbox = mailboxOf(thread);
    Atomics.store(this.words, mailbox, ASKING);
    Atomics.add(this.words, THIEVES, 1);
    for (;;) {
      const state = Atomics.load(this.words, mailbox);
      if (this.stopped) return undefined;
      if (state > 0) return this.words.subarray(mailbox + 2, mailbox + 2 + state);
      Atomics.wait(this.words, mailbox, state);
    }
  }

  /** If a thread is asking, has `give` fill its mailbox, with one pair at least. */
  serveThief(give: (into: Int32Array) => number): void {
    if (Atomics.load(this.words, THIEVES) <= 0) return;
    for (let thread = 0; thread < this.threads; thread++) {
      const mailbox = mailboxOf(thread);
      if (Atomics.compareExchange(this.words, mailbox, ASKING, EMPTY) !== ASKING) continue;
      Atomics.sub(this.words, THIEVES, 1);
      // The thief is busy from now, before it wakes, or this thread could go idle and take the net for finished.
      Atomics.add(this.words, BUSY_THREADS, 1);
      this.post(mailbox, give(this.words.subarray(mailbox + 2, mailbox + MAILBOX)));
      return;
    }
  }

  private post(mailbox: number, state: number): void {
    Atomics.store(this.words, mailbox, state);
    Atomics.notify(this.words, mailbox);
  }
}

const mailboxOf = (thread: number): number => MAILBOXES + thread * MAILBOX;
