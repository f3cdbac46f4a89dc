/**
 * A turn begins from its thread's history, and sends it to a model. Its journal only refers to that history, or else a
 * thread would take space by the square of its length.
 */
import { randomUUID } from "node:crypto";
import type { RunLog, Store } from "@ain/journal";
import type { Carried } from "@ain/runtime/host";
import { type HistoryPlace, isList, type Json, type RunEvent, type StartEvent } from "@ain/spec/model";
import type { Threads } from "./threads.js";

type List = readonly Json[];
type Span = readonly [list: string, from: number, length: number];
type Batches = AsyncIterable<readonly RunEvent[]>;

/** Fewer items are stored as they are. */
const LEAST_SPAN = 8;
/** Instructions, or a result that was cut short, may stand before a span. */
const MOST_MISSES = 4;

/** The lists that a turn began from, and the way to and from values that refer to them. */
class Base {
  readonly lists: ReadonlyMap<string, List>;

  constructor(
    { memories, state }: Carried,
    /** The key of a reference. It is random, so that no input can pass for one. */
    private readonly mark: string,
  ) {
    const named = [
      ...Object.entries(memories),
      ...Object.entries(state).map(([name, value]) => [`state:${name}`, value] as const),
    ] as [string, Json][];
    this.lists = new Map(
      named.flatMap(([name, list]) => (isList(list) && list.length >= LEAST_SPAN ? [[name, [...list]]] : [])),
    );
  }

  shortened<T>(value: T): T {
    return withLists(value as Json, (list) => this.withReferences(list)) as T;
  }

  whole<T>(value: T): T {
    return withLists(value as Json, (list) => this.withSpans(list)) as T;
  }

  private withReferences(given: List): List {
    if (given.length < LEAST_SPAN) return given;
    const [list, short] = [[...given], [] as Json[]];
    let place = 0;
    for (let misses = 0; place < list.length && misses < MOST_MISSES; ) {
      const span = this.spanAt(list, place);
      // It has the form of a message, for viewers that read the journal as it is stored.
      if (span) short.push({ role: "system", content: `(${span[2]} from the thread)`, [this.mark]: span });
      else short.push(list[place] as Json);
      misses = span ? 0 : misses + 1;
      place += span?.[2] ?? 1;
    }
    return short.length === place ? given : short.concat(list.slice(place));
  }

  private spanAt(list: List, place: number): Span | undefined {
    for (const [name, items] of this.lists) {
      const from = items.indexOf(list[place] as Json);
      if (from < 0) continue;
      let length = 1;
      while (from + length < items.length && items[from + length] === list[place + length]) length++;
      if (length >= LEAST_SPAN) return [name, from, length];
    }
    return undefined;
  }

  private withSpans(list: List): List {
    const spanIn = (item: Json): Span | undefined => Object(item)[this.mark];
    if (!list.some(spanIn)) return list;
    return list.flatMap((item) => {
      const span = spanIn(item);
      return span ? (this.lists.get(span[0]) ?? []).slice(span[1], span[1] + span[2]) : [item];
    });
  }
}

/** Changes each list in a value, and copies only what leads to a change. */
function withLists(value: Json, change: (list: List) => List): Json {
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) {
    const list = change(value);
    const items = [...list].map((item) => withLists(item, change));
    return items.every((item, place) => item === list[place]) ? list : items;
  }
  let record = value;
  for (const [key, field] of Object.entries(value)) {
    const changed = withLists(field, change);
    if (changed !== field) record = { ...record, [key]: changed };
  }
  return record;
}

/** `log`, with some of its methods replaced. */
export function logWith(log: RunLog, methods: Partial<RunLog>): RunLog {
  return {
    path: log.path,
    events: () => log.events(),
    latest: log.latest?.bind(log),
    snapshot: (state) => log.snapshot?.(state),
    append: (event) => log.append(event),
    write: () => log.write?.(),
    sync: () => log.sync(),
    onCancelRequest: (listener) => log.onCancelRequest?.(listener),
    close: () => log.close(),
    ...methods,
  };
}

/** A store whose journals read as if each held all the history that it began from. */
export class TurnJournals implements Store {
  constructor(
    private readonly store: Store,
    private readonly threads: Threads,
  ) {}

  list: Store["list"] = (options) => this.store.list(options);
  delete: Store["delete"] = (runId) => this.store.delete(runId);
  requestCancel = async (runId: string): Promise<void> => this.store.requestCancel?.(runId);

  /** `from` is where in its thread's history the run begins. */
  async create(runId: string, from?: Omit<HistoryPlace, "mark">): Promise<RunLog> {
    const log = await this.store.create(runId);
    if (!from) return log;
    let base: Base | undefined;
    const shortStart = (start: StartEvent): StartEvent => {
      const mark = `span-${randomUUID().slice(-12)}`;
      const began = start.carried && new Base(start.carried, mark);
      if (!start.carried || !began?.lists.size) return start;
      base = began;
      return { ...start, carried: { ...base.shortened(start.carried), history: { ...from, mark } } };
    };
    return logWith(log, {
      append: (event) =>
        log.append(event.type === "start" ? shortStart(event) : (base?.shortened(event) ?? event)),
      snapshot: (state) => log.snapshot?.(base?.shortened(state) ?? state),
    });
  }

  async open(runId: string): Promise<RunLog> {
    const log = await this.store.open(runId);
    const reader = new Reader(this.threads);
    const latest = log.latest?.bind(log);
    return logWith(log, {
      events: () => reader.events(log.events()),
      latest:
        latest &&
        (async () => {
          const { start, snapshot, events } = await latest();
          return {
            start: await reader.start(start),
            snapshot: reader.base?.whole(snapshot) ?? snapshot,
            events: reader.events(events),
          };
        }),
      append: (event) => log.append(reader.base?.shortened(event) ?? event),
      snapshot: (state) => log.snapshot?.(reader.base?.shortened(state) ?? state),
    });
  }

  read: Store["read"] = (runId, { after = 0, ...options } = {}) =>
    new Reader(this.threads).events(this.store.read(runId, options), after);
}

class Reader {
  base: Base | undefined;

  constructor(private readonly threads: Threads) {}

  async start(start: StartEvent): Promise<StartEvent> {
    if (!start.carried?.history) return start;
    const { history, ...carried } = start.carried;
    this.base = new Base(await this.threads.carriedAt(history), history.mark);
    return { ...start, carried: this.base.whole(carried) };
  }

  async *events(batches: Batches, skipped = 0): Batches {
    for await (const [first, ...rest] of batches) {
      if (!first) continue;
      const opening = first.type === "start" ? await this.start(first) : (this.base?.whole(first) ?? first);
      const events = [opening, ...rest.map((event) => this.base?.whole(event) ?? event)];
      if (skipped < events.length) yield events.slice(skipped);
      skipped = Math.max(0, skipped - events.length);
    }
  }
}
