import type { Diagnostic } from "@ain/spec/model";
import stringWidth from "fast-string-width";
import { Source } from "./source.js";

export interface RenderOptions {
  /** Adds ANSI colours. */
  readonly color?: boolean;
}

/** Code points of a line that are shown before the span, and in all. */
const [lead, room] = [50, 140];
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u061C\u200E\u200F\u202A-\u202E\u2066-\u2069]/gu;
const styles = { error: "1;31", warning: "1;33", bold: "1", frame: "34" };

type Paint = (style: keyof typeof styles, text: string) => string;

// A run of diagnostics is mostly of one file, whose lines need then be found only once.
let recent: { text: string; source: Source } | undefined;

/** A diagnostic for a terminal. `source` is the text of the file that it names; without it no line is shown. */
export function renderDiagnostic(
  diagnostic: Diagnostic,
  source: string | undefined,
  options: RenderOptions = {},
): string {
  const { severity, code, line, column, message, file, expected, found, fix } = diagnostic;
  const paint: Paint = (style, text) => (options.color ? `\x1b[${styles[style]}m${text}\x1b[0m` : text);
  const margin = " ".repeat(String(line).length + 2);
  const lines = [
    `${paint(severity, `${severity}[${code}]`)} ${paint("bold", `${line}:${column}: ${harmless(message)}`)}`,
  ];
  if (file !== undefined) lines.push(`${margin}${paint("frame", "┌─")} ${harmless(file)}:${line}:${column}`);
  if (source !== undefined) {
    if (recent?.text !== source) recent = { text: source, source: new Source(source) };
    const { text, indent, length } = excerpt(recent.source.line(line), diagnostic);
    lines.push(`${paint("frame", ` ${line} │`)} ${text}`.trimEnd());
    lines.push(`${margin}${paint("frame", "│")} ${" ".repeat(indent)}${paint(severity, "^".repeat(length))}`);
  }
  for (const [label, note] of Object.entries({ "expected:": expected, "found:   ": found, "fix:": fix })) {
    if (note !== undefined)
      lines.push(`${margin}${paint("frame", "=")} ${paint("bold", label)} ${harmless(note)}`);
  }
  return lines.join("\n");
}

/** Nothing in a flow may move the cursor, or turn the text around. Tabs become spaces, whose width is known. */
function harmless(text: string): string {
  return text.replace(unsafe, (char) =>
    char === "\t" ? "    " : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function advance(text: string, from: number, codePoints: number): number {
  let offset = from;
  for (let left = codePoints; left > 0 && offset < text.length; left--) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

/** The part of a line that is shown, and where its underline goes, in terminal cells. */
function excerpt(line: string, diagnostic: Diagnostic): { text: string; indent: number; length: number } {
  const { column, end_line, end_column } = diagnostic;
  const skipped = advance(line, 0, room) === line.length ? 0 : Math.max(0, column - 1 - lead);
  const from = advance(line, 0, skipped);
  const to = advance(line, from, room);
  const start = advance(line, from, column - 1 - skipped);
  const end = end_line > diagnostic.line ? to : Math.min(to, advance(line, start, end_column - column));
  const before = (from > 0 ? "…" : "") + harmless(line.slice(from, start));
  const marked = harmless(line.slice(start, end));
  const after = harmless(line.slice(end, to)) + (to < line.length ? "…" : "");
  return {
    text: before + marked + after,
    indent: stringWidth(before),
    length: Math.max(1, stringWidth(marked)),
  };
}
