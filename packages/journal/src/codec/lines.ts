import {
  agentOf,
  JOURNAL_FORMAT,
  type Json,
  type JsonObject,
  type RunEvent,
  setField,
} from "@ain/spec/model";
import { Dictionary, type Origin } from "../sharing/dictionary.js";
import { built, type Stored } from "../sharing/lazy.js";
import { Packer } from "../sharing/packer.js";
import { type StoredFields, Unpacker } from "../sharing/unpacker.js";
import { isLarge } from "../sharing/values.js";
import { notStarted, type Progress, progressAfter } from "../store/summary.js";
import { RestartPolicy } from "./restart-policy.js";
import { checksum, SEAL_LENGTH, sealOf, verified } from "./seal.js";

type Fields = Record<string, Json>;

/** How the line of a snapshot begins, and that of one which is a restart point. */
export const SNAPSHOT_OPENING = '{"type":"snapshot",';
export const RESTART_OPENING = `${SNAPSHOT_OPENING}"restart":`;

/** Format 1's readers pass over an event that they do not know, but refuse a line with no `type`. */
const FENCE = `{"format":${JOURNAL_FORMAT},"note":"Not damage: a later version went on with this run. Upgrade ain."`;

const SNAPSHOT_ORIGIN: Origin = { place: "snapshot", id: undefined };

/** A line that is read. Its long lists are put together only if it is asked for its content. */
export type Line =
  | { readonly is: "event"; readonly fields: StoredFields }
  | { readonly is: "snapshot"; readonly state: Stored }
  | { readonly is: "fence"; readonly format: number };

/** What a restart point says of the lines before it. */
interface Restart {
  readonly sum: number;
  readonly lines: number;
  readonly events: number;
  readonly at: number;
}

export function eventOf(fields: StoredFields): RunEvent {
  const event = fields as Record<string, Stored>;
  for (const key in event)
    if (typeof event[key] === "object") setField(event, key, built(event[key] ?? null));
  return event as unknown as RunEvent;
}

function originOf({ type, agent, id }: StoredFields, fields: StoredFields): Origin {
  return { place: `${type} ${agent} ${fields.effect}`, id: typeof id === "string" ? id : undefined };
}

/** All that a restart point sets back. */
class Section {
  readonly dictionary = new Dictionary();
  readonly unpacker = new Unpacker(this.dictionary);
  readonly packer = new Packer(this.dictionary);
  readonly policy = new RestartPolicy();
}

/** Turns events into lines and back. Each line builds on those before it, whether they were read or written. */
export class LineCodec {
  /** How many lines and events there are so far, and what those say of the run. */
  lines = 0;
  events = 0;
  progress: Progress = notStarted;
  #section = new Section();
  #sum = 0;
  #at: number | undefined;
  #needsFence = false;

