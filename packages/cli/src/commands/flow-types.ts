import { ainError } from "@ain/spec/model";
import type { Command } from "../command.js";
import { deliver, outOption } from "../files/write.js";
import { withFlow } from "../flow-file.js";
import { flowOption } from "../run/options.js";
import type { TypesFlags } from "../types/write.js";

export const flowTypes: Command<TypesFlags> = {
  name: "flow types",
  summary:
    "print a flow's TypeScript declarations, or write them for flows or folders (default: this folder)",
  operands: "[flow...]",
  options: [
    outOption,
    flowOption,
    { flags: "--write", help: "write NAME.d.flow.ts beside each flow, as the bundlers' plugin does" },
    {
      flags: "--module",
      help: "write NAME.flow.ts, with the compiled flow too, for a project with no bundler",
    },
    { flags: "--check", help: "change nothing, and fail if such a file is out of date" },
    { flags: "--watch", help: "write them again whenever a flow changes, until a signal" },
  ],
  async run(invocation) {
    const { operand, operands, options, session } = invocation;
    const { flow, out, write, module, check, watch } = options;
    if (write || module || check || watch) {
      if (out !== undefined || (check && watch)) {
        const [flags, without] =
          check && watch ? ["--check and --watch", "check"] : ["--out and files beside each flow", "out"];
        throw ainError("invalid_argument", `${flags} do not go together`, {
          fix: invocation.again({ [without]: undefined }),
        });
      }
      return watch
        ? (await import("../types/watch.js")).watchTypes(invocation)
        : (await import("../types/write.js")).writeTypes(invocation);
    }
    if (operands.length !== 1) {
      throw ainError("invalid_argument", "the declarations of just one flow can be printed", {
        fix: invocation.again({ write: true, out: undefined }),
      });
    }
    return withFlow({ path: operand, flow, session }, async ({ spec, sources }) => {
      const { typeDeclarations } = await import("@ain/check");
      const text = typeDeclarations(spec);
      return deliver(out, { text, data: { ok: true, types: text }, sources: [...sources.keys()] });
    });
  },
};
