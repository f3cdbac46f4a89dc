export type { Diagnostic, FlowSpec } from "@ain/spec/model";
export { type Compiled, type CompileOptions, compile } from "./compile.js";
export { type CompiledFile, compileFile, readSource } from "./compile-file.js";
export { compileJson } from "./compile-json.js";
export type { ReadFile } from "./syntax/imports.js";
export { type RenderOptions, renderDiagnostic } from "./text/render.js";
