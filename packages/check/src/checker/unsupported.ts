/** What a spec can say and the engine does not yet do. To ignore any of it would give a wrong run. */
import type { TypedProgram } from "./program.js";
import type { Path } from "./report.js";

export function refuseUnsupported({ spec, report }: TypedProgram): void {
  const refuse = (path: Path, word: string): void =>
    report.add("E-ARG", path, `\`${word}\` is not supported yet`, { fix: "Use agents in its place." });
  for (const [index, flow] of spec.flows.entries()) {
    if (flow.state) refuse(["flows", index, "state", 0], "state");
    for (const [at, edge] of flow.edges?.entries() ?? []) {
      if (edge.set) refuse(["flows", index, "edges", at, "set"], "set");
    }
  }
}
