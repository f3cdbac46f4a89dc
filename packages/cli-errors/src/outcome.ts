import type { CodedError } from "./catalogue.js";
import { harmless } from "./terminal.js";

/** What a command has to say. A failure with nothing else to show can simply be thrown. */
export interface Outcome {
  /** The document for `--json`. */
  readonly data?: object;
  /** The same for people. A function is called only when text is wanted. */
  readonly text?: string | (() => string);
  /** Prints `text` as it is, where by default its control characters are escaped. */
  readonly verbatim?: boolean;
  readonly error?: CodedError;
}

export function renderJson({ data, error }: Outcome): string {
  // A document's own `error` may carry more than the four facts.
  const own = data && "error" in data && typeof data.error === "object" ? data.error : undefined;
  const failure = error && { error: { ...own, ...error.toJSON() } };
  return `${harmless(JSON.stringify({ ...data, ...error?.details, ...failure }))}\n`;
}

export function renderText({ text = "", verbatim, error }: Outcome, color: boolean): string {
  const given = typeof text === "function" ? text() : text;
  const body = verbatim ? given : harmless(given);
  const ended = body === "" || body.endsWith("\n") ? body : `${body}\n`;
  return error ? ended + renderError(error, color) : ended;
}

export function renderError(error: CodedError, color: boolean): string {
  const title = `error[${error.code}]`;
  // Indented, a line of a message cannot pass for the start of another error.
  const message = harmless(error.message).replaceAll("\n", "\n    ");
  return [
    `${color ? `\x1b[1;31m${title}\x1b[0m` : title}: ${message}`,
    `  fix: ${harmless(error.fix)}`,
    `  transient: ${error.transient}\n`,
  ].join("\n");
}
