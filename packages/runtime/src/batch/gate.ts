/** Stands between a row's intents and its calls, and holds the limits that all threads share. */

import {
  type EffectFailure,
  fieldOf,
  type ModelReply,
  type ModelRequest,
  type Outcome,
  type RunError,
  type Usage,
} from "@ain/spec/model";
import type { ReservedCall } from "../driver/call.js";
import type { CallGate, Simulated } from "../driver/world.js";
import { costOf, modelReservation, spendingOf, tokensOf } from "../engine/budget/booking.js";
import { LEAST_OUTPUT_TOKENS } from "../engine/effects/effect.js";
import type { RowSetup } from "./messages.js";
import { type Amounts, add, at, SharedLimits } from "./shared-limits.js";
import { amountsOf, type Line, outOfBudget, type Spend, TOTAL_BUDGET } from "./total-budget.js";

export const PROVIDERS = ["openai", "anthropic", "search"];

const ONE_CALL: Amounts = [1];

/** The shared limits, as one thread sees them. */
export class Gates {
  readonly lines: readonly Line[];
  readonly total: SharedLimits | undefined;
  readonly providers: ReadonlyMap<string, SharedLimits>;
  isClosed = false;

  constructor({ total, providers, thread }: RowSetup) {
    this.lines = total?.lines ?? [];
    this.total = total && new SharedLimits(total.memory, thread);
    this.providers = new Map(
      Object.entries(providers).map(([name, memory]) => [name, new SharedLimits(memory, thread)]),
    );
    this.total?.inherit("spent");
    for (const provider of this.providers.values()) provider.inherit("free");
  }

  /** Why no more rows start, if the total has run out. */
  get exhaustion(): RunError | undefined {
    const line = this.total?.refusedLine;
    return this.total && line !== undefined ? outOfBudget(this.lines, this.total, line) : undefined;
  }

  /** Calls that still wait are turned away, so that their journals say that they were never sent. */
  close(): void {
    this.isClosed = true;
    for (const limits of [this.total, ...this.providers.values()]) limits?.dismiss();
  }
}

export class RowGate implements CallGate {
  /** What this row has spent and holds. */
  readonly #needed: number[] = [];

  /** `counted` holds the effects that the limits on `calls` know of already. */
  constructor(
    private readonly gates: Gates,
    private readonly counted = new Set<string>(),
  ) {}

  get hasUsdBudget(): boolean {
    return this.gates.lines.some(({ field }) => field === "usd" || field === "llm.usd");
  }

  /** A mock's usage is known at once, so it is held and settled in one go. */
  simulate(call: ReservedCall, mock: (call: ReservedCall) => Simulated): Simulated {
    const { total } = this.gates;
    if (!total) return mock(call);
    const fitted = this.#fit(call, total.left());
    const simulated = fitted && mock(fitted);
    const used = fitted && simulated && this.#amounts(fitted, spendOf(fitted, simulated.outcome));
    if (!fitted || !simulated || !used || total.tryHold(() => used) === "later") {
      return { outcome: this.#refusal(call), latency_ms: 0, origin: { source: "mock" } };
    }
    this.#hold(call, used);
    return { ...simulated, outcome: this.#settle(call, fitted, used, simulated.outcome) };
  }

  async perform(
    call: ReservedCall,
    signal: AbortSignal,
    send: (call: ReservedCall) => Promise<Outcome>,
  ): Promise<Outcome> {
    const { total, isClosed } = this.gates;
    if (isClosed) return notSent;
    if (!total) return this.#inTurn(call, signal, send);
    if (call.reservation?.rates === null && this.hasUsdBudget) return unpriced(call);
    let fitted = call;
    const held = await total.hold((left) => {
      const fitting = this.#fit(call, left);
      fitted = fitting ?? call;
      return fitting && this.#amounts(fitting, worstOf(fitting));
    }, signal);
    if (!held) return signal.aborted || this.gates.isClosed ? notSent : this.#refusal(call);
    this.#hold(call, held);
    return this.#settle(
      call,
      fitted,
      held,
      await unlessAborted(signal, () => this.#inTurn(fitted, signal, send)),
    );
  }

  async #inTurn(
    call: ReservedCall,
    signal: AbortSignal,
    send: (call: ReservedCall) => Promise<Outcome>,
  ): Promise<Outcome> {
    const provider = this.gates.providers.get(providerOf(call));
    if (!provider) return send(call);
    if (!(await provider.hold(() => ONE_CALL, signal))) return notSent;
    try {
      return await unlessAborted(signal, () => send(call));
    } finally {
      provider.settle(ONE_CALL, []);
    }
  }

  #amounts({ id, effect }: ReservedCall, spend: Omit<Spend, "calls">): number[] {
    return amountsOf(this.gates.lines, effect, { ...spend, calls: this.counted.has(id) ? 0 : 1 });
  }

