/** What runs have spent. Only a journal knows the model of each call, so each is read once, in the background. */
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import type { RunInfo } from "@ain/server";
import type { Operator } from "@ain/server/operator";
import { isRecord, toNanos, toUsd } from "@ain/spec/model";
import {
  type Dimension,
  dimensions,
  MODE_TAG,
  type Mode,
  type Spending,
  type SpendRow,
} from "../protocol.js";

/** A request waits this long for the reading to end, and then gets the totals so far. */
const PATIENCE_MS = 400;
const DAY_MS = 86_400_000;

interface Amount {
  nanos: number;
  tokens: number;
  calls: number;
  unpriced: number;
}

interface Charged extends Amount {
  readonly day: string;
  readonly model: string;
  readonly mode: Mode;
}

interface ReadRun extends Pick<RunInfo, "flow" | "updated_at"> {
  readonly tags: readonly string[];
  readonly isAtRest: boolean;
  /** Absent if its journal could not be read. */
  readonly charges: readonly Charged[] | undefined;
}

const nothing = (): Amount => ({ nanos: 0, tokens: 0, calls: 0, unpriced: 0 });
const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

function add(total: Amount, { nanos, tokens, calls, unpriced }: Amount): void {
  total.nanos += nanos;
  total.tokens += tokens;
  total.calls += calls;
  total.unpriced += unpriced;
}

export class SpendReader {
  private readonly read = new Map<string, ReadRun>();
  private reading: Promise<void> | undefined;
  private isClosed = false;

  constructor(private readonly operator: Operator) {}

  /** Over the last `days` UTC days, today included. */
  async spending(mode: Mode, days: number): Promise<Spending> {
    // A reading is kept until a request has been told how it ended.
    this.reading ??= this.readAll();
    let isPartial = false;
    try {
      isPartial = await Promise.race([this.reading.then(() => false), delay(PATIENCE_MS, true)]);
    } finally {
      if (!isPartial) this.reading = undefined;
    }
    const unreadable = [...this.read.values()].filter(({ charges }) => !charges).length;
    const by = this.totals(mode, dayOf(Date.now() - (days - 1) * DAY_MS));
    return { by, runs: this.read.size, unreadable, isPartial };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.reading?.catch(() => undefined);
  }

  private totals(mode: Mode, firstDay: string): Spending["by"] {
    const totals = Object.fromEntries(dimensions.map((name) => [name, new Map()])) as Record<
      Dimension,
      Map<string, Amount>
    >;
    for (const { flow, tags, charges = [] } of this.read.values()) {
      for (const charge of charges) {
        if (charge.mode !== mode || charge.day < firstDay) continue;
        const names = { day: [charge.day], flow: [flow], model: [charge.model], tag: tags };
        for (const dimension of dimensions) {
          for (const name of names[dimension]) {
            const total = totals[dimension].get(name) ?? nothing();
            totals[dimension].set(name, total);
            add(total, charge);
          }
        }
      }
    }
    const rowsOf = (dimension: Dimension): SpendRow[] =>
      Array.from(totals[dimension], ([name, { nanos, ...rest }]) => ({
        name,
        usd: toUsd(nanos),
        ...rest,
      })).sort((a, b) => (dimension === "day" ? b.name.localeCompare(a.name) : b.usd - a.usd));
    return { day: rowsOf("day"), flow: rowsOf("flow"), model: rowsOf("model"), tag: rowsOf("tag") };
  }

  private async readAll(): Promise<void> {
    const deleted = new Set(this.read.keys());
    let cursor: string | undefined;
    do {
      const page = await this.operator.runs({ limit: 500, cursor });
      for (const run of page.runs) {
        if (this.isClosed) return;
        deleted.delete(run.id);
        const known = this.read.get(run.id);
        if (!known?.isAtRest || known.updated_at !== run.updated_at)
          this.read.set(run.id, await this.readRun(run));
      }
      cursor = page.cursor;
      // The embedded store answers without leaving this turn of the event loop.
      await nextTurn();
    } while (cursor !== undefined);
    for (const id of deleted) this.read.delete(id);
  }

  private async readRun(run: RunInfo): Promise<ReadRun> {
    const { flow, updated_at, status } = run;
    const tags = Object.entries(run.tags).flatMap(([tag, value]) =>
      tag === MODE_TAG ? [] : `${tag}=${value}`,
    );
    const charges = await this.chargesOf(run).catch(() => undefined);
    return { flow, updated_at, tags, isAtRest: status !== "running", charges };
  }

  private async chargesOf({ id, started_at }: RunInfo): Promise<Charged[]> {
    const charges = new Map<string, Charged>();
    const models = new Map<string, string>();
    let isMockRun = false;
    for await (const batch of this.operator.events(id)) {
      for (const event of batch) {
        if (event.type === "start") isMockRun = event.mock === true;
        if (event.type === "effect") {
          const { request, effect, via = effect } = event;
          const isModel = (via === "llm" || via === "embed") && isRecord(request);
          models.set(event.id, isModel ? String(request.model) : effect);
        }
        if (event.type !== "result" && event.type !== "error" && event.type !== "cancel") continue;
        const { usage, usd = 0, unpriced } = event;
        if (!usage && usd === 0) continue;
        const isMocked = event.type === "cancel" ? isMockRun : event.source === "mock";
        const mode: Mode = isMocked ? "mocked" : "real";
        // A mock run's clock jumps over its waits.
        const day = isMockRun ? started_at.slice(0, 10) : dayOf(event.at);
        const model = models.get(event.id) ?? event.agent;
        const key = `${mode} ${day} ${model}`;
        const charge = charges.get(key) ?? { mode, day, model, ...nothing() };
        charges.set(key, charge);
        const tokens = (usage?.input_tokens ?? 0) + (usage?.output_tokens ?? 0);
        add(charge, { nanos: toNanos(usd), tokens, calls: 1, unpriced: unpriced ? 1 : 0 });
      }
    }
    return [...charges.values()];
  }
}
