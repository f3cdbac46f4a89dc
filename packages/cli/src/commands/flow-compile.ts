import { dirname, relative } from "node:path";
import type { Command } from "../command.js";
import { deliver, outOption } from "../files/write.js";
import { withFlow } from "../flow-file.js";
import { rebase } from "../rebase.js";
import { flowOption } from "../run/options.js";

export const flowCompile: Command<{ flow?: string; out?: string }> = {
  name: "flow compile",
  summary: "print a flow as a JSON FlowSpec",
  operands: "<flow>",
  options: [outOption, flowOption],
  run: ({ operand, options: { flow, out }, session }) =>
    withFlow({ path: operand, flow, session }, ({ spec, baseDir, sources }) => {
      const data = out === undefined || out === "-" ? spec : rebase(spec, relative(dirname(out), baseDir));
      return deliver(out, { text: `${JSON.stringify(data, null, 2)}\n`, data, sources: [...sources.keys()] });
    }),
};
