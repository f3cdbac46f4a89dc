import type { Command } from "../command.js";
import { deliver } from "../files/write.js";

export const traceView: Command<{ out?: string }> = {
  name: "trace view",
  summary: "make one self-contained HTML page of a journal or a trace",
  operands: "<journal>",
  options: [{ flags: "--out <file>", help: "the page to write (default: the journal's path, as .html)" }],
  async run({ operand, options }) {
    const [{ readEvents }, { renderTraceView }] = await Promise.all([
      import("@ain/journal"),
      import("@ain/trace-view"),
    ]);
    const text = await renderTraceView(readEvents(operand));
    const out = options.out ?? `${operand.replace(/\.jsonl?$/, "")}.html`;
    // The page holds every prompt and answer, so it is as private as the journal.
    return deliver(out, { text, data: {}, sources: [operand], mode: 0o600 });
  },
};

export const flowTraceView: Command<{ out?: string }> = { ...traceView, name: "flow trace-view" };
