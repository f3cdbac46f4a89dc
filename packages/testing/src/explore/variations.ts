/** The plans that differ from a trial's in one choice. */
import { carriedOut } from "@ain/runtime/engine";
import { canonicalJson } from "@ain/spec/model";
import type { Step } from "../virtual/step.js";
import { valueIn, withValue } from "./choices.js";
import { EARLIER_TURN, type Made, type Plan, type Trial } from "./trial.js";
import type { Part, Values } from "./values.js";

/** It is told what came of each plan that it yields, unless that plan had been tried before. */
export type Plans = Generator<Plan, void, Trial | undefined>;

/** Later visits to one site are taken to be like these, but for the last. */
const VISITS_VARIED = 5;

/** The latest first, since they are the nearest to whatever made the trial of interest. */
export function worthVarying(made: readonly Made[]): Made[] {
  const visits = new Map<string, number>();
  const last = new Map(made.map((each) => [each.choice.site, each]));
  return made
    .filter((each) => {
      const { site } = each.choice;
      visits.set(site, (visits.get(site) ?? 0) + 1);
      return (visits.get(site) as number) <= VISITS_VARIED || last.get(site) === each;
    })
    .reverse();
}

export function partsOf(values: Values, { choice, step }: Made): Part[] {
  const type = step !== "mock" && choice.typeOf(step);
  return type ? [...values.parts(type, valueIn(step as Step))] : [];
}

export function once({ plan }: Trial, { choice }: Made, step: Step): Plan {
  return new Map(plan).set(choice.id, step);
}

function always({ plan }: Trial, { choice }: Made, step: Step): Plan {
  const others = [...plan].filter(([key]) => !key.startsWith(`${choice.site} `));
  return new Map(others).set(choice.site, step);
}

/** Goes round a loop of several agents for as long as it may: each repeats the first step that was planned for it. */
export function* repetition({ plan, made }: Trial): Plans {
  const planned = made.filter(({ choice }) => plan.has(choice.id) || plan.has(choice.site));
  const kept = [...plan].filter(([key]) => key === EARLIER_TURN);
  yield new Map([
    ...kept,
    ...planned.toReversed().map(({ choice, step }) => [choice.site, step as Step] as const),
  ]);
}

/** Begins a later turn of a thread from each state that one of these trials ended in. */
export function* laterTurns(trials: readonly Trial[]): Plans {
  const ended = trials.filter(({ result }) => result.status === "done").map(({ run }) => carriedOut(run));
  const byState = new Map(ended.toReversed().map((carried) => [canonicalJson(carried.state), carried]));
  for (const carried of byState.values()) yield new Map([[EARLIER_TURN, { value: carried }]]);
}

/** The other ways on from a choice, and its value with something left out. These find the most. */
function* likeliestSteps(values: Values, made: Made): Generator<Step> {
  yield* made.choice.others().filter((step) => !("fail" in step));
  for (const part of partsOf(values, made))
    for (const value of values.emptied(part)) yield withValue(made.step as Step, part.replace(value));
}

export function* stepsFor(values: Values, made: Made): Generator<Step> {
  yield* made.choice.others();
  for (const part of partsOf(values, made))
    for (const value of values.awkward(part)) yield withValue(made.step as Step, part.replace(value));
}

/** A step at every visit is what uses up a loop's `max`, a model's turns or a `supervise`'s retries. */
export function* variations(values: Values, trial: Trial, which: readonly Made[]): Plans {
  const visitsIn = ({ made }: Trial, { choice }: Made): Made[] =>
    made.filter((each) => each.choice.site === choice.site);
  const keyOf = ({ choice }: Made, step: Step | "mock"): string => choice.id + JSON.stringify(step);
  const known = new Set<string>();
  for (const steps of [likeliestSteps, stepsFor]) {
    for (const made of which) {
      const visits = visitsIn(trial, made);
      const mayRecur = visits[0] === made && made.choice.site !== made.choice.id;
      if (made.step !== "mock" && visits.length > 1) yield always(trial, made, made.step);
      known.add(keyOf(made, made.step));
      for (const step of steps(values, made)) {
        if (known.has(keyOf(made, step))) continue;
        known.add(keyOf(made, step));
        const tried = yield once(trial, made, step);
        if (mayRecur && (!tried || visitsIn(tried, made).length > 1)) yield always(trial, made, step);
      }
    }
  }
}