  /** A line, with its newline. `opensCommit` promises that it is written only once all before it is durable. */
  encode(event: RunEvent, opensCommit = false): string {
    if (this.#needsFence) return this.#fence(opensCommit) + this.encode(event);
    const line = this.#sealed(this.#body(event as unknown as JsonObject, event.at), opensCommit);
    this.#count(event);
    return line;
  }

  encodeSnapshot(state: Json, opensCommit = false): string {
    if (this.#needsFence) return this.#fence(opensCommit) + this.encodeSnapshot(state);
    let head = SNAPSHOT_OPENING;
    // One who starts to read at a restart point takes the run to be under way.
    const { summary, signalled } = this.progress;
    if (summary.status === "running" && !signalled && this.#section.policy.isDue(state)) {
      const restart: Restart = { sum: this.#sum, lines: this.lines, events: this.events, at: this.#at ?? 0 };
      head = `${RESTART_OPENING}${JSON.stringify(restart)},`;
      this.#section = new Section();
    }
    return this.#sealed(head + this.#section.packer.fields({ state }, SNAPSHOT_ORIGIN, true), opensCommit);
  }

  /** Whether this is the whole and rightful next line. */
  accepts(line: string): boolean {
    return verified(line, this.#sum) !== undefined;
  }

  /** Goes on as if all lines before this restart point had been read. False if the line is no sound one. */
  skipTo(line: string): boolean {
    const [, sum] = /^\{"sum":(-?\d+),/.exec(line.slice(RESTART_OPENING.length, 64)) ?? [];
    if (sum === undefined || verified(line, Number(sum)) === undefined) return false;
    const restart: Restart = JSON.parse(line.slice(RESTART_OPENING.length, line.indexOf("}") + 1));
    [this.#sum, this.lines, this.events, this.#at] = [restart.sum, restart.lines, restart.events, restart.at];
    this.progress = { ...this.progress, updatedAt: restart.at };
    this.#needsFence = false;
    return true;
  }

  /** For lines that are all events: the next one, as `read` gives it. */
  decode(text: string): RunEvent | undefined {
    const line = this.read(text);
    return line?.is === "event" ? eventOf(line.fields) : undefined;
  }

  /** The next line; undefined if its checksum is wrong. It throws if a sound line makes no sense. */
  read(text: string): Line | undefined {
    const sum = verified(text, this.#sum);
    if (sum === undefined) return undefined;
    const line = this.#line(JSON.parse(`${text.slice(0, -SEAL_LENGTH)}}`));
    this.#passed(text, sum);
    return line;
  }

  #line(stored: Fields): Line {
    if (this.events > 0 && stored.type === undefined && typeof stored.format === "number") {
      this.#needsFence = false;
      return { is: "fence", format: stored.format };
    }
    if (this.events > 0 && stored.type === "snapshot") {
      const { type: _type, restart, ...packed } = stored;
      if (restart) this.#section = new Section();
      const { state = null } = this.#section.unpacker.fields(packed, () => SNAPSHOT_ORIGIN, true);
      return { is: "snapshot", state };
    }
    const fields = stored["~"] === undefined ? this.#plainEvent(stored) : this.#packedEvent(stored);
    const at = stored.at ?? (this.#at ?? Number.NaN) + Number(stored.dt ?? 0);
    if (typeof fields.type !== "string" || typeof at !== "number" || Number.isNaN(at)) {
      throw new Error("it is not an event");
    }
    fields.at = at;
    this.#at = at;
    if (fields.type === "finish") {
      for (const key of ["waiting", "in_doubt", "error"])
        if (key in fields) fields[key] = built(fields[key] ?? null);
    }
    this.#count(fields as unknown as RunEvent);
    return { is: "event", fields };
  }

  #count(event: RunEvent): void {
    if (this.events++ === 0) this.#needsFence = event.type === "start" && event.format < JOURNAL_FORMAT;
    this.progress = progressAfter(this.progress, event);
  }

  /** No later line can be read without it, as their checksums rest on its own. */
  #fence(opensCommit: boolean): string {
    this.#needsFence = false;
    return this.#sealed(FENCE, opensCommit);
  }

  #sealed(body: string, opensCommit: boolean): string {
    this.#passed(body, checksum(body, opensCommit, this.#sum));
    return `${body}${sealOf(this.#sum, opensCommit)}\n`;
  }

  #passed(line: string, sum: number): void {
    this.#sum = sum;
    if (this.lines++ > 0) this.#section.policy.count(line);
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
    head.format = event.format;
    head.spec = event.spec;
    const text = JSON.stringify(head).slice(0, -1);
    return large ? `${text},${this.#section.packer.fields(fields, originOf(event, fields))}` : text;
  }

  #plainEvent(stored: Fields): Record<string, Stored> {
    const event: Fields = {};
    for (const key in stored) if (key !== "dt") setField(event, key, stored[key] ?? null);
    if (typeof stored.id === "string") event.agent = agentOf(stored.id);
    return event;
  }

  #packedEvent(stored: Fields): Record<string, Stored> {
    const event: Record<string, Stored> = {};
    const packed: Fields = {};
    for (const key in stored) {
      if (key !== "dt" && key !== "id") setField(isHeadField(key) ? event : packed, key, stored[key] ?? null);
    }
    const fields = this.#section.unpacker.fields(packed, (all, impliedId) => {
      const { id = impliedId } = stored;
      if (typeof id === "string") Object.assign(event, { id, agent: agentOf(id) });
      return originOf(event, all);
    });
    for (const key in fields) if (!isHeadField(key)) setField(event, key, fields[key] ?? null);
    return event;
  }
}

/** These are never packed, so a line shows its format and its flow as they are. */
function isHeadField(key: string): boolean {
  return (
    key === "type" || key === "at" || key === "id" || key === "agent" || key === "format" || key === "spec"
  );
}

function hasLargeField(event: JsonObject): boolean {
  for (const key in event) if (!isHeadField(key) && isLarge(event[key])) return true;
  return false;
}
