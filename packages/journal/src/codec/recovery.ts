/** What to do about a journal's tail: everything from the first line that fails its checksum. */
import { JOURNAL_FORMAT } from "@ain/spec/model";
import { looksSealed, opensCommit } from "./seal.js";

export const JOURNAL_OPENING = '{"type":"start","format":';

export interface Tail {
  /** No sound line comes before it. */
  readonly atStart: boolean;
  /** The first characters of its first line. */
  readonly opening: string;
  /** Its first line holds NUL, which no line does: a block of the file was never written. */
  readonly hole: boolean;
  /** Some line of it was written to its end. */
  wholeLine: boolean;
  /** A later line opens a commit, which proves that the first was once durable. */
  laterCommit: boolean;
  /** It has control characters that neither a journal nor a crash leaves. */
  binary: boolean;
}

export type Verdict = "torn" | "no_run" | "damaged" | "later_format" | "utf16" | "not_a_journal";

/** The first row that holds decides. */
const decisions: readonly (readonly [holds: (tail: Tail) => boolean, verdict: Verdict])[] = [
  [(tail) => tail.atStart && isLaterFormat(tail.opening), "later_format"],
  [(tail) => tail.atStart && /^\ufffd{0,2}\0?\{\0"\0/.test(tail.opening), "utf16"],
  [(tail) => tail.atStart && !tail.wholeLine && !opensLikeJournal(tail), "not_a_journal"],
  [(tail) => tail.laterCommit, "damaged"],
  [(tail) => tail.wholeLine && !tail.hole, "damaged"],
  [(tail) => tail.atStart && !opensLikeJournal(tail), "not_a_journal"],
  [(tail) => tail.atStart, "no_run"],
];

export function verdictOn(tail: Tail): Verdict {
  return decisions.find(([holds]) => holds(tail))?.[1] ?? "torn";
}

/** Takes one more line into account. `ended` says that it has its newline. */
export function observed(tail: Tail | undefined, line: string, ended: boolean, atStart: boolean): Tail {
  const sealed = ended && looksSealed(line);
  const seen = tail ?? {
    atStart,
    opening: line.slice(0, 64),
    hole: line.includes("\0"),
    wholeLine: ended && !atStart && isJson(line),
    laterCommit: false,
    binary: false,
  };
  // A tool may have turned the line ends into CR, and a crash leaves no text after one.
  seen.wholeLine ||= sealed || /"\}\r\{"/.test(line);
  seen.laterCommit ||= sealed && tail !== undefined && opensCommit(line);
  seen.binary ||= atStart && /[^\0\r -\uffff]/.test(line);
  return seen;
}

export function isLaterFormat(line: string): boolean {
  return (
    line.startsWith(JOURNAL_OPENING) &&
    Number.parseInt(line.slice(JOURNAL_OPENING.length), 10) > JOURNAL_FORMAT
  );
}

function opensLikeJournal({ opening, binary }: Tail): boolean {
  const [written = ""] = opening.split("\0");
  return !binary && (JOURNAL_OPENING.startsWith(written) || written.startsWith(JOURNAL_OPENING));
}

function isJson(line: string): boolean {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}
