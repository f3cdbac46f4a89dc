import type { Diagnostic, FlowSpec } from "@ain/spec/model";
import { loadProgram, type ReadFile } from "./imports.js";
import { lowerProgram } from "./lower/lower.js";
import { toDiagnostic } from "./report/fault.js";
import { Source } from "./source.js";

export interface CompileOptions {
  readonly file?: string;
  readonly flow?: string;
  readonly readFile?: ReadFile;
}

export interface Compiled {
  readonly spec: FlowSpec | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export function compile(source: string, options: CompileOptions = {}): Compiled {
  const program = loadProgram(new Source(source, options.file), options.readFile);
  const main = options.flow ?? program.main.declarations.findLast(({ node }) => node === "flow")?.name.text;
  const { spec } = lowerProgram(program, main ?? "");
  const diagnostics = program.files.flatMap((file) =>
    file.faults.map((each) => toDiagnostic(file.source, each)),
  );
  return { spec: diagnostics.length > 0 ? undefined : spec, diagnostics };
}
