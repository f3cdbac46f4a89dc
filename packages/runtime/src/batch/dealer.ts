/** Deals rows to threads as they have room, and finds out which row it was when a thread dies. */
import { existsSync } from "node:fs";
import type { CodedError, RunResult } from "@ain/spec/model";
import { crashError, type Ending, type Pool, type Thread } from "../pool/threads.js";
import type { Row, RowOrder, RowReport, RowSetup } from "./messages.js";
import { unrun } from "./results.js";
import { SharedLimits } from "./shared-limits.js";
import { journalOf } from "./stored-rows.js";
import { affordableRows } from "./total-budget.js";

/** The rows of a dead thread run again in this many groups, each with a thread to itself. */
const GROUPS = 8;
/** How long a thread may take to stop before it is ended. Its journals survive that. */
const GRACE_MS = 5000;
/** What a row needs shows in shared memory, and no message tells of it. */
const BUDGET_POLL_MS = 20;

export interface SentSpec {
  readonly number: number;
  readonly name: unknown;
  readonly text: string;
}

export interface Deal {
  readonly row: Row;
  readonly spec: SentSpec;
}

export interface DealerHost {
  ended(index: number, result: RunResult, ms: number): void;
  /** There may be room for more rows. */
  changed(): void;
  /** No thread can start. */
  failed(error: CodedError): void;
}

interface Seat {
  readonly thread: Thread<RowOrder>;
  readonly specs: Set<number>;
  readonly held: Map<number, Deal>;
  room: number;

  /** It holds rows from a dead thread, and takes no others meanwhile. */
  isQuarantined: boolean;
}

export class Dealer {
  readonly #seats: (Seat | undefined)[];
  readonly #total: SharedLimits | undefined;
  readonly #waiting: Deal[] = [];
  readonly #suspects: Deal[][] = [];
  readonly #poll: NodeJS.Timeout | undefined;
  #grace: NodeJS.Timeout | undefined;
  #isDealRequested = false;
  #hasCrashed = false;
  #hasSeenWholeRow = false;

  constructor(
    private readonly pool: Pool,
    private readonly setup: Omit<RowSetup, "seat">,
    private readonly host: DealerHost,
  ) {
    this.#seats = Array.from({ length: setup.workers });
    this.#total = setup.total && new SharedLimits(setup.total.memory, 0);
    this.#poll = this.#total && setInterval(() => this.#deal(), BUDGET_POLL_MS).unref();
  }

  /** Enough rows wait for every thread's next request. */
  get isFull(): boolean {
    return this.#waiting.length >= this.#seats.reduce((sum, seat) => sum + 2 * (seat?.room ?? 1), 0);
  }

  add(deal: Deal): void {
    this.#waiting.push(deal);
    if (this.#isDealRequested) return;
    this.#isDealRequested = true;
    setImmediate(() => {
      this.#isDealRequested = false;
      this.#deal();
    });
  }

  stop(): void {
    if (this.#grace) return;
    this.#grace = setTimeout(() => {
      for (const seat of this.#seats) seat?.thread.kill();
    }, GRACE_MS);
    for (const seat of this.#seats) seat?.thread.send({ type: "stop" });
    for (const deal of [...this.#waiting.splice(0), ...this.#suspects.splice(0).flat()]) this.#giveUp(deal);
  }

  async close(): Promise<void> {
    this.stop();
    clearInterval(this.#poll);
    for (const seat of this.#seats) seat?.thread.send({ type: "close" });
    await Promise.all(this.#seats.map((seat) => seat?.thread.ended));
    clearTimeout(this.#grace);
    await this.pool.close();
  }

  #deal(): void {
    const held = this.#seats.reduce((sum, seat) => sum + (seat?.held.size ?? 0), 0);
    let allowed = this.#total ? affordableRows(this.#total, this.#hasSeenWholeRow) - held : Infinity;
    const fairShare = Math.ceil(Math.min(this.#waiting.length, allowed) / this.#seats.length);
    for (const [place, known] of this.#seats.entries()) {
      const size = known?.held.size ?? 0;
      const isForSuspects = this.#suspects.length > 0;
      if (size > 0 && (isForSuspects || known?.isQuarantined)) continue;
      const count = Math.max(Math.min((known?.room ?? 1) - size, fairShare, allowed), 0);
      const deals = this.#suspects.shift() ?? this.#waiting.splice(0, count);
      if (deals.length === 0) continue;
      allowed -= deals.length;
      const seat = known ?? this.#fill(place);
      seat.isQuarantined = isForSuspects;
      this.#send(seat, deals);
    }
    this.host.changed();
  }

  #send({ thread, specs, held }: Seat, deals: readonly Deal[]): void {
    for (const deal of deals) {
      const { number, text } = deal.spec;
      held.set(deal.row.index, deal);
      if (!specs.has(number)) thread.send({ type: "spec", number, text });
      specs.add(number);
    }
    thread.send({ type: "rows", rows: deals.map(({ row }) => row), trace: this.#hasCrashed });
  }

  #fill(place: number): Seat {
    const setup: RowSetup = { ...this.setup, seat: place };
    const thread = this.pool.start<RowOrder, RowReport>("rows", setup, (report) => this.#hear(seat, report));
    const seat: Seat = {
      thread,
      specs: new Set(),
      held: new Map(),
      room: 1,

      isQuarantined: false,
    };
    this.#seats[place] = seat;
    void thread.ended.then((ending) => this.#bury(place, seat, ending));
    return seat;
  }

  #hear(seat: Seat, { results, room }: RowReport): void {
    seat.room = room;
    for (const [index, ms, result] of JSON.parse(results) as [number, number, RunResult][]) {
      seat.held.delete(index);
      // A row that was read from its journal shows nothing of what the next will need.
      this.#hasSeenWholeRow ||=
        result.status === "done" &&
        (result.ledger.effects === 0 || !result.journal || this.#total?.peaks().some(Boolean) === true);
      this.host.ended(index, result, ms);
    }
    this.#deal();
  }

  #bury(place: number, seat: Seat, { cause, hadBooted }: Ending): void {
    this.#seats[place] = undefined;
    const { total, providers } = this.setup;
    for (const memory of [total?.memory ?? [], Object.values(providers)].flat())
      new SharedLimits(memory, 0).unlock(place);
    if (!hadBooted && !this.#grace) this.host.failed(crashError(`it could not start: ${cause}`));
    this.#hasCrashed = true;
    const deals = [...seat.held.values()];
    if (this.#grace || (seat.isQuarantined && deals.length === 1)) {
      for (const deal of deals) this.#giveUp(deal, this.#grace ? undefined : crashError(cause));
    } else {
      const size = Math.ceil(deals.length / GROUPS);
      while (deals.length > 0) this.#suspects.push(deals.splice(0, size));
    }
    // Its successor settles what it held, which other threads may be waiting for.
    if (!this.#grace) this.#fill(place);
    this.#deal();
  }

  #giveUp({ row, spec }: Deal, error?: CodedError): void {
    const journal = journalOf(this.setup.options.folder, row.id);
    this.host.ended(row.index, { ...unrun(spec.name, error), ...(existsSync(journal) && { journal }) }, 0);
  }
}
