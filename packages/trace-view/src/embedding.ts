/** A page holds its events as a journal, which stores each large value once. */
import { decodeJournal, LineCodec } from "@ain/journal/codec";
import type { RunEvent } from "@ain/spec/model";

export const EVENTS_ELEMENT = "events";

/** Only a `<` can end a script element. A tab stands for it, since JSON on one line never holds a bare tab. */
export function createEmbedder(): (event: RunEvent) => string {
  const codec = new LineCodec();
  return (event) => codec.encode(event, true).replaceAll("<", "\t");
}

export function embeddedEvents(text: string): RunEvent[] {
  return decodeJournal(text.replaceAll("\t", "<"), "The journal in this page");
}
