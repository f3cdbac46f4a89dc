import { ainError, type CodedError, type RunEvent, thrownMessage } from "@ain/spec/model";
import { LineCodec } from "./lines.js";
import { isLaterFormat, observed, type Tail, type Verdict, verdictOn } from "./recovery.js";

const NEWLINE = 0x0a;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads a journal from its bytes, in chunks of any size. */
export class JournalReader {
  /** Goes on where the reading ended, for an owner that appends. */
  readonly codec = new LineCodec();
  /** The bytes of the sound lines: where a torn tail is cut off. */
  soundBytes = 0;
  /** The last sound line lacks its newline. */
  needsNewline = false;
  #lines = 0;
  #events = 0;
  #partial: Uint8Array[] = [];
  #tail: Tail | undefined;

  /** `name` is what errors call the journal. */
  constructor(private readonly name: string) {}

  /** The events that this chunk completes. The reader keeps the chunk, so do not use it again. */
  push(chunk: Uint8Array): RunEvent[] {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end === 0) {
      this.#partial.push(chunk);
      return [];
    }
    const bytes = joined([...this.#partial, chunk.subarray(0, end)]);
    this.#partial = [chunk.subarray(end)];
    const lines = decoder.decode(bytes).split("\n");
    lines.pop();
    const events: RunEvent[] = [];
    let sound = 0;
    for (const line of lines) if (this.#take(this.#bare(line), events)) sound++;
    this.soundBytes += sound === lines.length ? bytes.length : lengthOfLines(bytes, sound);
    return events;
  }

  /** At the end of the bytes: the event of a last line that lacks only its newline, if there is one. */
  end(): RunEvent[] {
    const bytes = joined(this.#partial);
    this.#partial = [];
    const line = this.#bare(decoder.decode(bytes));
    const events: RunEvent[] = [];
    if (line === "") return events;
    if (this.#tail || !this.codec.accepts(line)) {
      this.#tail = observed(this.#tail, line, false, this.#events === 0);
    } else {
      this.#take(line, events);
      this.soundBytes += bytes.length;
      this.needsNewline = true;
    }
    return events;
  }

  /** After `end`: what became of the bytes past `soundBytes`. */
  get verdict(): Verdict | "sound" {
    if (this.#tail) return verdictOn(this.#tail);
    return this.#events === 0 ? "no_run" : "sound";
  }

  /** No further bytes can save the journal, so a large file that is none need not be read through. */
  get isHopeless(): boolean {
    return this.#tail !== undefined && this.verdict !== "torn" && this.verdict !== "no_run";
  }

  /** After `end`: why the journal cannot be used, if it cannot. */
  get refusal(): CodedError | undefined {
    const { verdict } = this;
    return verdict === "sound" || verdict === "torn" ? undefined : this.#refused(verdict);
  }

  /** Forgets the tail, to take the bytes from `soundBytes` again: their writer may have finished them since. */
  rewind(): void {
    this.#partial = [];
    this.#tail = undefined;
  }

  /** A checkout on Windows may add both of these. */
  #bare(line: string): string {
    const start = this.#lines === 0 && line.startsWith("\ufeff") ? 1 : 0;
    return line.endsWith("\r") ? line.slice(start, -1) : line.slice(start);
  }

  #take(line: string, events: RunEvent[]): boolean {
    if (!this.#tail && line === "") {
      if (!this.needsNewline) this.#lines++;
      this.needsNewline = false;
      return true;
    }
    const event = this.#tail ? undefined : this.#decoded(line);
    if (!event) {
      this.#tail = observed(this.#tail, line, true, this.#events === 0);
      return false;
    }
    events.push(event);
    this.#events++;
    this.#lines++;
    return true;
  }

  #decoded(line: string): RunEvent | undefined {
    if (this.#events === 0 && isLaterFormat(line)) return undefined;
    try {
      return this.codec.decode(line);
    } catch (cause) {
      throw this.#damaged(thrownMessage(cause));
    }
  }

  #damaged(why: string): CodedError {
    const line = this.#lines + 1;
    return ainError("journal_corrupt", `${this.name} is damaged at line ${line}: ${why}.`, {
      fix: "Restore the journal from a copy. It has not been changed.",
      details: { line },
    });
  }

  #refused(verdict: Exclude<Verdict, "torn">): CodedError {
    if (verdict === "damaged")
      return this.#damaged("that line was changed, or one is missing or out of order");
    const [problem, fix] = refusals[verdict];
    return ainError("journal_corrupt", `${this.name} ${problem}.`, { fix, details: { reason: verdict } });
  }
}

const refusals = {
  no_run: [
    "holds no run: it ends before its first line does, so nothing was started",
    "Start the run again. It may use the same journal.",
  ],
  later_format: ["is of a later format than this version reads", "Upgrade `ain`."],
  utf16: ["is in UTF-16, and a journal is UTF-8", "Convert it back to UTF-8, or use the original file."],
  not_a_journal: ["is not a journal: line 1 does not open a run", "Name a file that `--journal` wrote."],
} as const;

/** All the events of a journal that is in memory. A torn tail is left out. */
export function decodeJournal(journal: Uint8Array | string, name = "The journal"): RunEvent[] {
  const reader = new JournalReader(name);
  const bytes = typeof journal === "string" ? new TextEncoder().encode(journal) : journal;
  const events = reader.push(bytes).concat(reader.end());
  if (reader.refusal) throw reader.refusal;
  return events;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

function lengthOfLines(bytes: Uint8Array, count: number): number {
  let length = 0;
  for (let i = 0; i < count; i++) length = bytes.indexOf(NEWLINE, length) + 1;
  return length;
}
