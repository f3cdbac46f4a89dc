import type {
  CancelEvent,
  EffectEvent,
  ErrorEvent,
  ExhaustedEvent,
  FailEvent,
  ResultEvent,
} from "@ain/spec/model";
import type { Effect } from "./effect.js";

/**
 * In a replay, the input that is being fed and the events that followed from it. What was recorded stands: the
 * engine takes its requests, charges, verdicts and error messages from here, whatever it would choose today.
 */
export interface Recorded {
  /** By the effect's id, the intents that the engine has yet to act on. */
  readonly intents: ReadonlyMap<string, EffectEvent>;
  /** Undefined where the journal does not say which effects a budget refused, and that must be worked out. */
  readonly exhaustions: ReadonlyMap<string, ExhaustedEvent> | undefined;
  /** The input, if it is how an attempt ended. */
  readonly outcome: ResultEvent | ErrorEvent | undefined;
  readonly cancels: ReadonlyMap<string, CancelEvent>;
  readonly failures: ReadonlyMap<string, FailEvent>;
  /** Whether the effect, as the engine has built it, is the one that its intent records. That uses the intent up. */
  claim(effect: Effect, intent: EffectEvent, fitsBudget: () => boolean): boolean;
}
