import { agentOf, type Json, type JsonObject, type RunEvent, setField } from "@ain/spec/model";
import { Dictionary, type Origin } from "../sharing/dictionary.js";
import { Packer } from "../sharing/packer.js";
import { Unpacker } from "../sharing/unpacker.js";
import { isLarge } from "../sharing/values.js";
import { checksum, SEAL_LENGTH, sealOf, verified } from "./seal.js";

type Fields = Record<string, Json>;

function originOf({ type, agent, id }: JsonObject, fields: JsonObject): Origin {
  return { place: `${type} ${agent} ${fields.effect}`, id: typeof id === "string" ? id : undefined };
}

/** Turns events into lines and back. Each line builds on those before it, whether they were read or written. */
export class LineCodec {
  readonly #dictionary = new Dictionary();
  readonly #unpacker = new Unpacker(this.#dictionary);
  readonly #packer = new Packer(this.#dictionary);
  #sum = 0;
  #at: number | undefined;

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
    this.#sum = sum;
    this.#at = at;
    return event as unknown as RunEvent;
  }

  #body(event: JsonObject, at: number): string {
    const { type, id } = event;
    const head: Record<string, Json | undefined> =
      type === "start" ? { type, format: event.format } : { type };
    if (!Number.isSafeInteger(at) || !Number.isSafeInteger(this.#at)) head.at = at;
    else if (at !== this.#at) head.dt = at - (this.#at ?? 0);
    const large = hasLargeField(event);
    if (!large) head.id = id;
    this.#at = at;
    const fields: Fields = large ? {} : (head as Fields);
    for (const key in event) if (!isHeadField(key)) fields[key] = event[key] as Json;
    if (type === "start") head.spec = event.spec;
    const text = JSON.stringify(head).slice(0, -1);
    return large ? `${text},${this.#packer.fields(fields, originOf(event, fields))}` : text;
  }

  #plainEvent(stored: Fields): Fields {
    const event: Fields = {};
    for (const key in stored) if (key !== "dt") setField(event, key, stored[key] ?? null);
    if (typeof stored.id === "string") event.agent = agentOf(stored.id);
    return event;
  }

  #packedEvent(stored: Fields): Fields {
    const event: Fields = {};
    const packed: Fields = {};
    for (const key in stored) {
      if (key !== "dt" && key !== "id") setField(isHeadField(key) ? event : packed, key, stored[key] ?? null);
    }
    const fields = this.#unpacker.fields(packed, (all, impliedId) => {
      const { id = impliedId } = stored;
      if (typeof id === "string") Object.assign(event, { id, agent: agentOf(id) });
      return originOf(event, all);
    });
    for (const key in fields) if (!isHeadField(key)) setField(event, key, fields[key] ?? null);
    return event;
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
