import type { Command } from "../command.js";
import { deliver, outOption } from "../files/write.js";
import { withFlow } from "../flow-file.js";
import { flowOption } from "../run/options.js";

export const flowGraph: Command<{ flow?: string; out?: string }> = {
  name: "flow graph",
  summary: "print a flow as a Mermaid diagram",
  operands: "<flow>",
  options: [outOption, flowOption],
  run: ({ operand, options: { flow, out }, session }) =>
    withFlow({ path: operand, flow, session }, async ({ spec, sources }) => {
      const { toMermaid } = await import("@ain/trace-view/mermaid");
      const text = toMermaid(spec);
      return deliver(out, { text, data: { ok: true, mermaid: text }, sources: [...sources.keys()] });
    }),
};
