import type { Command } from "../command.js";
import { deliver, outOption } from "../files/write.js";
import { withFlow } from "../flow-file.js";
import { flowOption } from "../run/options.js";

export const flowTypes: Command<{ flow?: string; out?: string }> = {
  name: "flow types",
  summary: "print TypeScript declarations for a flow's input, outputs, kinds and effects",
  operands: "<flow>",
  options: [outOption, flowOption],
  run: ({ operand, options: { flow, out }, session }) =>
    withFlow({ path: operand, flow, session }, async ({ spec, sources }) => {
      const { typeDeclarations } = await import("@ain/check");
      const text = typeDeclarations(spec);
      return deliver(out, { text, data: { ok: true, types: text }, sources: [...sources.keys()] });
    }),
};
