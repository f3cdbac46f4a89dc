import { harmless } from "@ain/cli-errors";
import type { Diagnostic, FlowSpec } from "@ain/spec/model";
import type { Command } from "../command.js";
import { costOf, costText } from "../cost.js";
import { expandFolders } from "../files/find.js";
import { checkFailed, compileFlow, count, type Findings, renderFindings } from "../flow-file.js";
import { compileNetFile, netFilesOf, netSummary } from "../net-file.js";
import { flowOption } from "../run/options.js";

export const check: Command<{ flow?: string; cost?: boolean }> = {
  name: "check",
  summary: "report every error in flows and nets, or in the .flow files of folders",
  operands: "<flow...>",
  options: [{ flags: "--cost", help: "add the worst case: steps, calls and USD" }, flowOption],
  async run({ operands, options, session }) {
    // By their JSON, so that a fault in a file that several import is told once.
    const found = new Map<string, Diagnostic>();
    const costs: object[] = [];
    let text = "";
    const passes = async ({ diagnostics, sources }: Findings): Promise<boolean> => {
      const fresh = diagnostics.filter((each) => !found.has(JSON.stringify(each)));
      for (const each of fresh) found.set(JSON.stringify(each), each);
      text += await renderFindings({ diagnostics: fresh, sources }, session);
      return !checkFailed(diagnostics);
    };
    for (const file of expandFolders(operands, ".flow")) {
      if (/\.net$/i.test(file)) {
        const net = await compileNetFile(file);
        if ((await passes(net)) && net.program) text += netSummary(net.program);
        continue;
      }
      const { spec, ...findings } = await compileFlow(file, options.flow);
      const results = [await passes(findings)];
      for (const net of spec ? netFilesOf(spec, file) : [])
        results.push(await passes(await compileNetFile(net)));
      if (!spec || results.includes(false)) continue;
      text += harmless(summary(spec));
      if (!options.cost) continue;
      const cost = await costOf(spec);
      costs.push({ file, flow: spec.main, ...cost });
      text += harmless(costText(cost));
    }
    const diagnostics = [...found.values()];
    const error = checkFailed(diagnostics);
    return { data: { ok: !error, diagnostics, ...(options.cost && { costs }) }, text, verbatim: true, error };
  },
};

function summary(spec: FlowSpec): string {
  const { agents = [], edges = [], channels = [] } = spec.flows.find(({ name }) => name === spec.main) ?? {};
  const parts = [`flow ${spec.main}`, count(agents.length, "agent"), count(edges.length, "edge")];
  if (channels.length > 0) parts.push(count(channels.length, "channel"));
  return `ok: ${parts.join(" · ")}\n`;
}