  #lacking(call: ReservedCall, left: Amounts): number {
    return this.#amounts(call, worstOf(call)).findIndex(
      (amount, line) => amount > 0 && amount > at(left, line),
    );
  }

  /** As in a single run, a default `max_tokens` is lowered to what settled spending leaves. */
  #fit(call: ReservedCall, left: Amounts): ReservedCall | undefined {
    if (this.#lacking(call, left) < 0) return call;
    if (!call.reserved || !(call.request as unknown as ModelRequest).flexible) return undefined;
    let [fits, passes] = [LEAST_OUTPUT_TOKENS - 1, call.reserved.output_tokens];
    while (passes - fits > 1) {
      const middle = (fits + passes) >>> 1;
      if (this.#lacking(withOutputLimit(call, middle), left) < 0) fits = middle;
      else passes = middle;
    }
    return fits < LEAST_OUTPUT_TOKENS ? undefined : withOutputLimit(call, fits);
  }

  #hold(call: ReservedCall, held: Amounts): void {
    this.gates.total?.notePeak(
      this.#amounts(call, worstOf(call)).map((amount, line) => amount + at(this.#needed, line)),
    );
    add(this.#needed, held, 1);
  }

  #settle(call: ReservedCall, fitted: ReservedCall, held: Amounts, outcome: Outcome): Outcome {
    const used = this.#amounts(call, spendOf(fitted, outcome));
    this.gates.total?.settle(held, used);
    add(this.#needed, held, -1);
    add(this.#needed, used, 1);
    this.counted.add(call.id);
    const wasCut =
      fitted !== call && "value" in outcome && (outcome.value as unknown as ModelReply).finish === "length";
    return wasCut ? this.#refusal(call, outcome.usage ?? fitted.reserved) : outcome;
  }

  /** With `usage`, the call was made, and its answer was cut off by the lowered limit. */
  #refusal(call: ReservedCall, usage?: Usage): Outcome {
    const { total } = this.gates;
    total?.noteRefusal(Math.max(this.#lacking(call, total.left()), 0));
    return halting(this.gates.exhaustion?.message ?? "", usage);
  }
}

/** A failure that halts the row with its state kept, and that no `supervise` hears of. */
function halting(message: string, usage?: Usage): Outcome {
  const sent: Partial<EffectFailure> = usage ? { delivery: "answered", usage } : {};
  return { error: { code: "budget_exceeded", message, reason: TOTAL_BUDGET, delivery: "none", ...sent } };
}

const notSent = halting("the batch stopped before this call was sent");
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
    ? String(fieldOf(request as Record<string, unknown>, "model")).replace(/\/.*/s, "")
    : via;
}

function withOutputLimit(call: ReservedCall, output_tokens: number): ReservedCall {
  const reserved = { input_tokens: call.reserved?.input_tokens ?? 0, output_tokens };
  return { ...call, reserved, reservation: modelReservation(reserved, call.reservation?.rates ?? null) };
}

function worstOf({ reservation = { nanos: 0 } }: ReservedCall): Omit<Spend, "calls"> {
  return { nanos: reservation.nanos, tokens: tokensOf(reservation) };
}

function spendOf({ reservation = { nanos: 0 } }: ReservedCall, outcome: Outcome): Omit<Spend, "calls"> {
  const cost = costOf(
    reservation,
    "error" in outcome ? spendingOf(outcome.error) : (outcome.usage ?? "price"),
  );
  return { nanos: cost.nanos, tokens: tokensOf(cost) };
}
