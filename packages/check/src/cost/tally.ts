import { toNanos } from "@ain/spec/model";
import { callsModel, type Meter, meterKey } from "../checker/flows/spending.js";
import type { TypedProgram } from "../checker/program.js";
import { type Amount, atMost, larger, plus, times } from "./amount.js";
import { attempts, type Estimator } from "./estimate.js";

/** What some part of a run can use at most, by meter. Money is in billionths of a dollar. */
export type Tally = ReadonlyMap<string, Amount>;

export const keys = {
  steps: meterKey({ unit: "steps" }),
  tokens: meterKey({ unit: "tokens" }),
  usd: meterKey({ unit: "usd" }),
  /** The steps that are not an effect's result. */
  deliveries: "deliveries",
  calls: (effect: string): string => meterKey({ unit: "calls", effect }),
  usdOf: (effect: string): string => meterKey({ unit: "usd", effect }),
  model: (name: string): string => `model ${name}`,
} as const;

export const nothing: Tally = new Map();

export function deliveries(count: Amount): Tally {
  return new Map([
    [keys.steps, count],
    [keys.deliveries, count],
  ]);
}

export function calls(effect: string, count: Amount, nanos: Amount): Tally {
  return new Map([
    [keys.steps, count],
    [keys.calls(effect), count],
    [keys.usd, nanos],
    [keys.usdOf(effect), nanos],
  ]);
}

const nanosPerCall = (effect: string, { effects }: TypedProgram): number =>
  attempts * toNanos(effects.get(effect)?.spec.cost ?? 0);

export const isModel = (effect: string, { resolved }: TypedProgram): boolean =>
  callsModel(resolved.effects.get(effect)?.via);

/** One call of an effect other than a model. */
export function effectCost(effect: string, program: TypedProgram): Tally {
  return calls(effect, 1, nanosPerCall(effect, program));
}

function combine(tallies: readonly Tally[], merge: (a: Amount, b: Amount) => Amount): Tally {
  if (tallies.length < 2) return tallies[0] ?? nothing;
  const combined = new Map<string, Amount>();
  for (const tally of tallies)
    for (const [key, amount] of tally) combined.set(key, merge(combined.get(key) ?? 0, amount));
  return combined;
}

export const allOf = (tallies: readonly Tally[]): Tally => combine(tallies, plus);
export const worstOf = (tallies: readonly Tally[]): Tally => combine(tallies, larger);

export function repeated(tally: Tally, count: Amount): Tally {
  return new Map([...tally].map(([key, amount]) => [key, times(amount, count)]));
}

/** The entries whose key is `prefix` and a name, by that name. */
export function under(tally: Tally, prefix: string): [string, Amount][] {
  return [...tally].flatMap(([key, amount]): [string, Amount][] =>
    key.startsWith(prefix) && key !== prefix ? [[key.slice(prefix.length), amount]] : [],
  );
}

/** The delivery that finds a budget of steps spent may itself be a step. */
export function limitOf({ unit, limit }: Meter, outermost = false): number {
  if (unit === "usd") return toNanos(limit);
  return unit === "steps" && !outermost ? limit + 1 : limit;
}

/** Lowers a tally to these limits, and then each figure to what the others imply. */
export function capped(
  tally: Tally,
  limits: Iterable<readonly [string, Amount]>,
  { nanosPerToken, program }: Estimator,
): Tally {
  const result = new Map(tally);
  const read = (key: string): Amount => result.get(key) ?? 0;
  const lower = (key: string, limit: Amount): void => {
    if (result.has(key)) result.set(key, atMost(read(key), limit));
  };
  const total = (prefix: string): Amount => plus(...under(result, prefix).map(([, amount]) => amount));
  for (const [key, limit] of limits) lower(key, limit);
  for (const [effect, count] of under(result, keys.calls(""))) {
    const byTokens = times(read(keys.tokens), nanosPerToken);
    lower(
      keys.usdOf(effect),
      isModel(effect, program) ? byTokens : times(count, nanosPerCall(effect, program)),
    );
  }
  lower(keys.usd, total(keys.usdOf("")));
  lower(keys.steps, plus(read(keys.deliveries), total(keys.calls(""))));
  lower(keys.deliveries, read(keys.steps));
  for (const [effect] of under(result, keys.usdOf(""))) lower(keys.usdOf(effect), read(keys.usd));
  for (const [model] of under(result, keys.model("")))
    lower(keys.model(model), plus(read(keys.calls("llm")), read(keys.calls("embed"))));
  return result;
}
