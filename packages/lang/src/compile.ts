import { type Analysis, checkSpec } from "@ain/check";
import type { Diagnostic, FlowSpec } from "@ain/spec/model";
import { checkDurations } from "./lower/durations.js";
import { type Lowered, lowerProgram } from "./lower/lower.js";
import { placeProblems } from "./lower/problems.js";
import { loadFiles, type ReadFile, type SourceFiles } from "./syntax/imports.js";
import { syntaxFault, toDiagnostics } from "./text/fault.js";
import { Source } from "./text/source.js";

export interface CompileOptions {
  /** The source's path. Diagnostics name it, and imports start from its folder. */
  readonly file?: string;
  /** The flow that runs. By default, the last one in the source. */
  readonly flow?: string;
  /** Without it a source cannot import. */
  readonly readFile?: ReadFile;
  /** Accepts a source that is only for importing: it has no flow, or its last has parameters. It gives no spec. */
  readonly library?: boolean;
}

export interface Compiled {
  /** Undefined if any diagnostic is an error. */
  readonly spec: FlowSpec | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** All that the compiler knows of a program, whatever its faults. Those are in each file's `faults`. */
export interface Examined extends Lowered {
  readonly program: SourceFiles;
  readonly analysis: Analysis | undefined;
}

/** Source text to a checked FlowSpec. A fault in the source is a diagnostic, and is never thrown. */
export function compile(source: string, options: CompileOptions = {}): Compiled {
  const { program, spec } = examine(source, options);
  const { main, files } = program;
  const isSound = files.every(({ faults }) => faults.every(({ severity }) => severity !== "error"));
  if (spec.main === "" && isSound && !options.library) {
    const fix = "Add `flow Name { }`, or check the file that imports this one.";
    main.faults.push(syntaxFault({ start: 0, end: 0 }, "the file has no flow to run", { fix }));
  }
  const diagnostics = files.flatMap((file) => toDiagnostics(file.source, file.faults));
  return resultOf(spec.main === "" ? undefined : spec, diagnostics);
}

export function resultOf(spec: FlowSpec | undefined, diagnostics: readonly Diagnostic[]): Compiled {
  return { spec: diagnostics.some(({ severity }) => severity === "error") ? undefined : spec, diagnostics };
}

export function examine(source: string, options: CompileOptions = {}): Examined {
  const program = loadFiles(new Source(source, options.file), options.readFile);
  const last = program.main.declarations.findLast((declaration) => declaration.node === "flow");
  const runnable = options.library && last?.params?.length ? undefined : last;
  const lowered = lowerProgram(program, options.flow ?? runnable?.name.text ?? "");
  const { problems, analysis } = checkSpec(lowered.spec, { skipSchema: true, isFromSource: true });
  // The flow that runs may be missing only because it, or its file, could not be read.
  const mayLackMain =
    !options.flow || program.isPartial || program.files.some(({ broken }) => broken.length > 0);
  placeProblems(
    problems.filter(({ path }) => !(mayLackMain && path[0] === "main")),
    program,
    lowered,
  );
  checkDurations(lowered, analysis?.durations ?? []);
  return { ...lowered, program, analysis };
}
