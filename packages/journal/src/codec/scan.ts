import type { RunEvent } from "@ain/spec/model";
import type { JournalReader } from "./reader.js";

export interface ByteSource {
  /** Some bytes from `position` on, in a buffer of their own; none at the end. `wanted` is a hint. */
  read(position: number, wanted?: number): Promise<Uint8Array>;
  size(): number;
}

/** Feeds a reader all that follows its sound lines. Its verdict then says how the bytes ended. */
export async function* readToEnd(
  source: ByteSource,
  reader: JournalReader,
): AsyncIterable<readonly RunEvent[]> {
  reader.rewind();
  for (let position = reader.soundBytes, more = true; more && !reader.isHopeless; ) {
    const chunk = await source.read(position);
    position += chunk.length;
    more = chunk.length > 0;
    const events = more ? reader.push(chunk) : reader.end();
    if (events.length > 0) yield events;
  }
}

/** The same, for one who wants no events. */
export async function skipToEnd(source: ByteSource, reader: JournalReader): Promise<void> {
  reader.rewind();
  for (let position = reader.soundBytes, size = source.size(); position < size && !reader.isHopeless; ) {
    const chunk = await source.read(position);
    if (chunk.length === 0) break;
    position += chunk.length;
    reader.skip(chunk);
  }
  reader.end();
}
