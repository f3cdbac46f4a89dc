import { type Budget, fieldOf, toNanos } from "@ain/spec/model";

/** A budget in whole units. What is undefined has no limit. */
export interface Limits {
  readonly nanos: number | undefined;
  readonly tokens: number | undefined;
  readonly steps: number | undefined;
  readonly timeMs: number | undefined;
  readonly effects: readonly EffectLimits[];
}

export interface EffectLimits {
  readonly name: string;
  readonly calls: number | undefined;
  readonly nanos: number | undefined;
}

const unlimited: Limits = {
  nanos: undefined,
  tokens: undefined,
  steps: undefined,
  timeMs: undefined,
  effects: [],
};

/** The limits of `base`, with those that `budget` names replaced. */
export function limitsOf(budget: Budget | undefined, base: Limits = unlimited): Limits {
  if (!budget) return base;
  const amount = (key: string): number | undefined =>
    typeof budget[key] === "number" ? budget[key] : undefined;
  const nanos = (usd: number | undefined): number | undefined =>
    usd === undefined ? undefined : toNanos(usd);
  const effects = new Map(base.effects.map((limits) => [limits.name, limits]));
  for (const [name, limit] of Object.entries(budget)) {
    if (typeof limit !== "object") continue;
    const before = effects.get(name);
    effects.set(name, {
      name,
      calls: limit.calls ?? before?.calls,
      nanos: nanos(limit.usd) ?? before?.nanos,
    });
  }
  return {
    nanos: nanos(amount("usd")) ?? base.nanos,
    tokens: amount("tokens") ?? base.tokens,
    steps: amount("steps") ?? base.steps,
    timeMs: amount("time") ?? base.timeMs,
    effects: [...effects.values()],
  };
}

/** The limits of both, with the later winning. */
export function mergedBudget(earlier: Budget | undefined, later: Budget): Budget {
  const merged = Object.entries(later).map(([name, limit]) => {
    const before = fieldOf(earlier, name);
    return [name, typeof limit === "object" && typeof before === "object" ? { ...before, ...limit } : limit];
  });
  return { ...earlier, ...Object.fromEntries(merged) };
}

/** The option that sets a limit such as `usd` or `refund.calls`, as a fix writes it. */
export function budgetOption(field: string, amount: number): string {
  const [name, part] = field.split(".");
  return `\`budget: { ${name}: ${part ? `{ ${part}: ${amount} }` : amount} }\``;
}
