import { type FlowSpec, toUsd } from "@ain/spec/model";
import { checkedProgram } from "../checker/check-spec.js";
import { metersOf } from "../checker/flows/spending.js";
import { agentsInUse, type FlowNode, type TypedProgram } from "../checker/program.js";
import { estimateAgent } from "./agents.js";
import { type Amount, atMost, larger, mapped, type Opening } from "./amount.js";
import { type Estimate, type Estimator, textFix } from "./estimate.js";
import { FlowEstimate } from "./flows.js";
import { modelNames } from "./models.js";
import { sizeOfExpr, sizeOfShape } from "./sizes.js";
import { keys, type Tally, under } from "./tally.js";

/** The most that one run can use. `null` stands for no bound, and `open` then says why. */
export interface WorstCase {
  readonly steps: number | null;
  readonly usd: number | null;
  /** By effect. */
  readonly calls: Readonly<Record<string, number | null>>;
  /** Calls, by model. */
  readonly models: Readonly<Record<string, number | null>>;
  readonly open: readonly (Opening & { readonly affects: readonly ("steps" | "calls" | "usd")[] })[];
}

export interface WorstCaseOptions {
  /** For the names that `modelsOf` gives. The mock models' prices are known already. */
  readonly prices?: Estimator["prices"];
}

/** Calls of one flow that are estimated exactly. After them sizes are rounded up, so that estimates are shared. */
const exactCalls = 32;

function estimatorFor(program: TypedProgram, main: FlowNode, prices: Estimator["prices"]): Estimator {
  const known = new Map<FlowNode, Map<string, Estimate>>();
  const estimator: Estimator = {
    program,
    prices,
    nanosPerToken: 0,
    stepLimit: metersOf(main.spec.budget).find(({ unit }) => unit === "steps")?.limit ?? Infinity,
    tool: (visit) => estimateAgent(visit).cost,
    call(flow, input, params) {
      const calls = known.get(flow) ?? new Map<string, Estimate>();
      const rounded = (size: Amount): Amount =>
        calls.size < exactCalls ? size : mapped(size, (bytes) => 4 ** Math.ceil(Math.log2(bytes) / 2));
      const sizes = new Map([...params].map(([name, size]) => [name, rounded(size)]));
      const given = rounded(input);
      const key = [given, ...sizes.values()]
        .map((size) => (typeof size === "number" ? size : calls.size < exactCalls && size[0]?.message))
        .join();
      const estimate = calls.get(key) ?? new FlowEstimate(flow, given, sizes, estimator).estimate(false);
      known.set(flow, calls.set(key, estimate));
      return estimate;
    },
  };
  return estimator;
}

function inputSize(main: FlowNode, program: TypedProgram): Amount {
  const { spec, path, entries } = main;
  const open: Opening[] = [
    {
      cause: "text",
      message: `the input of \`${spec.name}\` can be of any length`,
      fix: textFix,
      path: [...path, "in", "type"],
    },
  ];
  const written = (spec.inputs ?? []).map(({ value }) =>
    sizeOfExpr(value, { program, sizeOf: () => undefined }),
  );
  return written.reduce(larger, spec.in && entries[0] ? atMost(open, sizeOfShape(entries[0].shape)) : 0);
}

function summary(cost: Tally, main: FlowNode): WorstCase {
  const open = new Map<string, WorstCase["open"][number]>();
  const vast: Opening = {
    cause: "loop",
    message: "the bound is too large for a number",
    fix: "Set `budget { steps, usd }`.",
    path: main.path,
  };
  const figure = (amount: Amount, figure: "steps" | "calls" | "usd"): number | null => {
    if (typeof amount === "number" && Number.isFinite(amount)) return amount;
    for (const reason of typeof amount === "number" ? [vast] : amount) {
      open.set(reason.message, {
        ...reason,
        affects: [...new Set([...(open.get(reason.message)?.affects ?? []), figure])],
      });
    }
    return null;
  };
  const table = (prefix: string): Record<string, number | null> =>
    Object.fromEntries(
      under(cost, prefix).flatMap(([name, amount]) =>
        amount === 0 ? [] : [[name, figure(amount, "calls")]],
      ),
    );
  const [steps, calls, models] = [
    figure(cost.get(keys.steps) ?? 0, "steps"),
    table(keys.calls("")),
    table(keys.model("")),
  ];
  const usd = figure(mapped(cost.get(keys.usd) ?? 0, toUsd), "usd");
  return { steps, usd, calls, models, open: [...open.values()] };
}

/**
 * Upper bounds on one run of the main flow, with every retry, repair and restart taken, within its budgets.
 * It throws `check_failed` for a spec with errors.
 */
export function worstCase(spec: FlowSpec, { prices = {} }: WorstCaseOptions = {}): WorstCase {
  const { program, main } = checkedProgram(spec);
  const estimator = estimatorFor(program, main, prices);
  return summary(
    new FlowEstimate(main, inputSize(main, program), new Map(), estimator).estimate(true).cost,
    main,
  );
}

/** The models that the main flow and its subflows name. It throws `check_failed` for a spec with errors. */
export function modelsOf(spec: FlowSpec): string[] {
  const { program, main } = checkedProgram(spec);
  return [...new Set(agentsInUse(main).flatMap((agent) => modelNames(agent, program)))].filter(
    (name) => name !== undefined,
  );
}
