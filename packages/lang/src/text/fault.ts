import type { Diagnostic } from "@ain/spec/model";
import type { Source, Span } from "./source.js";

export type Advice = Pick<Diagnostic, "expected" | "found" | "fix" | "replacement">;

/** A diagnostic that still has offsets in place of lines and columns. */
export interface Fault extends Span, Advice, Pick<Diagnostic, "severity" | "code" | "message"> {}

export function fault(code: string, { start, end }: Span, message: string, advice?: Advice): Fault {
  return { severity: "error", code, message, start, end, ...advice };
}

export function syntaxFault(span: Span, message: string, advice?: Advice): Fault {
  return fault("E-PARSE-01", span, message, advice);
}

/** In the order of the text. */
export function toDiagnostics(source: Source, faults: readonly Fault[]): Diagnostic[] {
  return faults.toSorted((a, b) => a.start - b.start).map((each) => toDiagnostic(source, each));
}

function toDiagnostic(source: Source, found: Fault): Diagnostic {
  const { severity, code, message, start, end, ...advice } = found;
  const last = source.position(end);
  const optional = Object.entries({ file: source.file, ...advice }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    severity,
    code,
    message,
    ...source.position(start),
    end_line: last.line,
    end_column: last.column,
    ...Object.fromEntries(optional),
  };
}

/** A piece of source, cut short enough for a message. */
export function quote(text: string): string {
  const [line = ""] = text.slice(0, 40).toWellFormed().split("\n");
  return `\`${line}${line.length < text.length ? "…" : ""}\``;
}
