/** Stands between a row's intents and its calls, and holds the limits that all rows share. */
import {
  defaults,
  type EffectFailure,
  type ModelReply,
  type ModelRequest,
  type Outcome,
  thrownMessage,
} from "@ain/spec/model";
import type { ReservedCall } from "../driver/call.js";
import type { CallGate, Simulated } from "../driver/world.js";
import {
  affordableOutput,
  type Cost,
  costOf,
  holdIn,
  limitsUsd,
  modelReservation,
  settleIn,
  shortfallIn,
  spendingOf,
} from "../engine/budget/booking.js";
import { type Account, type Shortfall, tallyOf } from "../engine/state/account.js";
import { type Effect, LEAST_OUTPUT_TOKENS } from "../engine/state/effect.js";
import type { ProviderSlots } from "./provider-slots.js";
import type { Total } from "./total.js";
import { type Attempt, book, emptyAccount, type Hold, limitsIn, TOTAL_BUDGET } from "./total-state.js";
import { LATER } from "./waiting-line.js";

/** A default output limit is lowered to one of this many shares of what is left, so that rows run side by side. */
const SHARES = 32;
const FREE: Cost = { nanos: 0 };

export interface SharedLimits {
  readonly total: Total | undefined;
  readonly providers?: ReadonlyMap<string, ProviderSlots>;
}

type Send = (call: ReservedCall) => Promise<Outcome>;

export class RowGate implements CallGate {
  /** The calls that wait here, by id. */
  readonly #waiting = new Map<string, ReservedCall>();
  /** The calls whose answer was cut off at a share, and that get all that is left next time. */
  readonly #wantingAll = new Set<string>();
  #spent: Account | undefined;

  /** `row` is the name of its journal, if it has one. */
  constructor(
    private readonly shared: SharedLimits,
    private readonly row?: string,
  ) {}

  get hasUsdBudget(): boolean {
    const { total } = this.shared;
    return total !== undefined && limitsUsd(total.state.account, "llm");
  }

