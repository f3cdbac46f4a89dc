import type { Command } from "../command.js";
import { readJsonOption } from "../files/read.js";
import { checkFailed, renderFindings } from "../flow-file.js";
import { compileNetFile } from "../net-file.js";
import { wholeNumber } from "../option-values.js";
import { workersOption } from "../run/options.js";

export const netRun: Command<{
  workers?: string;
  input?: string;
  maxInteractions?: string;
  maxMemory?: string;
}> = {
  name: "net run",
  summary: "reduce an interaction net, and print its normal form",
  operands: "<file>",
  options: [
    workersOption,
    {
      flags: "--input <json>",
      help: "the message for the net's ports after the first: JSON, @FILE, or - for stdin",
    },
    { flags: "--max-interactions <count>", help: "fail if the net takes more" },
    { flags: "--max-memory <megabytes>", help: "fail if the net needs more" },
  ],
  async run({ operand, options, session }) {
    const settings = {
      workers: wholeNumber("--workers", options.workers, 1),
      maxInteractions: wholeNumber("--max-interactions", options.maxInteractions, 1),
      maxMemoryMb: wholeNumber("--max-memory", options.maxMemory, 1),
    };
    const { program, ...findings } = await compileNetFile(operand);
    if (!program) {
      const { diagnostics } = findings;
      const text = await renderFindings(findings, session);
      return { data: { ok: false, diagnostics }, text, verbatim: true, error: checkFailed(diagnostics) };
    }
    const message = options.input === undefined ? undefined : await readJsonOption(options.input, "input");
    const { runNet } = await import("@ain/net/apply");
    const result = await runNet(program, { ...settings, message });
    return { data: result, text: result.normal_form };
  },
};
