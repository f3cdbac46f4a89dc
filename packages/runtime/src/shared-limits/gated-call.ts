/** What a budget that spans runs does with one call, be it a batch's total or an app's account. */
import {
  defaults,
  type EffectFailure,
  type ModelReply,
  type ModelRequest,
  type Outcome,
} from "@ain/spec/model";
import type { ReservedCall } from "../driver/call.js";
import {
  affordableOutput,
  type Cost,
  costOf,
  modelReservation,
  spendingOf,
} from "../engine/budget/booking.js";
import type { Account } from "../engine/state/account.js";
import { LEAST_OUTPUT_TOKENS } from "../engine/state/effect.js";

/** A default output limit is lowered to one of this many shares of what is left, so that runs go side by side. */
const SHARES = 32;
export const FREE: Cost = { nanos: 0 };

/** As in a single run, a default `max_tokens` is lowered to what settled spending leaves. */
export function loweredToFit(account: Account, call: ReservedCall, takesAll: boolean): ReservedCall {
  const { reserved, reservation } = call;
  if (!reserved || !(call.request as unknown as ModelRequest).flexible) return call;
  const rates = reservation?.rates ?? null;
  const affordable = (shares: number): number =>
    affordableOutput(account, call.effect, reserved.input_tokens, rates, shares);
  const limit = Math.min(
    affordable(1),
    Math.max(affordable(takesAll ? 1 : SHARES), defaults.leastSharedTokens),
  );
  if (limit >= reserved.output_tokens) return call;
  const lowered = {
    ...reserved,
    output_tokens: Math.min(reserved.output_tokens, Math.max(limit, LEAST_OUTPUT_TOKENS)),
  };
  return { ...call, reserved: lowered, reservation: modelReservation(lowered, rates) };
}

/** A failure that asks for a larger reservation is tried again at once, and uses up no retry. */
export const cutAtShare: Omit<EffectFailure, "delivery"> = {
  code: "budget_exceeded",
  message: "the answer was cut off at its share of the budget",
  needs_input_tokens: 1,
};

/** Neither reaches the run, which has given the attempt up. They say what is booked for it. */
export const notSent: Outcome = { error: { code: "effect_failed", message: "cancelled", delivery: "none" } };
const lost: Outcome = { error: { code: "effect_failed", message: "cancelled", delivery: "unknown" } };

export function unpricedRefusal({ request }: ReservedCall): Outcome {
  const message = `the price of \`${(request as unknown as ModelRequest).model}\` is unknown, so a USD budget cannot hold it`;
  return { error: { code: "unpriced_model", message, delivery: "none" } };
}

/** A handler may ignore its signal, and must not keep what it holds for ever. */
export function unlessAborted(signal: AbortSignal, send: () => Promise<Outcome>): Promise<Outcome> {
  if (signal.aborted) return Promise.resolve(notSent);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(lost));
    void send().then(resolve);
  });
}

export function costOfOutcome({ reservation = FREE }: ReservedCall, outcome: Outcome): Cost {
  return costOf(reservation, spendingOf(outcome));
}

export function wasCut(call: ReservedCall, fitted: ReservedCall, outcome: Outcome): boolean {
  return (
    fitted !== call && "value" in outcome && (outcome.value as unknown as ModelReply).finish === "length"
  );
}
