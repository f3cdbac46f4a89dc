import type { Fault, LoadedFile } from "@ain/lang/tooling";
import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  type Range,
} from "vscode-languageserver";
import { offsetOf, rangeOf, type View } from "../workspace.js";

export function diagnosticsOf(view: View): Diagnostic[] {
  const { main, files } = view.program;
  const own = main.faults.toSorted((a, b) => a.start - b.start).map((fault) => diagnosticOf(fault, main));
  return [...files.filter((file) => file !== main).flatMap((file) => importedErrors(file, view)), ...own];
}

function diagnosticOf(fault: Fault, { source }: LoadedFile): Diagnostic {
  const { severity, code, message, expected, found, fix } = fault;
  return {
    range: rangeOf(source, fault),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: "ain",
    message: [message, expected && `expected: ${expected}`, found && `found: ${found}`, fix]
      .filter(Boolean)
      .join("\n"),
  };
}

/** The errors of an imported file stop this one from running too, so they are summed up at an import. */
function importedErrors(file: LoadedFile, view: View): Diagnostic[] {
  const { source } = view.program.main;
  const imports = [...view.program.main.imports, ...view.program.main.includes];
  const errors = file.faults.filter(({ severity }) => severity === "error");
  const path = file.source.file ?? "";
  const statement =
    imports.find((each) => path.endsWith(each.path.text.replace(/^(\.*\/)+/, "/"))) ?? imports[0];
  if (!errors[0] || !statement) return [];
  const message = `${path} has errors. The first is: ${errors[0].message}`;
  const relatedInformation = errors.map((error) => ({
    location: { uri: view.uriOf(file), range: rangeOf(file.source, error) },
    message: error.message,
  }));
  const range = rangeOf(source, statement.path);
  return [
    {
      range,
      severity: DiagnosticSeverity.Error,
      code: "E-IMPORT",
      source: "ain",
      message,
      relatedInformation,
    },
  ];
}

export function quickFixes({ program: { main }, document }: View, range: Range): CodeAction[] {
  const [from, to] = [offsetOf(main.source, range.start), offsetOf(main.source, range.end)];
  return main.faults.flatMap((fault) => {
    const { start, end, replacement } = fault;
    if (replacement === undefined || end < from || start > to) return [];
    const diagnostic = diagnosticOf(fault, main);
    const title =
      replacement === ""
        ? `Remove \`${main.source.slice(fault)}\``
        : `${start === end ? "Add" : "Change to"} \`${replacement.trim()}\``;
    const edit = { changes: { [document.uri]: [{ range: diagnostic.range, newText: replacement }] } };
    return { title, kind: CodeActionKind.QuickFix, isPreferred: true, diagnostics: [diagnostic], edit };
  });
}
