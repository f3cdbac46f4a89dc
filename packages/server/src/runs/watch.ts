import type { Row } from "../db/table.js";
import type { RunDoc } from "./record.js";

type Listener = (row?: Row<RunDoc>) => void;

/** The store is asked this often for what other processes do. A pooler such as PgBouncer passes on no notifications. */
const POLL_MS = { parts: 20, status: 100 };

/** Wakes those who wait for a run: at once for what this process does, and all together for the next look at the store. */
export class Watch {
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly polls = { parts: new Set<Listener>(), status: new Set<Listener>() };
  private readonly timers: Partial<Record<keyof typeof POLL_MS, NodeJS.Timeout>> = {};

  /** With the row, if it has changed. */
  tell(runId: string, row?: Row<RunDoc>): void {
    for (const listener of [...(this.listeners.get(runId) ?? [])]) listener(row);
  }

  /** Gives the row if this process has changed it. */
  next(runId: string, what: keyof typeof POLL_MS): Promise<Row<RunDoc> | undefined> {
    const own = this.listeners.get(runId) ?? new Set();
    this.listeners.set(runId, own);
    const poll = this.polls[what];
    return new Promise((resolve) => {
      const listener: Listener = (row) => {
        own.delete(listener);
        poll.delete(listener);
        if (own.size === 0) this.listeners.delete(runId);
        resolve(row);
      };
      own.add(listener);
      poll.add(listener);
      this.timers[what] ??= setTimeout(() => {
        this.timers[what] = undefined;
        for (const each of [...poll]) each();
      }, POLL_MS[what]);
    });
  }
}
