/** A trace has no checksum and is easily edited, so the fields that its readers rely on are checked. */
import { fieldOf, isList, isRecord, type Json, type RunEvent } from "@ain/spec/model";

type Test = (value: Json | undefined) => boolean;
type Shape = Readonly<Record<string, Test>>;

const text: Test = (value) => typeof value === "string";
const number: Test = (value) => typeof value === "number";
const present: Test = (value) => value !== undefined;
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    isList(value) && value.every(test);
const record =
  (shape: Shape): Test =>
  (value) =>
    isRecord(value) && wrongField(value, shape) === undefined;

const ids = optional(listOf(text));
const error = record({ code: text, message: text });
const placed: Shape = { id: text, agent: text };
const request: Shape = { ...placed, effect: text, request: present };
const charged: Shape = {
  ...placed,
  usage: optional(record({ input_tokens: number, output_tokens: number })),
  usd: optional(number),
};

const shapes: Readonly<Record<RunEvent["type"], Shape>> = {
  start: {
    run_id: text,
    spec: record({ main: text, flows: listOf(record({ name: text, agents: isList })) }),
  },
  resume: { unsent: ids, retry: ids },
  send: { ...placed, port: text, to: optional(text), value: present },
  perform: request,
  effect: request,
  result: { ...charged, value: present },
  error: { ...charged, error },
  fail: { ...placed, error },
  cancel: charged,
  timer: { ...placed, purpose: text },
  fact: { name: text, error: optional(error) },
  tick: {},
  exhausted: placed,
  cancel_run: {},
  stop: { unsent: ids },
  finish: { status: text, state_hash: text, ledger: isRecord, outputs: isRecord, error: optional(error) },
};

function wrongField(value: Readonly<Record<string, Json>>, shape: Shape): string | undefined {
  return Object.entries(shape).find(([key, test]) => !test(fieldOf(value, key)))?.[0];
}

export function faultOfEvent(event: Json): string | undefined {
  const shape =
    isRecord(event) && text(event.type) && number(event.at) && fieldOf(shapes, String(event.type));
  if (!shape) return "is not an event";
  const field = wrongField(event, shape);
  return field && `has a missing or wrong \`${field}\``;
}
