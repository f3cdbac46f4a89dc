import { type CatalogueEntry, commonCatalogue, type Outcome } from "@ain/cli-errors";
import type { DiagnosticEntry } from "@ain/spec/model";
import { ainError, errorCatalogue, nearest } from "@ain/spec/model";
import type { Command } from "../command.js";
import { errorExamples } from "../error-examples.js";
import { inFlags } from "../in-flags.js";

type Entry = CatalogueEntry | DiagnosticEntry;

export const explain: Command = {
  name: "explain",
  summary: "explain a diagnostic or an error code, with an example; with no code, list them",
  operands: "[code]",
  async run(invocation) {
    const { diagnosticCatalogue } = await import("@ain/check");
    const { netDiagnosticCatalogue } = await import("@ain/net");
    const entries = Object.entries<Entry>({
      ...diagnosticCatalogue,
      ...netDiagnosticCatalogue,
      ...errorCatalogue,
      ...commonCatalogue,
    });
    const [given] = invocation.operands;
    if (given === undefined) return listing(entries);
    const found = entries.find(([code]) => letters(code) === letters(given));
    if (!found) {
      const meant = nearest(
        given,
        entries.map(([code]) => code),
      );
      throw ainError(
        "invalid_argument",
        `there is no code \`${given}\`${meant ? `; did you mean \`${meant}\`?` : ""}`,
        {
          fix: invocation.other("explain", meant ? [meant] : []),
        },
      );
    }
    const [code, entry] = found;
    return "exit" in entry ? explainError(code, entry) : explainDiagnostic(code, entry);
  },
};

/** `BudgetExceeded` and `budget_exceeded` are one code. */
function letters(code: string): string {
  return code.replace(/[-_]/g, "").toLowerCase();
}

function listing(entries: readonly [string, Entry][]): Outcome {
  const codes = entries.map(([code, entry]) => ({
    code,
    summary: "exit" in entry ? entry.summary : entry.title,
  }));
  return {
    data: { codes },
    text: codes.map(({ code, summary }) => `${code.padEnd(22)} ${summary}`).join("\n"),
  };
}

function explainError(code: string, { exit, summary, fix, transient = false }: CatalogueEntry): Outcome {
  const example = errorExamples[code];
  const facts = Object.entries({ example, fix: inFlags(fix), exit, transient }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    data: { code, summary, ...Object.fromEntries(facts) },
    text: [`${code}: ${summary}`, "", ...facts.map(([name, value]) => `  ${name}: ${value}`)].join("\n"),
  };
}

function explainDiagnostic(code: string, entry: DiagnosticEntry): Outcome {
  const indented = (source: string): string => source.trimEnd().replace(/^/gm, "    ");
  const { title, explanation, example, mended } = entry;
  const parts = [
    `${code}: ${title}`,
    explanation,
    "For example:",
    indented(example),
    "Mended:",
    indented(mended),
  ];
  return { data: { code, ...entry }, text: parts.join("\n\n") };
}
