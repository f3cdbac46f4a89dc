import { agentOf, toUsd } from "@ain/spec/model";
import { timeShortfall } from "./budget/time.js";
import type { Failure } from "./failure.js";
import { answer } from "./routing.js";
import type { Account, Shortfall } from "./state/account.js";
import { type Activation, pathOf } from "./state/activation.js";
import { budgetOption } from "./state/limits.js";
import { leadsAnywhere } from "./state/node.js";
import type { Run } from "./state/run.js";

/** Books one step in every enclosing budget, or says which has no room for it. */
export function takeStep(run: Run, innermost: Account): Shortfall | undefined {
  for (let account: Account | undefined = innermost; account; account = account.parent) {
    const { steps: limit, timeMs } = account.limits;
    if (limit !== undefined && account.steps >= limit) {
      return { account, field: "steps", limit, spent: account.steps, needed: 1 };
    }
    const late = timeMs === undefined ? undefined : timeShortfall(run, account);
    if (late) return late;
  }
  for (let account: Account | undefined = innermost; account; account = account.parent) account.steps++;
  return undefined;
}

export function ownsBudget({ node, account }: Activation, budget: Account): boolean {
  return node.limits !== undefined && account === budget;
}

/**
 * The agent whose budget it is answers on `exhausted`. Failing that the run halts, with all its state
 * kept for a resume, and no `supervise` hears of it.
 */
export function exhaust(run: Run, spender: Activation, shortfall: Shortfall): void {
  for (let owner: Activation | undefined = spender; owner; owner = owner.parent) {
    if (!ownsBudget(owner, shortfall.account)) continue;
    if (owner.phase === "ended" || !leadsAnywhere(owner.node, "exhausted")) break;
    answer(run, owner, "exhausted", owner.msg);
    return;
  }
  run.halt ??= { ...budgetExceeded(shortfall), agent: pathOf(spender) };
}

export function budgetExceeded({ account, field, limit, spent, needed }: Shortfall): Failure {
  const amount = (value: number): number => (field.endsWith("usd") ? toUsd(value) : value);
  const show = (value: number): string => `${amount(value)}${field === "time" ? "ms" : ""}`;
  const whose = account.parent ? `the budget of \`${agentOf(account.id)}\`` : "the flow's budget";
  const next =
    needed === 0 ? "" : `, and the next ${field === "steps" ? "step" : "call"} may take ${show(needed)}`;
  return {
    code: "budget_exceeded",
    message: `BudgetExceeded: ${whose} has ${field} ${show(limit)}; ${show(spent)} is spent${next}`,
    ...(!account.parent && {
      budget: { limit: field, value: amount(limit), needed: amount(spent + needed) },
    }),
    fix: account.parent
      ? "Raise that budget in the flow, or wire the agent's `exhausted` port, and migrate the run to the edited flow."
      : `Resume with a larger budget: ${budgetOption(field, amount(Math.max(2 * (spent + needed), 1)))}.`,
  };
}
