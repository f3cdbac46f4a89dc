/** Runs a kind on its record, until it answers or can only wait for an effect that has no result yet. */
import type { Kind, KindContext, PortAnswer } from "@ain/runtime";
import { AgentError, thrownFailure } from "@ain/runtime/engine";
import { frozen, type Json, jsonEqual, seal } from "@ain/spec/model";
import type { Ask, KindEnd, KindRound, KindTask } from "../protocol.js";
import { OwnWork } from "./own-work.js";

/** How long a kind's own work is waited for while it has an effect open. A socket that it keeps never ends. */
const PATIENCE_MS = 10_000;
const LOOK_AGAIN_MS = 10;

interface Waiter {
  resolve(value: Json): void;
  reject(error: unknown): void;
}

export function runRound(kind: Kind, task: KindTask, signal: AbortSignal): Promise<KindRound> {
  return new Promise((resolve) => void new Round(task, resolve).run(kind, signal));
}

class Round {
  readonly #unclaimed: Map<number, Ask>;
  readonly #unfed: Set<KindTask["results"][number]>;
  readonly #waiters = new Map<number, Waiter>();
  readonly #asks: Ask[] = [];
  readonly #portAnswers = new WeakSet<object>();
  /** Aborts when the round is over, so that work which the kind left running ends too. */
  readonly #over = new AbortController();
  readonly #ownWork = new OwnWork();
  #isFeeding = false;
  #blockedSince: number | undefined;

  constructor(
    private readonly task: KindTask,
    private readonly report: (round: KindRound) => void,
  ) {
    this.#unclaimed = new Map(task.asks.entries());
    this.#unfed = new Set(task.results);
  }

  async run(kind: Kind, signal: AbortSignal): Promise<void> {
    const { msg, args, state } = this.task;
    const context: KindContext = {
      state,
      args: frozen(args),
      signal: this.#over.signal,
      perform: (effect, given) => this.#perform(String(effect), given),
      port: (port, value) => {
        const answer = { port, value };
        this.#portAnswers.add(answer);
        return answer;
      },
    };
    signal.addEventListener("abort", () => this.#end(undefined));
    try {
      const returned = await this.#ownWork.watch(() => kind(frozen(msg), context));
      const { port, value } = this.#portAnswers.has(returned as object)
        ? (returned as PortAnswer)
        : { port: "out", value: returned };
      const end = {
        port: String(port),
        value: seal(value, "the answer"),
        state: seal(context.state ?? null, "ctx.state"),
      };
      this.#end(this.#unclaimed.size > 0 ? this.#strayed("answered") : end);
    } catch (error) {
      this.#end({ failure: thrownFailure(error) });
    }
  }

  #perform(effect: string, given: unknown): Promise<Json> {
    const result = new Promise<Json>((resolve, reject) => {
      if (this.#over.signal.aborted) return;
      try {
        this.#waiters.set(this.#claim({ effect, args: seal(given ?? null, "the arguments") }), {
          resolve,
          reject,
        });
        this.#feedSoon();
      } catch (error) {
        reject(new AgentError(thrownFailure(error)));
      }
    });
    // A kind may leave a result unawaited, and that must not bring the worker down.
    result.catch(() => undefined);
    return result;
  }

  /** The place of this ask on the record, or after it if it is new. */
  #claim(ask: Ask): number {
    for (const [place, { effect, args }] of this.#unclaimed) {
      if (effect === ask.effect && jsonEqual(args, ask.args) && this.#unclaimed.delete(place)) return place;
    }
    // Going on would send a write again, under other arguments, on every round.
    if (this.#unclaimed.size > 0) this.#end(this.#strayed(`asked for \`${ask.effect}\``));
    return this.task.asks.length + this.#asks.push(ask) - 1;
  }

  /** Results go back one a turn, in the order in which they first came. */
  #feedSoon(): void {
    if (this.#isFeeding) return;
    this.#isFeeding = true;
    this.#ownWork.aside(() =>
      setImmediate(() => {
        this.#isFeeding = false;
        if (this.#feed()) this.#feedSoon();
        else if (this.#waiters.size > 0) this.#blocked();
      }),
    );
  }

  #blocked(): void {
    if (this.#over.signal.aborted) return;
    const isBusy = this.#ownWork.isUnderWay;
    this.#blockedSince ??= performance.now();
    if (!isBusy || !this.task.is_patient || this.#asks.length > 0) this.#end(undefined, isBusy);
    else if (performance.now() - this.#blockedSince > PATIENCE_MS) this.#end(undefined);
    else setTimeout(() => this.#feedSoon(), LOOK_AGAIN_MS);
  }

  #feed(): boolean {
    for (const result of this.#unfed) {
      const waiter = this.#waiters.get(result.ask);
      if (!waiter) continue;
      this.#waiters.delete(result.ask);
      this.#unfed.delete(result);
      if ("failure" in result) waiter.reject(new AgentError(result.failure));
      else waiter.resolve(frozen(result.value));
      return true;
    }
    return false;
  }

  #strayed(instead: string): KindEnd {
    const [recorded] = this.#unclaimed.values();
    return {
      failure: {
        code: "replay_diverged",
        message: `run again on its results, the kind ${instead} without first repeating its call of \`${recorded?.effect}\` with the same arguments`,
        fix: "Make what the kind asks for follow from its message, state and results alone. Get times and random values from an effect.",
      },
    };
  }

  #end(end: KindEnd | undefined, is_busy = false): void {
    if (this.#over.signal.aborted) return;
    this.report({ asks: [...this.#asks], ...(end && { end }), ...(is_busy && { is_busy }) });
    this.#ownWork.close();
    this.#over.abort();
  }
}
