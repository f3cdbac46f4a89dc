import { ainError, type FlowSpec, nearest } from "@ain/spec/model";
import type { Command, Invocation } from "../command.js";
import { withFlow } from "../flow-file.js";
import { drive } from "../run/drive.js";
import { readInput } from "../run/input.js";
import {
  flowOption,
  inputOption,
  outsideOptions,
  type RunFlags,
  recordOptions,
  workersOption,
} from "../run/options.js";
import { isOnTemporal, temporalOptions } from "../run/temporal-options.js";

export const flowRun: Command<RunFlags> = {
  name: "flow run",
  summary: "run a flow",
  operands: "<flow>",
  options: [
    inputOption,
    flowOption,
    ...outsideOptions,
    { flags: "--journal <file>", help: "record the run here (default for a real run: under .ain/runs/)" },
    ...recordOptions,
    { flags: "--reuse <journal>", help: "take an earlier run's results for unchanged requests" },
    workersOption,
    ...temporalOptions,
  ],
  run(invocation) {
    const { operand, options, session } = invocation;
    return withFlow({ path: operand, flow: options.flow, session }, async ({ spec, baseDir, sources }) => {
      await refuseMisspeltModel(invocation, spec);
      const input = await readInput(invocation, spec);
      if (isOnTemporal(invocation)) {
        const { runOnTemporal } = await import("../temporal/drive.js");
        return runOnTemporal({ invocation, flowPath: invocation.operand, reads: [], spec, input }, baseDir);
      }
      const { run } = await import("@ain/runtime");
      return drive(
        { invocation, flowPath: invocation.operand, reads: [...sources.keys()], spec, input },
        (settings) => run(spec, { ...settings, input, baseDir, reuse: options.reuse }),
      );
    });
  },
};

/** A slip in `--model` would run the model that it was meant to replace. A flow may compute others, which pass. */
async function refuseMisspeltModel(invocation: Invocation<RunFlags>, spec: FlowSpec): Promise<void> {
  const { model = [] } = invocation.options;
  const names = model.map((each) => each.replace(/=.*/s, ""));
  const [first] = names;
  if (first === undefined) return;
  const known = (await import("@ain/check")).modelsOf(spec);
  const meant = names.some((name) => known.includes(name)) ? undefined : nearest(first, known);
  if (meant === undefined) return;
  throw ainError("invalid_argument", `the flow names no model \`${first}\`; did you mean \`${meant}\`?`, {
    fix: invocation.again({
      model: model.map((each, index) => (index === 0 ? meant + each.slice(first.length) : each)),
    }),
  });
}
