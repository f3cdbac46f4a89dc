import { type Diagnostic, nearest } from "@ain/spec/model";
import type { NetDiagnosticCode } from "./catalogue.js";
import type { Name, Span } from "./tree.js";

type Details = Pick<Diagnostic, "expected" | "found" | "fix" | "replacement">;
type Fault = Details & { readonly code: string; readonly message: string; readonly span: Span };

/** A suggestion looks at every name, so a file with nothing but faults would take quadratic time. */
const FAULTS_WITH_SUGGESTIONS = 100;

/** Collects faults by their offsets, and gives them lines and columns. */
export class Report {
  private readonly faults: Fault[] = [];

  constructor(private readonly source: string) {}

  get count(): number {
    return this.faults.length;
  }

  error(code: NetDiagnosticCode | "E-PARSE-01", span: Span, message: string, details: Details = {}): void {
    this.faults.push({ code, message, span, ...details });
  }

  /** "Did you mean", or else the plain fix. */
  suggest(name: Name, candidates: Iterable<string>, fix?: string): Details {
    const replacement = this.count < FAULTS_WITH_SUGGESTIONS ? nearest(name.text, candidates) : undefined;
    if (replacement !== undefined) return { fix: `Did you mean \`${replacement}\`?`, replacement };
    return fix === undefined ? {} : { fix };
  }

  diagnostics(file: string | undefined): Diagnostic[] {
    const locate = this.locator(this.faults.flatMap(({ span }) => [span.start, span.end]));
    return this.faults
      .toSorted((a, b) => a.span.start - b.span.start)
      .map(({ span, code, message, ...details }) => {
        const [[line, column], [end_line, end_column]] = [locate(span.start), locate(span.end)];
        const place = { line, column, end_line, end_column, ...(file === undefined ? {} : { file }) };
        return { severity: "error", code, message, ...place, ...details };
      });
  }

  /** Finds the line and column of each of these offsets, in one sweep of the source. */
  locator(offsets: readonly number[]): (offset: number) => readonly [number, number] {
    const places = new Map<number, readonly [number, number]>();
    let [at, line, column] = [0, 1, 1];
    for (const offset of offsets.toSorted((a, b) => a - b)) {
      while (at < offset) {
        const point = this.source.codePointAt(at) ?? 0;
        at += point > 0xffff ? 2 : 1;
        if (point === 10 || (point === 13 && this.source[at] !== "\n")) [line, column] = [line + 1, 1];
        else column++;
      }
      places.set(offset, [line, column]);
    }
    return (offset) => places.get(offset) ?? [1, 1];
  }
}
