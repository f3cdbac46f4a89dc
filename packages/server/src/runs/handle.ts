import { ainError, type CodedError, hasCode, type RunResult } from "@ain/spec/model";
import type { Row } from "../db/table.js";
import { type Part, PartsReader } from "./parts.js";
import { infoOf, isAtWork, type RunDoc, type RunInfo } from "./record.js";
import type { Services } from "./services.js";

export interface RunHandle<Result = RunResult> {
  readonly id: string;
  /** Settles when the run is done, has failed, waits or is cancelled, in whatever process it runs. */
  result(): Promise<Result>;
  /** Its parts from the start, ending in `finish` when `result` would settle. Leaving early does not cancel the run. */
  stream(options?: { readonly signal?: AbortSignal }): AsyncIterable<Part>;
  info(): Promise<RunInfo>;
}

/** A stream that has nothing new looks at its run's status once in this many tries. */
const TRIES_PER_LOOK = 5;

export function noSuchRun(id: string): CodedError {
  return ainError("run_not_found", `there is no run ${JSON.stringify(id)}`);
}

/** A run outlasts an outage of its store, and so does a wait for it that has begun. */
function unlessAway(services: Services): (error: unknown) => undefined {
  return (error) => {
    services.assertOpen();
    if (!hasCode(error, "store_unavailable")) throw error;
  };
}

export class Handle implements RunHandle {
  readonly #services: () => Promise<Services>;
  readonly #from: number;

  /** `from` is the place after which its stream begins. */
  constructor(
    readonly id: string,
    services: () => Promise<Services>,
    from = 0,
  ) {
    this.#services = services;
    this.#from = from;
  }

  async info(): Promise<RunInfo> {
    return infoOf(await this.#row(await this.#services()));
  }

  async result(): Promise<RunResult> {
    const services = await this.#services();
    // Listening first, so that no change is missed during a read.
    for (let next = services.watch.next(this.id, "status"), row = await this.#row(services); ; ) {
      if (!isAtWork(row.doc)) return row.doc.result as RunResult;
      const told = await next;
      next = services.watch.next(this.id, "status");
      row = told ?? (await this.#row(services).catch(unlessAway(services))) ?? row;
    }
  }

  async *stream({ signal }: { readonly signal?: AbortSignal } = {}): AsyncIterable<Part> {
    const services = await this.#services();
    const { id: run_id } = this;
    const leave = services.admitListener(run_id);
    try {
      let place = this.#from;
      const reader = new PartsReader();
      let row: Row<RunDoc> | undefined = await this.#row(services);
      for (let idle = 0; !signal?.aborted; ) {
        const next = services.watch.next(run_id, "parts");
        // All its parts are stored before a run comes to rest, so they are read after its status.
        const entries = await services.parts.after(run_id, place).catch(unlessAway(services));
        for (const entry of entries ?? []) {
          place = entry.place;
          for (const part of reader.read(entry)) yield { ...part, run_id };
        }
        if (entries && row && !isAtWork(row.doc))
          return yield { type: "finish", run_id, result: row.doc.result as RunResult };
        idle = entries?.length ? 0 : idle + 1;
        row =
          (await next) ??
          (idle % TRIES_PER_LOOK === 1 || services.isClosed
            ? await this.#row(services).catch(unlessAway(services))
            : undefined);
      }
    } finally {
      leave();
    }
  }

  async #row(services: Services): Promise<Row<RunDoc>> {
    services.assertOpen();
    const row = await services.runs.get(this.id);
    if (!row) throw noSuchRun(this.id);
    return row;
  }
}
