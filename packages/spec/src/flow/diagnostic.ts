/** Lines and columns count from 1, columns in Unicode code points. The end is exclusive. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
  readonly line: number;
  readonly column: number;
  readonly end_line: number;
  readonly end_column: number;
  readonly file?: string;
  readonly expected?: string;
  readonly found?: string;
  readonly fix?: string;
  /** Text that mends the fault when it is put in place of the span. */
  readonly replacement?: string;
}

/** What a check finds in a FlowSpec. Whoever has the source turns `path` into a position. */
export interface Problem
  extends Pick<Diagnostic, "severity" | "code" | "message" | "expected" | "found" | "fix" | "replacement"> {
  /** The part of the spec at fault, such as `["flows", 0, "edges", 2, "to"]`. */
  readonly path: readonly (string | number)[];
  /** The fault is the last key of the path (an argument's name, say) and not its value. */
  readonly at_key?: boolean;
}

export interface DiagnosticEntry {
  readonly title: string;
  readonly explanation: string;
  /** Source that gives this diagnostic and no other. */
  readonly example: string;
  /** The same source, put right. */
  readonly mended: string;
}
