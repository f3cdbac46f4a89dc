/** Reading a journal from its last snapshot, which is found from the end. */
import type { RunEvent } from "@ain/spec/model";
import type { Latest } from "../store/store.js";
import { RESTART_OPENING, SNAPSHOT_OPENING } from "./lines.js";
import { JournalReader, joined } from "./reader.js";
import type { ByteSource } from "./scan.js";
import { looksSealed, opensCommit, SEAL_LENGTH } from "./seal.js";

const NEWLINE = 0x0a;
/** A search reads little at first, and then more at a time. */
const READ_BYTES = { first: 64 * 1024, most: 1024 * 1024 };
/** Enough of a line's start and end to tell what it is. */
const MARGIN_BYTES = 32;

/** A reader that has passed the last whole snapshot, or a new one if there is none. */
export async function readerAtSnapshot(source: ByteSource, name: string): Promise<JournalReader> {
  for (let limit = source.size(); ; ) {
    const reader = new JournalReader(name);
    const { restart, end } = await lastSnapshot(source, limit);
    if (end === undefined) return reader;
    if (restart !== undefined) {
      for await (const chunk of chunks(source, 0, restart, READ_BYTES.first)) {
        const newline = chunk.indexOf(NEWLINE);
        reader.skip(newline < 0 ? chunk : chunk.subarray(0, newline + 1));
        if (newline >= 0) break;
      }
      if (!reader.start) return new JournalReader(name);
      reader.jumpTo(restart);
    }
    for await (const chunk of chunks(source, restart ?? 0, end)) reader.skip(chunk);
    if (reader.soundBytes === end) return reader;
    // The snapshot is in the tail. The reading that follows an earlier one decides what becomes of that.
    limit = reader.soundBytes;
  }
}

/** Takes the start off the batches that follow, unless the reader has passed it. */
export async function latestOf(
  reader: JournalReader,
  batches: AsyncIterable<readonly RunEvent[]>,
): Promise<Latest> {
  const { start, snapshot } = reader;
  if (start && snapshot) return { start, snapshot, events: batches };
  const rest = batches[Symbol.asyncIterator]();
  const first: readonly RunEvent[] = (await rest.next()).value ?? [];
  if (!reader.start) throw reader.refused(first.length === 0 ? "no_run" : "not_a_journal");
  async function* events(): AsyncIterable<readonly RunEvent[]> {
    if (first.length > 1) yield first.slice(1);
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { start: reader.start, events: events() };
}

/**
 * Where the last snapshot's line ends, and where the restart point that it rests on begins. A restart point in the
 * last commit does not count, since a crash may have left a hole before it.
 */
async function lastSnapshot(source: ByteSource, limit: number): Promise<{ restart?: number; end?: number }> {
  let end: number | undefined;
  let lineEnd: number | undefined;
  let isDurable = false;
  for (let to = limit, from = to; to > 0; to = from) {
    from = Math.max(0, to - Math.min(READ_BYTES.first + limit - to, READ_BYTES.most));
    const offset = Math.max(0, from - MARGIN_BYTES);
    const bytes = await range(source, offset, Math.min(limit, to + MARGIN_BYTES));
    for (let at = bytes.lastIndexOf(NEWLINE, to - offset - 1); at >= from - offset; ) {
      if (lineEnd !== undefined && begins(bytes, at + 1, SNAPSHOT_OPENING)) {
        end ??= lineEnd;
        if (isDurable && begins(bytes, at + 1, RESTART_OPENING)) return { restart: offset + at + 1, end };
      }
      lineEnd = offset + at + 1;
      isDurable ||= endsFirstOfCommit(bytes.subarray(Math.max(0, at - SEAL_LENGTH - 1), at));
      at = at > 0 ? bytes.lastIndexOf(NEWLINE, at - 1) : -1;
    }
  }
  return { end };
}

function begins(bytes: Uint8Array, at: number, opening: string): boolean {
  for (let i = 0; i < opening.length; i++) if (bytes[at + i] !== opening.charCodeAt(i)) return false;
  return true;
}

function endsFirstOfCommit(ending: Uint8Array): boolean {
  const text = String.fromCharCode(...ending).trimEnd();
  return looksSealed(text) && opensCommit(text);
}

async function* chunks(
  source: ByteSource,
  from: number,
  to: number,
  most = READ_BYTES.most,
): AsyncIterable<Uint8Array> {
  for (let position = from; position < to; ) {
    const chunk = (await source.read(position, Math.min(to - position, most))).subarray(0, to - position);
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

async function range(source: ByteSource, from: number, to: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks(source, from, to)) parts.push(chunk);
  return parts.length === 1 && parts[0] ? parts[0] : joined(parts);
}
