import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile, renderDiagnostic } from "../src/index.js";

export const examplesFolder = fileURLToPath(new URL("../../../examples/", import.meta.url));

export const example = (name) => readFileSync(examplesFolder + name, "utf8");

/** Each example that stands alone, as its name and its text. */
export const examples = readdirSync(examplesFolder)
  .filter((name) => name.endsWith(".flow"))
  .map((name) => [name, example(name)])
  .filter(([, text]) => !/^import /m.test(text));

export function rendered(source, options = {}) {
  const { diagnostics } = compile(source, options);
  return diagnostics.map((each) => renderDiagnostic(each, source)).join("\n\n");
}

/** The source with a diagnostic's replacement in place of its span. */
export function mended(source, { line, column, end_line, end_column, replacement }) {
  const lines = source.split("\n").map((text) => [...text]);
  const before = [...lines.slice(0, line - 1), lines[line - 1].slice(0, column - 1)];
  const after = [lines[end_line - 1].slice(end_column - 1), ...lines.slice(end_line)];
  const join = (rows) => rows.map((row) => row.join("")).join("\n");
  return join(before) + replacement + join(after);
}
