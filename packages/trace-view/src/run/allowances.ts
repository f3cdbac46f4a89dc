import { type Budget, toUsd } from "@ain/spec/model";
import type { Call } from "./calls.js";
import { entryOf } from "./lookup.js";
import type { Recording } from "./recording.js";
import { Spend, spendBy } from "./spend.js";

/** One limit of a budget, and how much of it is used. */
export interface Allowance {
  readonly name: string;
  readonly unit: "usd" | "tokens" | "calls";
  readonly used: number;
  readonly limit: number;
}

function measured(
  name: string,
  limits: Partial<Record<Allowance["unit"], unknown>>,
  spend = new Spend(),
): Allowance[] {
  const used = {
    usd: toUsd(spend.nanos),
    tokens: spend.inputTokens + spend.outputTokens,
    calls: spend.calls,
  };
  return (["usd", "tokens", "calls"] as const).flatMap((unit) => {
    const limit = limits[unit];
    return typeof limit === "number" ? [{ name, unit, used: used[unit], limit }] : [];
  });
}

function ofBudget(owner: string, budget: Budget, calls: readonly Call[]): Allowance[] {
  const byEffect = spendBy(calls, (call) => call.attempts[0].intent.effect);
  const effects = Object.entries(budget).flatMap(([effect, limits]) =>
    typeof limits === "object" ? measured(`${owner} · ${effect}`, limits, byEffect.get(effect)) : [],
  );
  return [...measured(owner, budget, spendBy(calls, () => owner).get(owner)), ...effects];
}

/** The limits on money, tokens and calls, of the main flow and of its agents. */
export function allowancesOf({ start: { spec }, budget, calls }: Recording): Allowance[] {
  const byAgent = new Map<string | undefined, Call[]>();
  for (const call of calls.values()) entryOf(byAgent, call.agent.split("/", 1)[0], () => []).push(call);
  const agents = spec.flows.find(({ name }) => name === spec.main)?.agents ?? [];
  return [
    ...ofBudget(spec.main, budget, [...calls.values()]),
    ...agents.flatMap(({ name, budget }) => (budget ? ofBudget(name, budget, byAgent.get(name) ?? []) : [])),
  ];
}
