import { ainError, limits } from "@ain/spec/model";
import { readSourceFile } from "@ain/spec/text-file";
import { type Compiled, type CompileOptions, compile } from "./compile.js";
import { compileJson } from "./compile-json.js";
import { noSuchFlow } from "./lower/problems.js";

export interface CompiledFile extends Compiled {
  /** The text of each file that was read, by the name that diagnostics give it. */
  readonly sources: ReadonlyMap<string, string>;
}

/** Compiles a `.flow` file with its imports, or checks a `.json` spec. Needs Node. */
export function compileFile(
  path: string,
  options: Pick<CompileOptions, "flow" | "library"> = {},
): CompiledFile {
  const text = readSource(path);
  const sources = new Map([[path, text]]);
  const readFile = (imported: string): string => {
    const content = readSource(imported);
    sources.set(imported, content);
    return content;
  };
  const { flow } = options;
  const compiled = /\.json$/i.test(path)
    ? compileJson(text, { file: path, flow })
    : compile(text, { ...options, file: path, readFile });
  const unknownFlow = compiled.diagnostics.find(({ message }) => message === noSuchFlow(flow));
  if (flow !== undefined && unknownFlow)
    throw ainError("invalid_argument", unknownFlow.message, { fix: unknownFlow.fix });
  return { ...compiled, sources };
}

/** The text of a source file, in UTF-8 or, after a byte order mark, in UTF-16. Needs Node. */
export function readSource(path: string): string {
  return readSourceFile(path, {
    characters: limits.sourceBytes,
    fix: "Keep large data in a file of its own, and pass it as the input of the run.",
  });
}
