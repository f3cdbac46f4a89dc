/**
 * A TypeScript kind, seen from the workflow. It runs in an activity until it answers or waits for an effect.
 * The effect is then performed here, as any other, and the kind runs again with the result on its record.
 */
import type { KindContext } from "@ain/runtime";
import { type Activation, endAs, mustRepeat, performFor, type Run } from "@ain/runtime/engine";
import type { Json } from "@ain/spec/model";
import type { KindRecord, KindRound, KindTask, RecordedAsk } from "../protocol.js";

/** A retry or a migration may have given up some of the kind's effects, or reopened them. Its record follows. */
export function currentRecord(
  run: Run,
  { effects = [], retried }: Activation,
  record?: KindRecord,
): KindRecord {
  const places = new Map<number, number>();
  const asks: RecordedAsk[] = [];
  for (const [place, ask] of record?.asks.entries() ?? []) {
    const effect = ask.index === undefined ? undefined : effects[ask.index];
    if (ask.index !== undefined && (!effect || effect.phase === "cancelled")) continue;
    if (!effect || effect.phase === "delivered") places.set(place, asks.length);
    asks.push({ ...ask, is_optional: effect ? !mustRepeat(run, effect) : retried });
  }
  const results = (record?.results ?? []).flatMap((result) => {
    const ask = places.get(result.ask);
    return ask === undefined ? [] : { ...result, ask };
  });
  return { asks, results };
}

export class RemoteKind {
  private onResult: (() => void) | undefined;

  constructor(
    private readonly activation: Activation,
    private readonly record: KindRecord,
    private readonly context: KindContext,
    private readonly send: (task: KindTask, signal: AbortSignal) => Promise<KindRound>,
  ) {}

  async answer(msg: Json): Promise<unknown> {
    const { context } = this;
    const { asks, results } = this.record;
    // After a resume the driver expects to be asked for all of the record again.
    const settled = new Set(results.map(({ ask }) => ask));
    for (const [place, ask] of asks.entries()) void this.perform(ask, place, settled.has(place));

    for (let isPatient = false; ; ) {
      const given = results.length;
      const { asks: more, end, is_busy } = await this.round(msg, isPatient);
      for (const ask of more) void this.perform(ask, asks.push(ask) - 1, false);
      if (end) return endAs(end, context);
      isPatient = is_busy === true && results.length === given;
      if (!isPatient && results.length === given) await this.nextResult();
    }
  }

  private async perform(asked: RecordedAsk, ask: number, isOnRecord: boolean): Promise<void> {
    const index = this.activation.effects?.length ?? 0;
    const performing = performFor(this.context, asked);
    if (this.activation.effects?.[index]) asked.index = index;
    const result = await performing;
    if (isOnRecord || this.context.signal.aborted) return;
    this.record.results.push({ ask, ...result });
    this.onResult?.();
  }

  private nextResult(): Promise<void> {
    return new Promise((resolve) => {
      this.onResult = resolve;
    });
  }

  /** A patient round waits for the kind's own timers and I/O. It is given up if a result comes first. */
  private async round(msg: Json, is_patient: boolean): Promise<KindRound> {
    const { args, state, signal } = this.context;
    const { asks, results } = this.record;
    const task = {
      node: this.activation.node.key,
      input: { msg, args, state },
      asks: [...asks],
      results: [...results],
      is_patient,
    };
    const round = new AbortController();
    const giveUp = (): void => round.abort();
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    this.onResult = is_patient ? giveUp : undefined;
    try {
      return await this.send(task, round.signal);
    } catch (error) {
      if (signal.aborted || !round.signal.aborted) throw error;
      return { asks: [] };
    } finally {
      signal.removeEventListener("abort", giveUp);
    }
  }
}
