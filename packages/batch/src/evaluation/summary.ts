/** What an evaluation's trials add up to. */
import {
  ainError,
  type Difference,
  fieldOf,
  type RunError,
  type Trial,
  type VariantSummary,
} from "@ain/spec/model";
import type { Meter } from "./meter.js";
import { type Clusters, estimate, isPassOrFail, meanOf, pairedEstimate } from "./statistics.js";

/** Sums of the same numbers in another order differ by less than this. */
const ROUNDING = 1e-12;

export interface VariantTrials {
  readonly name: string;
  readonly meter: Meter;
  /** By case, and then by sample. Each has only the scores that it got. */
  readonly trials: readonly Trial[];
  readonly isUnpriced: boolean;
}

export function scoreNamesIn(trials: readonly Trial[]): string[] {
  return [...new Set(trials.flatMap(({ scores }) => Object.keys(scores)))];
}

/** A score that a trial lacks counts as 0, or as the lowest that any trial got, so that failing never pays. */
function filled(variants: readonly VariantTrials[], names: readonly string[]): VariantTrials[] {
  const all = variants.flatMap(({ trials }) => trials);
  const floors = Object.fromEntries(
    names.map((name) => [
      name,
      all.reduce((least, { scores }) => Math.min(least, fieldOf(scores, name) ?? 0), 0),
    ]),
  );
  return variants.map((variant) => ({
    ...variant,
    trials: variant.trials.map((trial) => ({ ...trial, scores: { ...floors, ...trial.scores } })),
  }));
}

function clustersOf({ trials }: VariantTrials, name: string): Clusters {
  const clusters: number[][] = [];
  for (const { sample, scores } of trials) {
    if (sample === 1) clusters.push([]);
    clusters.at(-1)?.push(scores[name] ?? 0);
  }
  return clusters;
}

function differenceOf(ours: Clusters, theirs: Clusters, isRate: boolean): Difference {
  const changes = ours
    .map((values, place) => meanOf(values) - meanOf(theirs[place] ?? []))
    .map((change) => (Math.abs(change) < ROUNDING ? 0 : change));
  const { mean, low, high } = pairedEstimate(changes, isRate);
  const casesWith = (sign: number): number[] =>
    changes.flatMap((change, place) => (Math.sign(change) === sign ? place + 1 : []));
  const may_be_noise = low === null || high === null || (low <= 0 && high >= 0);
  return { mean, low, high, may_be_noise, better: casesWith(1), worse: casesWith(-1) };
}

function mockedWritesOf(trials: readonly Trial[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { effect, outcome } of trials.flatMap(({ writes = [] }) => writes))
    if (outcome === "mocked") counts.set(effect, (counts.get(effect) ?? 0) + 1);
  return Object.fromEntries(counts);
}

function medianOf(values: readonly number[]): number {
  return meanOf(values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1));
}

export function summarise(given: readonly VariantTrials[], names: readonly string[]): VariantSummary[] {
  const variants = filled(given, names);
  const columns = names.map((name) => {
    const clusters = variants.map((variant) => clustersOf(variant, name));
    return { name, clusters, isRate: clusters.every(isPassOrFail) };
  });
  return variants.map(({ name, meter, trials, isUnpriced }, place) => {
    const byScore = <T>(of: (ours: Clusters, first: Clusters, isRate: boolean) => T): Record<string, T> =>
      Object.fromEntries(
        columns.map(({ name, clusters, isRate }) => [
          name,
          of(clusters[place] ?? [], clusters[0] ?? [], isRate),
        ]),
      );
    const errors = trials.flatMap(({ error }) => error ?? []);
    const unscored = errors.filter(({ scorer }) => scorer !== undefined).length;
    return {
      name,
      scores: byScore((ours, _first, isRate) => estimate(ours, isRate)),
      ...(place > 0 && { differences: byScore(differenceOf) }),
      failed: errors.length - unscored,
      unscored,
      usd_per_case: isUnpriced ? null : meanOf(trials.map(({ usd }) => usd)),
      median_ms: medianOf(trials.map(({ ms }) => ms)),
      ledger: meter.ledger,
      calls: { ...meter.calls },
      mocked_writes: mockedWritesOf(trials),
      trials,
    };
  });
}

export function doubtsIn(variants: readonly VariantSummary[]): RunError | undefined {
  const doubts = variants
    .flatMap(({ trials }) => trials)
    .flatMap(({ writes = [], ...trial }) =>
      writes.flatMap(({ effect, outcome }) =>
        outcome === "in_doubt" ? `\`${effect}\` in case ${trial.case}` : [],
      ),
    );
  if (doubts.length === 0) return undefined;
  return ainError("effect_in_doubt", `these writes may have been done: ${[...new Set(doubts)].join(", ")}`, {
    fix: "Find out whether they were. Only if none was, run the evaluation once with `resendDoubts: true`.",
  }).toJSON();
}

export function nothingScored(variants: readonly VariantSummary[]): RunError {
  const { message, scorer } = variants[0]?.trials[0]?.error ?? {};
  const culprit = scorer === undefined ? "the first" : `on the first, the scorer \`${scorer}\``;
  return ainError("agent_failed", `no case could be scored; ${culprit} failed: ${message}`, {
    fix: "Mend the cause, and run the evaluation again. It pays for no call twice.",
  }).toJSON();
}

export function missedMinimums(
  variants: readonly VariantSummary[],
  min: Readonly<Record<string, number>>,
): RunError | undefined {
  const missed = variants.flatMap((variant) =>
    Object.entries(min).flatMap(([name, least]) => {
      const mean = fieldOf(variant.scores, name)?.mean ?? -Infinity;
      return mean < least - ROUNDING
        ? `${variant.name} has ${name} ${Number(mean.toPrecision(6))}, below ${least}`
        : [];
    }),
  );
  return missed.length > 0 ? ainError("score_too_low", missed.join("; ")).toJSON() : undefined;
}
