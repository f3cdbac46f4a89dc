import { writeFileSync } from "node:fs";
import { type Diagnostic, thrownMessage } from "@ain/spec/model";
import { renderDiagnostic } from "../text/render.js";
import { holdsText, readFlow } from "./flow-source.js";
import { declarationsPath, type FlowSource, javaScriptModule, moduleDeclarations } from "./module-text.js";

export interface PluginOptions {
  /** Whether `name.d.flow.ts` is written beside each flow that is imported. It is by default. */
  readonly declarations?: boolean;
}

interface Message {
  readonly message: string;
  /** Bundlers count columns from 0. */
  readonly loc?: { readonly file: string; readonly line: number; readonly column: number };
}

export interface Bundler {
  addWatchFile(path: string): void;
  /** Some bundlers throw here, and others go on. */
  error(message: Message): void;
  warn(message: Message): void;
}

/** What a bundler that goes on after an error is given. */
const NO_FLOW = "export default undefined;\n";

function writeDeclarations(source: FlowSource, bundler: Bundler): void {
  const [path, text] = [declarationsPath(source.path), moduleDeclarations(source)];
  try {
    // A write that changes nothing would still wake every watcher.
    if (!holdsText(path, text)) writeFileSync(path, text);
  } catch (error) {
    bundler.warn({ message: `the types of ${source.path} are out of date: ${thrownMessage(error)}` });
  }
}

/** The JavaScript of a `.flow` file. */
export function loadFlow(
  path: string,
  bundler: Bundler,
  { declarations = true }: PluginOptions = {},
): string {
  const { source, diagnostics, sources } = readFlow(path, { onFile: (file) => bundler.addWatchFile(file) });
  const messageOf = (found: readonly Diagnostic[], { file = path, line, column }: Diagnostic): Message => ({
    message: found.map((each) => renderDiagnostic(each, sources.get(each.file ?? path))).join("\n\n"),
    loc: { file, line, column: column - 1 },
  });
  for (const each of diagnostics) if (each.severity === "warning") bundler.warn(messageOf([each], each));
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors[0]) bundler.error(messageOf(errors, errors[0]));
  if (!source) return NO_FLOW;
  if (declarations && !/[\\/]node_modules[\\/]/.test(path)) writeDeclarations(source, bundler);
  try {
    return javaScriptModule(source);
  } catch (error) {
    bundler.error({ message: `${path}: ${thrownMessage(error)}` });
    return NO_FLOW;
  }
}
