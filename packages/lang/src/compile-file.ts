import { ainError, limits } from "@ain/spec/model";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Compiled, type CompileOptions, compile } from "./compile.js";
import { compileJson } from "./compile-json.js";
import { noSuchFlow } from "./report/problems.js";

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
  const bytes = readBytes(path);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw ainError("invalid_input", `${path} is not UTF-8 text`, { cause, fix: "Save it as UTF-8." });
  }
}

function readBytes(path: string): Uint8Array {
  // Not an import, so that a browser bundle of this package needs no Node module.
  const fs = process.getBuiltinModule("node:fs");
  try {
    // A character takes three bytes at most, for each unit of its length.
    if (fs.statSync(path).size <= 3 * limits.sourceBytes) return fs.readFileSync(path);
  } catch (cause) {
    const code = cause instanceof Error && "code" in cause ? cause.code : undefined;
    if (code === "ENOENT" || code === "ENOTDIR")
      throw ainError("file_not_found", `${path} does not exist`, { cause });
    const message =
      code === "EISDIR" ? `${path} is a folder, not a file` : `${path} cannot be read (${code})`;
    throw ainError("invalid_argument", message, { cause, fix: "Name a file that you may read." });
  }
  throw ainError("invalid_argument", `${path} is larger than ${limits.sourceBytes / 2 ** 20} MB`, {
    fix: "Keep large data in a file of its own, and pass it as the input of the run.",
  });
}
