/** What an evaluation gives: the library's result, the document of `--json`, and the data of the report. */
import type { Json } from "../values/json.js";
import type { Ledger, RunError } from "./result.js";

/** A mean and its 95% interval. One case of a numeric score has no interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** A variant's score less the first variant's, case by case. */
export interface Difference extends Estimate {
  /** The interval holds zero. */
  readonly may_be_noise: boolean;
  /** The numbers of the cases that scored higher, and lower. */
  readonly better: readonly number[];
  readonly worse: readonly number[];
}

export interface EvaluationCase {
  /** Where it starts in a file of lines. */
  readonly line?: number;
  readonly input?: Json;
  readonly expected?: Json;
}

export interface TrialWrite {
  readonly effect: string;
  readonly request: Json;
  /** `mocked`: it was not sent, and the flow got a made-up result. `reused`: it had been sent before. */
  readonly outcome: "mocked" | "sent" | "reused" | "failed" | "in_doubt";
}

export interface TrialError extends Pick<RunError, "code" | "message"> {
  /** The scorer that failed, if the flow did not. */
  readonly scorer?: string;
}

/** One variant's run of one case, and its scores. */
export interface Trial {
  /** Both count from 1. */
  readonly case: number;
  readonly sample: number;
  readonly output?: Json;
  /** The output's name, if that is not `out`. */
  readonly port?: string;
  /** Every score of the evaluation, with a bool as 0 or 1. */
  readonly scores: Readonly<Record<string, number>>;
  /** What the scorers gave beside scores, such as a judge's reason. */
  readonly notes?: Readonly<Record<string, Json>>;
  readonly error?: TrialError;
  /** What the flow costs and takes with nothing reused. */
  readonly usd: number;
  readonly ms: number;
  readonly writes?: readonly TrialWrite[];
}

/** Calls that this command made, that it took from earlier ones, and that mock models answered. */
export type CallCounts = Readonly<Record<"made" | "reused" | "mock", number>>;

export interface VariantSummary {
  readonly name: string;
  readonly scores: Readonly<Record<string, Estimate>>;
  /** The first variant has none. */
  readonly differences?: Readonly<Record<string, Difference>>;
  /** Trials whose flow failed, and others whose scorer did. */
  readonly failed: number;
  readonly unscored: number;
  /** The mean with nothing reused. Null if a model has no price. */
  readonly usd_per_case: number | null;
  readonly median_ms: number;
  /** What this command spent on the variant's flow. */
  readonly ledger: Ledger;
  readonly calls: CallCounts;
  /** By effect: the writes that were not sent, and got made-up results. */
  readonly mocked_writes: Readonly<Record<string, number>>;
  readonly trials: readonly Trial[];
}

export interface Evaluation {
  readonly ok: boolean;
  /** A minimum that is missed, a budget that ran out, a write in doubt, or that no case could be scored. */
  readonly error?: RunError;
  readonly repeat: number;
  /** All that this command spent, scorers included. */
  readonly ledger: Ledger;
  readonly scoring: { readonly ledger: Ledger; readonly calls: CallCounts };
  readonly variants: readonly VariantSummary[];
  readonly cases: readonly EvaluationCase[];
}
