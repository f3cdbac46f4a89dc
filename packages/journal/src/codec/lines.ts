import { agentOf, type Json, type JsonObject, type RunEvent, setField } from "@ain/spec/model";
import { Dictionary } from "../sharing/dictionary.js";
import { Packer } from "../sharing/packer.js";
import { Unpacker } from "../sharing/unpacker.js";
import { isLarge } from "../sharing/values.js";
import { checksum, SEAL_LENGTH, sealOf, verified } from "./seal.js";

type Fields = Record<string, Json>;

const placeOf = (type: Json | undefined, agent: Json | undefined, fields: JsonObject): string =>
  `${type} ${agent} ${fields.effect}`;

/** Turns events into lines and back. Each line builds on those before it, whether they were read or written. */
export class LineCodec {
  readonly #dictionary = new Dictionary();
  readonly #unpacker = new Unpacker(this.#dictionary);
  readonly #packer = new Packer(this.#dictionary);
  #sum = 0;
  #at: number | undefined;
  #id: Json | undefined;

  /** A line, with its newline. `opensCommit` promises that it is written only once all before it is durable. */
  encode(event: RunEvent, opensCommit = false): string {
    const body = this.#body(event as unknown as JsonObject, event.at);
    this.#sum = checksum(body, opensCommit, this.#sum);
    return `${body}${sealOf(this.#sum, opensCommit)}\n`;
  }

  /** Whether this is the whole and rightful next line. */
  accepts(line: string): boolean {
    return verified(line, this.#sum) !== undefined;
  }

  /** The next line's event; undefined if its checksum is wrong. It throws if a sound line makes no sense. */
  decode(line: string): RunEvent | undefined {
    const sum = verified(line, this.#sum);
    if (sum === undefined) return undefined;
    const stored: Fields = JSON.parse(`${line.slice(0, -SEAL_LENGTH)}}`);
    const event = stored["~"] === undefined ? this.#plainEvent(stored) : this.#packedEvent(stored);
    const at = stored.at ?? (this.#at ?? Number.NaN) + Number(stored.dt ?? 0);
    if (typeof event.type !== "string" || typeof at !== "number" || Number.isNaN(at)) {
      throw new Error("it is not an event");
    }
    event.at = at;
    [this.#sum, this.#at, this.#id] = [sum, at, event.id];
    return event as unknown as RunEvent;
  }

  #body(event: JsonObject, at: number): string {
    const { type, id } = event;
    const head: Record<string, Json | undefined> =
      type === "start" ? { type, format: event.format } : { type };
    if (!Number.isSafeInteger(at) || !Number.isSafeInteger(this.#at)) head.at = at;
    else if (at !== this.#at) head.dt = at - (this.#at ?? 0);
    const large = hasLargeField(event);
    if (!large || id !== this.#id || id === undefined) head.id = id;
    // A packed line with no id repeats the previous one, so it must say when it has none.
    if (large && id === undefined && this.#id !== undefined) head.id = null;
    [this.#at, this.#id] = [at, id];
    const fields: Fields = large ? {} : (head as Fields);
    for (const key in event) if (!isHeadField(key)) fields[key] = event[key] as Json;
    if (type === "start") head.spec = event.spec;
    const text = JSON.stringify(head).slice(0, -1);
    return large ? `${text},${this.#packer.fields(fields, placeOf(type, event.agent, fields))}` : text;
  }

  #plainEvent(stored: Fields): Fields {
    const event: Fields = {};
    for (const key in stored) if (key !== "dt") setField(event, key, stored[key] ?? null);
    if (typeof stored.id === "string") event.agent = agentOf(stored.id);
    return event;
  }

  #packedEvent(stored: Fields): Fields {
    const head: Fields = {};
    const packed: Fields = {};
    for (const key in stored)
      setField(key === "dt" || isHeadField(key) ? head : packed, key, stored[key] ?? null);
    const { id = this.#id, ...rest } = head;
    const event = this.#plainEvent(typeof id === "string" ? { ...rest, id } : rest);
    const fields = this.#unpacker.fields(packed, (all) => placeOf(event.type, event.agent, all));
    return { ...event, ...fields };
  }
}

/** These are never packed, so the first line shows its format and its flow as they are. */
function isHeadField(key: string): boolean {
  return (
    key === "type" || key === "at" || key === "id" || key === "agent" || key === "format" || key === "spec"
  );
}

function hasLargeField(event: JsonObject): boolean {
  for (const key in event) if (!isHeadField(key) && isLarge(event[key])) return true;
  return false;
}
