import { isOperation } from "@ain/spec/model";
import type { AgentNode } from "../program.js";
import type { Reporter } from "../report.js";

/** `{msg.topic}` or `{{ input }}`, as other tools write it. After a `$` it was escaped on purpose. */
const foreignPlaceholder = /(?<![${])\{\{? ?((?:msg|input)(?:\.[\p{L}\p{M}\p{N}_.]+)?) ?\}\}?/u;

/** Such a prompt is valid, and would be paid for with none of its data in it. */
export function checkPlaceholders({ spec, path }: AgentNode, report: Reporter): void {
  for (const name of ["prompt", "system"]) {
    const expr = spec.args?.[name];
    const parts = isOperation(expr) && expr.op === "template" ? expr.parts : [expr];
    const text = parts.filter((part) => typeof part === "string").join("\n");
    const [written, value] = foreignPlaceholder.exec(text) ?? [];
    if (written === undefined) continue;
    report.add(
      "W-PLACEHOLDER",
      [...path, "args", name],
      `\`${written}\` is plain text, and inserts nothing`,
      {
        fix: `Write \`\${${value}}\`.`,
      },
    );
  }
}
