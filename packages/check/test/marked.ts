import { compile, type Diagnostic, type FlowSpec } from "@ain/lang";
import { expect } from "vitest";

function spanOf(source: string, { line, column, end_line, end_column }: Diagnostic): string {
  const lines = source.split("\n");
  const offset = (row: number, place: number): number =>
    lines.slice(0, row - 1).join("\n").length + (row > 1 ? 1 : 0) + place - 1;
  return `${offset(line, column)}:${source.slice(offset(line, column), offset(end_line, end_column))}`;
}

/** The source must give exactly the diagnostics that it marks as `«CODE text»`, each on that text. */
export function expectMarked(marked: string): readonly Diagnostic[] {
  const expected: string[] = [];
  let removed = 0;
  const source = marked.replace(/«(\S+) ([^»]*)»/g, (whole, code, text, at) => {
    expected.push(`${code} ${at - removed}:${text}`);
    removed += whole.length - text.length;
    return text;
  });
  const { diagnostics } = compile(source);
  const found = diagnostics.map((each) => `${each.code} ${spanOf(source, each)}`);
  expect(found.toSorted(), diagnostics.map(({ message }) => message).join("\n")).toEqual(expected.toSorted());
  for (const { fix } of diagnostics) expect(fix).toBeTruthy();
  return diagnostics;
}

export function specOf(source: string): FlowSpec {
  const { spec, diagnostics } = compile(source);
  if (!spec) throw new Error(diagnostics.map(({ code, message }) => `${code} ${message}`).join("\n"));
  return spec;
}

/** A flow of one agent, `a`, that takes the input. */
export function oneAgent(input: string, agent: string, declarations = ""): string {
  return `${declarations}\nflow F {\n in ${input} -> a\n agent a = ${agent}\n}`;
}
