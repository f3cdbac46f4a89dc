/**
 * The formatter sets spaces, indents and blank lines, and gives each statement a line of its own. Where a statement
 * breaks across lines is left to its author.
 */
import type { Diagnostic } from "@ain/spec/model";
import { print } from "./format/print.js";
import { parse } from "./syntax/parse.js";
import { toDiagnostics } from "./text/fault.js";
import { Source } from "./text/source.js";

export interface Formatted {
  /** Undefined if the source has syntax errors. */
  readonly text: string | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export function format(source: string, options: { readonly file?: string } = {}): Formatted {
  const file = parse(new Source(source, options.file));
  const diagnostics = toDiagnostics(file.source, file.faults);
  return { text: diagnostics.length > 0 ? undefined : print(file), diagnostics };
}
