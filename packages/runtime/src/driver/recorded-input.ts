/** One input of a journal, with the events that the engine derived from it. */
import { descriptors } from "@ain/effects/descriptors";
import type { CancelEvent, EffectEvent, ExhaustedEvent, FailEvent, RunEvent } from "@ain/spec/model";
import type { Effect } from "../engine/state/effect.js";
import type { Recorded } from "../engine/state/recorded.js";
import type { Divergence } from "./divergence.js";
import { isSameRequest, statedRequest } from "./same-request.js";

/**
 * A resume finds an effect by its place. A replay also compares what the flow says of its request, and one of an
 * edited flow whether it still fits the budget.
 */
export type Comparison = "places" | "requests" | "budgets";

/** As opposed to an event that the engine derives from its inputs. */
export function isInput(event: RunEvent): boolean {
  if (event.type === "send" || event.type === "fail" || event.type === "effect") return event.host === true;
  return event.type !== "cancel" && event.type !== "exhausted" && event.type !== "trim";
}

export class RecordedInput implements Recorded {
  readonly intents = new Map<string, EffectEvent>();
  readonly cancels = new Map<string, CancelEvent>();
  readonly failures = new Map<string, FailEvent>();
  readonly outcome: Recorded["outcome"];
  divergence: Divergence | undefined;

  constructor(
    readonly event: RunEvent,
    readonly exhaustions: Map<string, ExhaustedEvent> | undefined,
    private readonly comparison: Comparison,
  ) {
    this.outcome = event.type === "result" || event.type === "error" ? event : undefined;
    this.add(event);
  }

  add(event: RunEvent): void {
    if (event.type === "effect") this.intents.set(event.id, event);
    else if (event.type === "cancel") this.cancels.set(event.id, event);
    else if (event.type === "fail") this.failures.set(event.id, event);
    else if (event.type === "exhausted") this.exhaustions?.set(event.id, event);
  }

  claim(effect: Effect, intent: EffectEvent, fitsBudget: () => boolean): boolean {
    this.intents.delete(intent.id);
    const divergence = this.compare(effect, intent, fitsBudget);
    this.divergence ??= divergence;
    return !divergence;
  }

  private compare(effect: Effect, intent: EffectEvent, fitsBudget: () => boolean): Divergence | undefined {
    const isSameEffect = effect.name === intent.effect;
    if (isSameEffect && this.comparison === "places") return undefined;
    const [before, now] = isSameEffect
      ? [statedRequest(effect, intent.request), statedRequest(effect, effect.request)]
      : [intent.request, effect.request];
    const recorded = { effect: intent.effect, request: before };
    // A later attempt sends what the first did.
    if (!isSameEffect || (effect.attempt === 0 && !isSameRequest(now, before)))
      return { id: intent.id, recorded, replayed: { effect: effect.name, request: now } };
    const isSizeKnown = intent.reserved !== undefined || !descriptors[effect.via].pricedAs;
    const isRefused = this.comparison === "budgets" && isSizeKnown && !fitsBudget();
    return isRefused ? { id: intent.id, recorded, replayed: "a call that its budget refuses" } : undefined;
  }
}
