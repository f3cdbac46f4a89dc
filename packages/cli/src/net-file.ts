import { dirname, isAbsolute, join } from "node:path";
import { type ResolvedAgent, resolve } from "@ain/check/resolve";
import type { NetProgram } from "@ain/net";
import { constantValue, type FlowSpec } from "@ain/spec/model";
import { count, type Findings } from "./flow-file.js";

export async function compileNetFile(path: string): Promise<Findings & { program?: NetProgram }> {
  const { checkNetFile } = await import("@ain/net/apply");
  const { program, diagnostics, source } = checkNetFile(path);
  return { program, diagnostics, sources: new Map([[path, source]]) };
}

/** The files of the `net(file)` agents in the flow at `flowPath`. */
export function netFilesOf(spec: FlowSpec, flowPath: string): string[] {
  const filesOf = ({ builtin, spec: { args }, members }: ResolvedAgent): string[] => {
    const file = builtin === "net" ? constantValue(args?.file, spec) : undefined;
    if (typeof file !== "string") return members.flatMap(filesOf);
    return [isAbsolute(file) ? file : join(dirname(flowPath), file)];
  };
  return spec.flows.flatMap((flow) => flow.agents.flatMap((agent) => filesOf(resolve(spec).agent(agent))));
}

export function netSummary({ kinds, rules }: NetProgram): string {
  const cells = kinds.filter((kind) => !kind.builtIn).length;
  const written = [...rules.values()].filter((rule) => rule.line !== undefined).length;
  return `ok: net main · ${count(cells, "cell")} · ${count(written, "rule")}\n`;
}
