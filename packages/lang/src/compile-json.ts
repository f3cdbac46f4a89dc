import type { Compiled, CompileOptions } from "./compile.js";

export function compileJson(text: string, options: Omit<CompileOptions, "readFile"> = {}): Compiled {
  const spec = JSON.parse(text);
  return { spec: { ...spec, main: options.flow ?? spec.main }, diagnostics: [] };
}
