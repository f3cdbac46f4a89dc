import { dirname, resolve } from "node:path";
import type { Outcome, Session } from "@ain/cli-errors";
import { ainError, type CodedError, type Diagnostic, type FlowSpec } from "@ain/spec/model";

export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  /** The text of each file that was read, by its path. */
  readonly sources: ReadonlyMap<string, string>;
}

export interface FlowFile extends Findings {
  readonly spec: FlowSpec;
  /** The folder that the spec's paths are relative to. */
  readonly baseDir: string;
}

/** Calls `use` with a flow that checks clean. Otherwise the outcome is that of a failed `ain check`. */
export async function withFlow(
  { path, flow, session }: { path: string; flow?: string; session: Session },
  use: (file: FlowFile) => Promise<Outcome> | Outcome,
): Promise<Outcome> {
  const { compileFile } = await import("@ain/lang");
  const { spec, ...findings } = compileFile(path, { flow });
  if (spec) return use({ spec, ...findings, baseDir: dirname(resolve(path)) });
  const { diagnostics } = findings;
  const text = await renderFindings(findings, session);
  return { data: { ok: false, diagnostics }, text, verbatim: true, error: checkFailed(diagnostics) };
}

/** The diagnostics as text that is safe for a terminal. */
export async function renderFindings({ diagnostics, sources }: Findings, session: Session): Promise<string> {
  if (session.json || diagnostics.length === 0) return "";
  const { renderDiagnostic } = await import("@ain/lang");
  const { color } = session;
  return diagnostics
    .map((each) => `${renderDiagnostic(each, sources.get(each.file ?? ""), { color })}\n\n`)
    .join("");
}

export function checkFailed(diagnostics: readonly Diagnostic[]): CodedError | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const [first] = errors;
  if (!first) return undefined;
  const place = `${first.file}:${first.line}:${first.column}`;
  return ainError("check_failed", `found ${count(errors.length, "error")}`, {
    fix: `Mend ${errors.length > 1 ? "each error, starting with" : "the error at"} ${place}. \`ain explain ${first.code}\` shows an example.`,
  });
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
