/** A run's state as JSON, and back. It is a table of records, which name each other by their place in it. */
import { ainError, fieldOf, isList, type Json, type JsonObject, seal, thaw } from "@ain/spec/model";
import type { Node } from "./program/node.js";
import type { Program } from "./program/program.js";
import type { Run } from "./state/run.js";

type Fields = Record<string, unknown>;

/** How each field that is not plain JSON is stored. A `value` is JSON that a kind may see, and so is sealed. */
type Coding = "link" | "links" | "set" | "effects" | "map" | "values" | "value" | "node" | "omit";

const codings: Readonly<Record<string, Readonly<Record<string, Coding>>>> = {
  run: {
    program: "omit",
    record: "omit",
    commands: "omit",
    site: "link",
    account: "link",
    ready: "link",
    admissions: "link",
    first: "link",
    last: "link",
    effects: "effects",
    timers: "set",
    facts: "map",
    awaitingFacts: "links",
    deferred: "links",
  },
  queue: { items: "links" },
  site: { instances: "links" },
  instance: { node: "node", account: "link", inbox: "link", holder: "link" },
  token: { site: "link", account: "link", input: "value", carried: "values", crossings: "map" },
  account: { parent: "link", byEffect: "map", blocked: "link", timer: "link" },
  activation: {
    node: "node",
    msg: "value",
    token: "link",
    parent: "link",
    site: "link",
    instance: "link",
    account: "link",
    effects: "links",
    timer: "link",
    first: "link",
    last: "link",
    previous: "link",
    next: "link",
    handle: "omit",
  },
  effect: { owner: "link", timer: "link", handle: "omit" },
  timer: { owner: "link" },
};

export function snapshotOf(run: Run): Json {
  const places = new Map<unknown, number>([[run, 0]]);
  const link = (record: unknown): Json => {
    if (!record) return null;
    if (!places.has(record)) places.set(record, places.size);
    return places.get(record) ?? null;
  };
  const encode = (value: unknown, coding: Coding | undefined): unknown => {
    if (coding === "link") return link(value);
    if (coding === "links" || coding === "set") return Array.from(value as Iterable<unknown>, link);
    if (coding === "effects") return Array.from((value as Map<string, unknown>).values(), link);
    if (coding === "map" || coding === "values") return [...(value as Map<string, unknown>)];
    return coding === "node" ? (value as Node).key : value;
  };
  const table: Fields[] = [];
  // The map grows as links are met, and iterating it visits each new entry.
  for (const record of places.keys() as Iterable<Fields>) {
    const own = codings[record.is as string];
    const kept = Object.entries(record).filter(
      ([key, value]) => value !== undefined && own?.[key] !== "omit",
    );
    table.push(Object.fromEntries(kept.map(([key, value]) => [key, encode(value, own?.[key])])));
  }
  return JSON.parse(JSON.stringify(table));
}

export function restore(program: Program, snapshot: Json): Run {
  const table = (isList(snapshot) ? thaw(snapshot) : []) as readonly JsonObject[];
  if (table[0]?.is !== "run") throw ainError("journal_corrupt", "the checkpoint holds no run");
  const records = table.map((): Fields => ({}));
  const link = (place: Json): Fields | undefined => (typeof place === "number" ? records[place] : undefined);
  const decode = (value: Json, coding: Coding | undefined): unknown => {
    const list = value as readonly Json[];
    const entries = value as readonly [string, Json][];
    if (coding === "link") return link(value);
    if (coding === "links") return list.map(link);
    if (coding === "set") return new Set(list.map(link));
    if (coding === "effects") return new Map(list.map((place) => [table[place as number]?.id, link(place)]));
    if (coding === "map") return new Map(entries);
    if (coding === "values") return new Map(entries.map(([key, each]) => [key, seal(each, key)]));
    if (coding === "value") return seal(value, "the message");
    return coding === "node" ? program.node(value as string) : value;
  };
  table.forEach((stored, place) => {
    const own = fieldOf(codings, String(stored.is));
    const fields = Object.entries(stored).map(([key, value]) => [key, decode(value, fieldOf(own, key))]);
    Object.assign(records[place] as Fields, Object.fromEntries(fields));
  });
  return Object.assign(records[0] as Fields, { program, record: undefined, commands: [] }) as unknown as Run;
}
