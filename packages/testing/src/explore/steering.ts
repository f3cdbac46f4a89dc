/** Looks for the values that turn a condition the other way, from what its two sides were. */
import { isList, type Json, jsonEqual } from "@ain/spec/model";
import type { Step } from "../virtual/step.js";
import { withValue } from "./choices.js";
import { type Condition, gapOf, type Reading } from "./conditions.js";
import { around } from "./literals.js";
import type { NearestReading, Plan, Trial } from "./trial.js";
import type { Part, Values } from "./values.js";
import { once, type Plans, partsOf, variations, worthVarying } from "./variations.js";

const justPast = [0.01, -0.01, 1e-6, -1e-6];

/** A text may have been trimmed, lowered or put into another on its way. */
function mayHaveBecome(value: Json, side: Json | undefined): boolean {
  if (typeof value !== "string" || typeof side !== "string") return jsonEqual(value, side);
  return value === side || (value.trim() !== "" && side.toLowerCase().includes(value.trim().toLowerCase()));
}

/** Where a part is one side of the condition, the other side and its neighbours. */
function swapped({ value }: Part, { left, right }: Reading): Json[] {
  return [
    [left, right],
    [right, left],
  ].flatMap(([from, to]) => {
    if (to === undefined || !mayHaveBecome(value, from)) return [];
    return isList(value) ? [to, [...value, to]] : around(to);
  });
}

export function* steer(values: Values, trial: Trial, condition: Condition): Plans {
  const reading = trial.nearest.get(condition) as NearestReading;
  const earlier = worthVarying(trial.made.slice(0, reading.after));
  const places = earlier.flatMap((made) =>
    partsOf(values, made).map((part) => ({
      part,
      planFor: (value: Json): Plan => once(trial, made, withValue(made.step as Step, part.replace(value))),
    })),
  );
  for (const { part, planFor } of places)
    for (const value of values.fitting(part, swapped(part, reading))) yield planFor(value);

  const gap = gapOf(reading);
  if (gap === undefined) return;
  // Moves one number or length a little, and goes on in a straight line to where the two sides would meet.
  for (const { part, planFor } of places) {
    const { value } = part;
    const size =
      typeof value === "number" ? value : (isList(value) || typeof value === "string") && value.length;
    if (size === false) continue;
    const sized = (other: number): Json[] =>
      values.fitting(part, [typeof value === "number" ? other : values.resized(part, other)]);
    const nudge = [1, -1, 0.125, -0.125].find((change) => sized(size + change).length > 0);
    if (nudge === undefined) continue;
    const nudged = yield planFor(sized(size + nudge)[0] as Json);
    const slope = ((gapOf(nudged?.nearest.get(condition)) ?? gap) - gap) / nudge;
    const meeting = Number((size - gap / slope).toPrecision(12));
    if (!Number.isFinite(meeting)) continue;
    for (const other of [...around(meeting), ...justPast.map((change) => meeting + change)])
      for (const each of sized(other as number)) yield planFor(each);
  }
  yield* variations(values, trial, earlier);
}
