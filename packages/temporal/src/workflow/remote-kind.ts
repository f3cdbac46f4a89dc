/**
 * A TypeScript kind, seen from the workflow. It runs in an activity until it answers or waits for an effect.
 * The effect is then performed here, as any other, and the kind runs again with the result on its record.
 */
import type { KindContext } from "@ain/runtime";
import { type Asked, endAs, performFor } from "@ain/runtime/engine";
import type { Json } from "@ain/spec/model";
import type { KindRecord, KindRound, KindTask } from "../protocol.js";

export class RemoteKind {
  private onResult: (() => void) | undefined;

  constructor(
    private readonly node: string,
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

  private async perform(asked: Asked, ask: number, isOnRecord: boolean): Promise<void> {
    const result = await performFor(this.context, asked);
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
      node: this.node,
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
