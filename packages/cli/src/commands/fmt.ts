import { harmless } from "@ain/cli-errors";
import { ainError, type Diagnostic } from "@ain/spec/model";
import { writeError } from "@ain/spec/text-file";
import type { Command } from "../command.js";
import { expandFolders } from "../files/find.js";
import { readText } from "../files/read.js";
import { checkFailed, count, renderFindings } from "../flow-file.js";

export const fmt: Command<{ check?: boolean }> = {
  name: "fmt",
  summary: "format .flow files or folders in place (default: this folder), or - for stdin",
  operands: "[flow...]",
  options: [{ flags: "--check", help: "change nothing, and fail if a file is not formatted" }],
  async run(invocation) {
    const { operands, options, session } = invocation;
    const piped = operands.length === 1 && operands[0] === "-";
    const files = piped ? operands : expandFolders(operands.length > 0 ? operands : ["."], ".flow");
    const sources = new Map<string, string>();
    const diagnostics: Diagnostic[] = [];
    const changed: string[] = [];
    for (const file of files) {
      const source = piped ? await readText(file) : (await import("@ain/lang")).readSource(file);
      const { text, ...found } = await formatted(source, file);
      sources.set(file, source);
      diagnostics.push(...found.diagnostics);
      if (text === undefined) continue;
      if (piped && !options.check) return { data: { ok: true, text }, text, verbatim: !process.stdout.isTTY };
      if (text === source) continue;
      if (!options.check) await replace(file, text);
      changed.push(file);
    }
    const untidy = options.check && changed.length > 0;
    const fix = invocation.again({ check: undefined });
    const error =
      checkFailed(diagnostics) ??
      (untidy ? ainError("check_failed", `${count(changed.length, "file")} to format`, { fix }) : undefined);
    const lines = changed.map((file) => `${options.check ? "not formatted" : "formatted"}: ${file}\n`);
    if (!error) lines.push(`ok: ${count(files.length, "file")}\n`);
    const text = (await renderFindings({ diagnostics, sources }, session)) + harmless(lines.join(""));
    return { data: { ok: !error, changed, diagnostics }, text, verbatim: true, error };
  },
};

/** A file keeps its line ends, so that a checkout on Windows passes `--check`. */
async function formatted(
  source: string,
  file: string,
): Promise<{ text?: string; diagnostics: readonly Diagnostic[] }> {
  const { format } = await import("@ain/lang/format");
  const { text, diagnostics } = format(source, { file });
  return { text: /^[^\n]*\r\n/.test(source) ? text?.replaceAll("\n", "\r\n") : text, diagnostics };
}

/** Atomically, so that a full disk or a kill cannot cost anyone their source. */
async function replace(file: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    writeFileAtomic.sync(file, text);
  } catch (error) {
    throw writeError(error, file);
  }
}
