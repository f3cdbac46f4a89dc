import {
  ainError,
  type CodedError,
  JOURNAL_FORMAT,
  type RunEvent,
  type StartEvent,
  thrownMessage,
} from "@ain/spec/model";
import { built, type Stored } from "../sharing/lazy.js";
import type { Snapshot } from "../store/store.js";
import { eventOf, type Line, LineCodec } from "./lines.js";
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
  /** The run's first event, once it is read. */
  start: StartEvent | undefined;
  #blankLines = 0;
  #snapshot: { readonly state: Stored; readonly events: number } | undefined;
  #jumped = false;
  #partial: Uint8Array[] = [];
  #tail: Tail | undefined;

  /** `name` is what errors call the journal. */
  constructor(private readonly name: string) {}

  /** The events that this chunk completes. The reader keeps the chunk, so do not use it again. */
  push(chunk: Uint8Array): RunEvent[] {
    const events: RunEvent[] = [];
    this.#read(chunk, events);
    return events;
  }

  /** Like `push`, but far quicker over long lists, since it makes no events. */
  skip(chunk: Uint8Array): void {
    this.#read(chunk, undefined);
  }

  /** The next bytes are those of the restart point at this position. */
  jumpTo(position: number): void {
    this.soundBytes = position;
    this.#jumped = true;
  }

  /** The last snapshot so far. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot && { state: built(this.#snapshot.state), events: this.#snapshot.events };
  }

  #read(chunk: Uint8Array, events: RunEvent[] | undefined): void {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end === 0) {
      this.#partial.push(chunk);
      return;
    }
    const bytes = joined([...this.#partial, chunk.subarray(0, end)]);
    this.#partial = [chunk.subarray(end)];
    const lines = decoder.decode(bytes).split("\n");
    lines.pop();
    let sound = 0;
    for (const line of lines) if (this.#take(this.#bare(line), events)) sound++;
    this.soundBytes += sound === lines.length ? bytes.length : lengthOfLines(bytes, sound);
  }

  /** At the end of the bytes: the event of a last line that lacks only its newline, if there is one. */
  end(): RunEvent[] {
    const bytes = joined(this.#partial);
    this.#partial = [];
    const line = this.#bare(decoder.decode(bytes));
    const events: RunEvent[] = [];
    if (line === "") return events;
    if (this.#tail || !this.codec.accepts(line)) {
      this.#tail = observed(this.#tail, line, false, this.codec.events === 0);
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
    return this.codec.events === 0 ? "no_run" : "sound";
  }

  /** No further bytes can save the journal, so a large file that is none need not be read through. */
  get isHopeless(): boolean {
    return this.#tail !== undefined && this.verdict !== "torn" && this.verdict !== "no_run";
  }

  /** After `end`: why the journal cannot be used, if it cannot. */
  get refusal(): CodedError | undefined {
    const { verdict } = this;
    return verdict === "sound" || verdict === "torn" ? undefined : this.refused(verdict);
  }

  /** Forgets the tail, to take the bytes from `soundBytes` again: their writer may have finished them since. */
  rewind(): void {
    this.#partial = [];
    this.#tail = undefined;
  }

  /** A checkout on Windows may add both of these. */
  #bare(line: string): string {
    const start = this.codec.lines + this.#blankLines === 0 && line.startsWith("\ufeff") ? 1 : 0;
    return line.endsWith("\r") ? line.slice(start, -1) : line.slice(start);
  }

  #take(line: string, events: RunEvent[] | undefined): boolean {
    if (!this.#tail && line === "") {
      if (!this.needsNewline) this.#blankLines++;
      this.needsNewline = false;
      return true;
    }
    const decoded = this.#tail ? undefined : this.#decoded(line);
    if (!decoded) {
      this.#tail = observed(this.#tail, line, true, this.codec.events === 0);
      return false;
    }
    if (decoded.is === "snapshot") {
      this.#snapshot = { state: decoded.state, events: this.codec.events };
    } else if (decoded.is === "fence") {
      if (decoded.format > JOURNAL_FORMAT) throw this.refused("later_format");
    } else if (events || this.codec.events === 1) {
      const event = eventOf(decoded.fields);
      if (event.type === "start") this.start ??= event;
      events?.push(event);
    }
    return true;
  }

  #decoded(line: string): Line | undefined {
    if (this.codec.events === 0 && isLaterFormat(line)) return undefined;
    try {
      if (this.#jumped && !this.codec.skipTo(line)) return undefined;
      this.#jumped = false;
      return this.codec.read(line);
    } catch (cause) {
      throw this.#damaged(thrownMessage(cause));
    }
  }

  #damaged(why: string): CodedError {
    const line = this.codec.lines + this.#blankLines + 1;
    return ainError("journal_corrupt", `${this.name} is damaged at line ${line}: ${why}.`, {
      fix: "Restore the journal from a copy. It has not been changed.",
      details: { line },
    });
  }

  refused(verdict: Exclude<Verdict, "torn">): CodedError {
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
  not_a_journal: [
    "is not a journal: line 1 does not open a run",
    "Name a file that a run wrote as its journal.",
  ],
} as const;

/** All the events of a journal that is in memory. A torn tail is left out. */
export function decodeJournal(journal: Uint8Array | string, name = "The journal"): RunEvent[] {
  const reader = new JournalReader(name);
  const bytes = typeof journal === "string" ? new TextEncoder().encode(journal) : journal;
  const events = reader.push(bytes).concat(reader.end());
  if (reader.refusal) throw reader.refusal;
  return events;
}

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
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
