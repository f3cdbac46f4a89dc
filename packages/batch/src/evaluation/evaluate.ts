/** Runs every variant on every case, scores the outputs, and compares the variants. */
import fs from "node:fs";
import { dirname, join } from "node:path";
import { assertReplaceable } from "@ain/journal";
import { TOTAL_BUDGET } from "@ain/runtime/host";
import type { Evaluation, Trial } from "@ain/spec/model";
import { writeError } from "@ain/spec/text-file";
import { EvaluationReport } from "@ain/trace-view";
import pMap from "p-map";
import { CallCache } from "./call-cache.js";
import type { FlowRun, Shared } from "./flow-runner.js";
import type { EvaluationOptions } from "./options.js";
import { type EvaluationPlan, type PlannedVariant, planEvaluation } from "./plan.js";
import { refuseUnknownScores, score } from "./scorers.js";
import { doubtsIn, missedMinimums, nothingScored, scoreNamesIn, summarise } from "./summary.js";
import { EvaluationTotal } from "./total.js";

/** A function does not declare its scores. Once it has scored this many trials, they are taken to be known. */
const TRIALS_THAT_NAME_SCORES = 10;

export async function runEvaluation(options: EvaluationOptions): Promise<Evaluation> {
  const { cache: folder = join(".ain", "eval"), report: path, signal } = options;
  const plan = await planEvaluation(options);
  if (path !== undefined) await assertReplaceable(path);
  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  const cache = await CallCache.open(folder, (error) => stop.abort(error));
  const report = path === undefined ? undefined : new EvaluationReport();
  let total: EvaluationTotal | undefined;
  let evaluation: Evaluation | undefined;
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    total = await EvaluationTotal.begin(join(folder, `budget-${plan.key}`), plan.total);
    const trials = new Trials(plan, { cache, total, signal: stop.signal }, report);
    await trials.runAll(stop, options.onProgress);
    stop.signal.throwIfAborted();
    evaluation = trials.conclude(total);
  } finally {
    signal?.removeEventListener("abort", abort);
    await total?.close(evaluation !== undefined && evaluation.error?.budget === undefined);
    await cache.close();
  }
  if (path !== undefined && report) writeReport(path, await report.render(evaluation));
  return evaluation;
}

function writeReport(path: string, page: string): void {
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    // It holds every prompt and answer.
    fs.writeFileSync(path, page, { mode: 0o600 });
  } catch (error) {
    throw writeError(error, path);
  }
}

class Trials {
  readonly #trials: Trial[][];
  readonly #unpriced = new Set<PlannedVariant>();
  readonly #firstScored: Trial[] = [];
  readonly #count: number;
  #outOfBudget = 0;

  constructor(
    private readonly plan: EvaluationPlan,
    private readonly shared: Shared,
    private readonly report: EvaluationReport | undefined,
  ) {
    this.#trials = plan.variants.map(() => []);
    this.#count = plan.cases.length * plan.repeat * plan.variants.length;
  }

  /** Case by case, so that no variant is favoured by the hour at which it ran, or by a budget that runs out. */
  async runAll(stop: AbortController, onProgress: EvaluationOptions["onProgress"]): Promise<void> {
    const { variants, concurrency, meters } = this.plan;
    let ended = 0;
    const tell = (): void => onProgress?.({ rows: this.#count, ended, usd: meters.whole.ledger.usd });
    const runOne = async (number: number): Promise<void> => {
      if (stop.signal.aborted) return;
      try {
        await this.#run(number % variants.length, Math.floor(number / variants.length));
        ended++;
        tell();
      } catch (error) {
        stop.abort(error);
      }
    };
    tell();
    await pMap(Array(this.#count).keys(), runOne, { concurrency });
  }

  async #run(column: number, row: number): Promise<void> {
    const { variants, repeat, caseKeys } = this.plan;
    const variant = variants[column] as PlannedVariant;
    const index = Math.floor(row / repeat);
    const place = { caseKey: caseKeys[index] ?? "", sample: (row % repeat) + 1 };
    const { input, expected, problem } = variant.cases[index] ?? {};
    const trials = this.#trials[column] as Trial[];
    const blank = { case: index + 1, sample: place.sample, scores: {}, usd: 0, ms: 0 };
    if (problem !== undefined) {
      trials[row] = { ...blank, error: { code: "invalid_input", message: problem } };
      return;
    }
    const run = await variant.runner.run(input, place, this.shared);
    const { answer, events, result } = run;
    const scoring =
      answer && (await score(this.plan.scorers, { input, expected, ...answer }, place, this.shared));
    const runs: FlowRun[] = [run, ...(scoring?.runs ?? [])];
    const [error, writes] = [run.error ?? scoring?.error, runs.flatMap(({ writes }) => writes)];
    const trial: Trial = {
      ...blank,
      ...answer,
      scores: scoring?.scores ?? {},
      usd: result.ledger.usd,
      // The last event only says when this process got round to letting the run go.
      ms: Math.round((events.at(-2)?.at ?? 0) - (events[0]?.at ?? 0)),
      ...(scoring && Object.keys(scoring.notes).length > 0 && { notes: scoring.notes }),
      ...(error && { error }),
      ...(writes.length > 0 && { writes }),
    };
    trials[row] = trial;
    if (result.ledger.unpriced_calls) this.#unpriced.add(variant);
    if (runs.some(({ result }) => result.error?.reason === TOTAL_BUDGET)) this.#outOfBudget++;
    this.report?.addTraces(
      column,
      row,
      runs.map(({ events }) => events),
    );
    if (!error) this.#checkMinimumsEarly(trial);
  }

  #checkMinimumsEarly(trial: Trial): void {
    const { min, declaredScores } = this.plan;
    if (declaredScores || this.#firstScored.length === TRIALS_THAT_NAME_SCORES) return;
    if (this.#firstScored.push(trial) === TRIALS_THAT_NAME_SCORES)
      refuseUnknownScores(Object.keys(min), scoreNamesIn(this.#firstScored));
  }

  conclude(total: EvaluationTotal | undefined): Evaluation {
    const { plan } = this;
    const { min, meters } = plan;
    const all = this.#trials.flat();
    const given = scoreNamesIn(all);
    const asked = Object.keys(min);
    // A scorer that never answered has not shown its scores, and a minimum for one of them is missed.
    if (!plan.declaredScores && all.some(({ error }) => !error)) refuseUnknownScores(asked, given);
    const variants = summarise(
      plan.variants.map((variant, column) => ({
        name: variant.name,
        meter: variant.runner.meter,
        trials: this.#trials[column] ?? [],
        isUnpriced: this.#unpriced.has(variant),
      })),
      [...new Set([...given, ...asked])],
    );
    const error =
      (this.#outOfBudget > 0 ? total?.exhaustion(1 - this.#outOfBudget / this.#count) : undefined) ??
      doubtsIn(variants) ??
      (given.length === 0 ? nothingScored(variants) : missedMinimums(variants, min));
    return {
      ok: !error,
      ...(error && { error }),
      repeat: plan.repeat,
      ledger: meters.whole.ledger,
      scoring: { ledger: meters.scoring.ledger, calls: { ...meters.scoring.calls } },
      variants,
      cases: plan.cases.map(({ line, input, expected }) => ({ line, input, expected })),
    };
  }
}
