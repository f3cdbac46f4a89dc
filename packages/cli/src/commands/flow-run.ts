import type { Command } from "../command.js";
import { readJsonOption } from "../files/read.js";
import { withFlow } from "../flow-file.js";
import { drive } from "../run/drive.js";
import {
  flowOption,
  inputOption,
  outsideOptions,
  type RunFlags,
  recordOptions,
  workersOption,
} from "../run/options.js";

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
  ],
  run(invocation) {
    const { operand, options, session } = invocation;
    return withFlow({ path: operand, flow: options.flow, session }, async ({ spec, baseDir, sources }) => {
      const input = options.input === undefined ? undefined : await readJsonOption(options.input, "input");
      const { run } = await import("@ain/runtime");
      return drive({ invocation, reads: [...sources.keys()], spec, input }, (settings) =>
        run(spec, { ...settings, input, baseDir, reuse: options.reuse }),
      );
    });
  },
};
