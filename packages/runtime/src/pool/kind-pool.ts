/** Spreads one run's `module` kinds over threads. A thread takes the next piece when it has nothing to compute. */
import { AgentError } from "../engine/state/failure.js";
import type { Kind, KindContext } from "../options.js";
import {
  type KindOrder,
  type KindReport,
  type KindSetup,
  type Piece,
  packThrown,
  unpackThrown,
} from "./kind-messages.js";
import { checkCount, crashError, openPool, type Pool, type Thread } from "./threads.js";

/** How long a kind whose answer is no longer wanted may keep its thread from hearing of that. */
const GRACE_MS = 3000;

interface Job {
  readonly id: number;
  readonly piece: Piece;
  readonly context: KindContext;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

interface Seat {
  readonly thread: Thread<KindOrder>;
  readonly jobs: Map<number, Job>;
  isFree: boolean;
}

export class KindPool {
  readonly #waiting = new Set<Job>();
  readonly #seats = new Set<Seat>();
  #lastId = 0;

  private constructor(
    private readonly pool: Pool,
    private readonly workers: number,
    private readonly setup: KindSetup,
  ) {}

  /** The threads are ready before the run begins, so that their start counts against no `timeout`. */
  static async open(workers: number, setup: KindSetup): Promise<KindPool> {
    checkCount("workers", workers);
    const kindPool = new KindPool(await openPool(workers), workers, setup);
    await Promise.all(
      Array.from({ length: workers }, () => new Promise<void>((ready) => kindPool.#newSeat(ready))),
    );
    return kindPool;
  }

  kind(kind: string): Kind {
    return (msg, context) =>
      new Promise((resolve, reject) => {
        const piece = { kind, msg, args: context.args, state: context.state };
        const job: Job = { id: ++this.#lastId, piece, context, resolve, reject };
        context.signal.addEventListener("abort", () => this.#abandon(job));
        this.#waiting.add(job);
        this.#deal();
      });
  }

  /** The run does not wait for kinds whose answers it no longer wants. */
  close(): Promise<void> {
    const isBusy = [...this.#seats].some(({ jobs }) => jobs.size > 0);
    const ending = this.#endThreads();
    return isBusy ? Promise.resolve() : ending;
  }

  async #endThreads(): Promise<void> {
    this.#waiting.clear();
    const threads = [...this.#seats].map(({ thread }) => thread);
    const impatience = setTimeout(() => {
      for (const thread of threads) thread.kill();
    }, GRACE_MS);
    for (const thread of threads) thread.send({ type: "close" });
    await Promise.all(threads.map(({ ended }) => ended));
    clearTimeout(impatience);
    await this.pool.close();
  }

  #deal(): void {
    for (const job of this.#waiting) {
      const seat = this.#freeSeat();
      if (!seat) return;
      this.#waiting.delete(job);
      seat.jobs.set(job.id, job);
      seat.isFree = false;
      seat.thread.send({ type: "piece", id: job.id, ...job.piece });
    }
  }

  #freeSeat(): Seat | undefined {
    const [best] = [...this.#seats].filter(({ isFree }) => isFree).sort((a, b) => a.jobs.size - b.jobs.size);
    return best?.jobs.size === 0 || this.#seats.size >= this.workers ? best : this.#newSeat();
  }

  #newSeat(onReady?: () => void): Seat {
    const thread = this.pool.start<KindOrder, KindReport[]>("kinds", this.setup, (reports) => {
      onReady?.();
      for (const report of reports) this.#hear(seat, report);
      this.#deal();
    });
    const seat: Seat = { thread, jobs: new Map(), isFree: true };
    this.#seats.add(seat);
    void thread.ended.then(({ cause }) => {
      onReady?.();
      this.#seats.delete(seat);
      for (const job of seat.jobs.values()) job.reject(new AgentError(crashError(cause).toJSON()));
      this.#deal();
    });
    return seat;
  }

  #hear(seat: Seat, report: KindReport): void {
    if (report.type !== "perform") seat.isFree = true;
    const job = report.type === "free" ? undefined : seat.jobs.get(report.id);
    if (!job || report.type === "free") return;
    const { id, context } = job;
    if (report.type === "perform") {
      const { call } = report;
      context.perform(report.effect, report.args).then(
        (value) => seat.thread.send({ type: "result", id, call, value }),
        (error) => seat.thread.send({ type: "error", id, call, thrown: packThrown(error) }),
      );
      return;
    }
    seat.jobs.delete(id);
    if (report.type === "answer") {
      context.state = report.state;
      job.resolve(context.port(report.port, report.value));
    } else {
      job.reject(unpackThrown(report.thrown));
    }
  }

  /** A thread that is stuck in work which nobody wants is replaced. */
  #abandon(job: Job): void {
    this.#waiting.delete(job);
    const seat = [...this.#seats].find(({ jobs }) => jobs.has(job.id));
    if (!seat) return;
    seat.thread.send({ type: "abort", id: job.id });
    setTimeout(() => {
      const isStuck =
        seat.jobs.has(job.id) && [...seat.jobs.values()].every(({ context }) => context.signal.aborted);
      if (isStuck) seat.thread.kill();
    }, GRACE_MS).unref();
  }
}