  withhold(): string[] {
    const ids = [...this.#waiting.keys()];
    this.#waiting.clear();
    return ids;
  }

  takeOver(inFlight: readonly Effect[]): string[] {
    const { total } = this.shared;
    total?.bookLost(({ row }) => row === this.row);
    return inFlight.filter((effect) => total?.state.isWaiting(this.#attemptOf(effect))).map(({ id }) => id);
  }

  /** For a gate that has its total to itself. */
  async close(): Promise<void> {
    await this.shared.total?.log.close();
  }

  /** A mock's usage is known at once, so it is held and settled in one go. */
  simulate(call: ReservedCall, mock: (call: ReservedCall) => Simulated): Simulated {
    const { total } = this.shared;
    if (!total) return mock(call);
    const fitted = this.#fit(total, call, 1);
    const simulated = mock(fitted);
    const cost = costOfOutcome(fitted, simulated.outcome);
    const hold = { ...this.#holdOf(total, fitted), reservation: cost, settled: true as const };
    if (wasCut(call, fitted, simulated.outcome) || total.tryHold(hold) === undefined)
      return { ...simulated, outcome: { error: this.#refusal(total, fitted) }, latency_ms: 0 };
    book(this.#spentIn(total), call.effect, cost, 1);
    return simulated;
  }

  async perform(call: ReservedCall, signal: AbortSignal, send: Send): Promise<Outcome> {
    const { total } = this.shared;
    this.#waiting.set(call.id, call);
    const leave = (): boolean => this.#waiting.get(call.id) === call && this.#waiting.delete(call.id);
    const sendInTurn: Send = (fitted) =>
      this.#inTurn(fitted, signal, async () => (leave() ? send(fitted) : notSent));
    try {
      return await (total ? this.#underTotal(total, call, signal, sendInTurn) : sendInTurn(call));
    } catch (error) {
      const message = `the batch's total cannot be kept: ${thrownMessage(error)}`;
      return { error: { code: "storage_failed", message, delivery: "none" } };
    } finally {
      leave();
    }
  }

  async #underTotal(total: Total, call: ReservedCall, signal: AbortSignal, send: Send): Promise<Outcome> {
    if (call.reservation?.rates === null && this.hasUsdBudget) return unpriced(call);
    const shares = this.#wantingAll.delete(call.id) ? 1 : SHARES;
    let [fitted, hasTried] = [call, false];
    const holding = total.line.wait(() => {
      fitted = this.#fit(total, call, shares);
      const key = this.#tryHold(total, fitted);
      hasTried = key !== LATER;
      return key;
    }, signal);
    if (!hasTried) total.log.append({ type: "wait", ...this.#attemptOf(call) });
    const key = await holding;
    if (key === undefined) return signal.aborted ? notSent : { error: this.#refusal(total, fitted) };

    holdIn(this.#spentIn(total), call.effect, fitted.reservation ?? FREE);
    tallyOf(this.#spentIn(total), call.effect).calls++;
    // A power cut must lose neither what may be spent, nor that a call which waited has gone ahead.
    await total.log.sync();
    const outcome = await send(fitted);
    const cost = costOfOutcome(fitted, outcome);
    const isCut = wasCut(call, fitted, outcome);
    this.#settle(total, key, fitted, cost, isCut || "error" in outcome);
    if (!isCut) return outcome;
    const paid = { delivery: "answered" as const, usage: cost.usage };
    if (shares === 1) return { error: { ...this.#refusal(total, call), ...paid } };
    this.#wantingAll.add(call.id);
    // A failure that asks for a larger reservation is tried again at once, and uses up no retry.
    const message = "the answer was cut off at its share of the batch's total";
    return { error: { code: "budget_exceeded", message, needs_input_tokens: 1, ...paid } };
  }

  /** Undefined if it does not fit, and there is nothing in flight to wait for. */
  #tryHold(total: Total, call: ReservedCall): string | typeof LATER | undefined {
    if (!this.#shortfall(total, call)) return total.tryHold(this.#holdOf(total, call)) ?? LATER;
    const isWaitedFor = total.state.account.inFlight > 0;
    total.bookAbandoned();
    return isWaitedFor || !this.#shortfall(total, call) ? LATER : undefined;
  }

  #settle(
    total: Total,
    key: string,
    { effect, reservation = FREE }: ReservedCall,
    cost: Cost,
    again: boolean,
  ): void {
    settleIn(this.#spentIn(total), effect, reservation, cost);
    try {
      total.log.append({ type: "settle", key, cost, again });
    } catch {
      // The call was made, and its outcome must reach the run. The hold stays, and is booked at its worst case.
    }
    total.line.advance();
  }

  async #inTurn(call: ReservedCall, signal: AbortSignal, send: () => Promise<Outcome>): Promise<Outcome> {
    const provider = this.shared.providers?.get(providerOf(call));
    if (provider && !(await provider.take(signal))) return notSent;
    try {
      return await unlessAborted(signal, send);
    } finally {
      provider?.free();
    }
  }

  /** As in a single run, a default `max_tokens` is lowered to what settled spending leaves. */
  #fit(total: Total, call: ReservedCall, shares: number): ReservedCall {
    const { reserved, reservation } = call;
    if (!reserved || !(call.request as unknown as ModelRequest).flexible) return call;
    const { account } = total.state;
    const rates = reservation?.rates ?? null;
    const affordable = (shares: number): number =>
      affordableOutput(account, call.effect, reserved.input_tokens, rates, shares);
    const limit = Math.min(affordable(1), Math.max(affordable(shares), defaults.leastSharedTokens));
    if (limit >= reserved.output_tokens) return call;
    const lowered = {
      ...reserved,
      output_tokens: Math.min(reserved.output_tokens, Math.max(limit, LEAST_OUTPUT_TOKENS)),
    };
    return { ...call, reserved: lowered, reservation: modelReservation(lowered, rates) };
  }

  #attemptOf({ id, attempt }: Pick<Attempt, "id" | "attempt">): Attempt {
    return { row: this.row, id, attempt };
  }

  #holdOf(total: Total, call: ReservedCall): Omit<Hold, "type" | "key"> {
    const { effect, reservation = FREE } = call;
    const soFar = this.#spentIn(total);
    const more = emptyAccount(soFar.limits);
    book(more, effect, reservation, 1);
    const added = limitsIn(more);
    return {
      ...this.#attemptOf(call),
      effect,
      reservation: { nanos: reservation.nanos, usage: reservation.usage },
      needed: limitsIn(soFar).map(({ spent, held }, place) => spent + held + (added[place]?.spent ?? 0)),
    };
  }

  /** What this row has spent and holds, under the total's limits. */
  #spentIn(total: Total): Account {
    this.#spent ??= emptyAccount(total.state.account.limits);
    return this.#spent;
  }

  #shortfall({ state }: Total, call: ReservedCall): Shortfall | undefined {
    return shortfallIn(
      state.account,
      call.effect,
      call.reservation ?? FREE,
      state.callsOf(this.#attemptOf(call)),
    );
  }

  /** A failure that halts the row with its state kept, and that no `supervise` hears of. */
  #refusal(total: Total, call: ReservedCall): EffectFailure {
    const field = this.#shortfall(total, call)?.field ?? limitsIn(total.state.account)[0]?.field ?? "usd";
    total.log.append({ type: "refuse", field, needed: this.#holdOf(total, call).needed });
    const { message = "", fix } = total.state.exhaustion(field) ?? {};
    return { code: "budget_exceeded", message, fix, reason: TOTAL_BUDGET, delivery: "none" };
  }
}

/** Neither reaches the run, which has given the attempt up. They say what the total books for it. */
const notSent: Outcome = { error: { code: "effect_failed", message: "cancelled", delivery: "none" } };
const lost: Outcome = { error: { code: "effect_failed", message: "cancelled", delivery: "unknown" } };

function unpriced({ request }: ReservedCall): Outcome {
  const message = `the price of \`${(request as unknown as ModelRequest).model}\` is unknown, so a USD budget cannot hold it`;
  return { error: { code: "unpriced_model", message, delivery: "none" } };
}

/** A handler may ignore its signal, and must not keep what it holds for ever. */
function unlessAborted(signal: AbortSignal, send: () => Promise<Outcome>): Promise<Outcome> {
  if (signal.aborted) return Promise.resolve(notSent);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(lost));
    void send().then(resolve);
  });
}

function providerOf({ via, request }: ReservedCall): string {
  return via === "llm"
    ? (request as unknown as ModelRequest).model.replace(/\/.*/s, "").replaceAll("-", "_").toLowerCase()
    : via;
}

function costOfOutcome({ reservation = FREE }: ReservedCall, outcome: Outcome): Cost {
  return costOf(reservation, "error" in outcome ? spendingOf(outcome.error) : (outcome.usage ?? "price"));
}

function wasCut(call: ReservedCall, fitted: ReservedCall, outcome: Outcome): boolean {
  return (
    fitted !== call && "value" in outcome && (outcome.value as unknown as ModelReply).finish === "length"
  );
}
