/** The journal's format, with nothing from Node: events to lines and back, and recovery after a crash. */
import type { RunEvent } from "@ain/spec/model";
import { LineCodec } from "./codec/lines.js";

export { decodeJournal, JournalReader } from "./codec/reader.js";
export { LineCodec };

/** The text of a journal that holds these events. */
export function encodeJournal(events: Iterable<RunEvent>): string {
  const codec = new LineCodec();
  return Array.from(events, (event) => codec.encode(event, true)).join("");
}
