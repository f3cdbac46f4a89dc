/** Figures and events in a few words. */
import {
  APPROVAL,
  type EffectEvent,
  type ExhaustedEvent,
  isList,
  isRecord,
  type Json,
  type ModelReply,
  type ResumeEvent,
  type RunEvent,
  type SendEvent,
  toUsd,
} from "@ain/spec/model";
import { type Call, modelRequestOf, targetOf } from "./calls.js";
import type { Spend } from "./spend.js";

const PREVIEW_LENGTH = 140;

const counts = new Intl.NumberFormat("en");
const dollars = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 9 });
const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const showCount = (count: number): string => counts.format(count);

/** Cents from ten dollars up, and four significant digits below that. */
export const showUsd = (usd: number): string =>
  `$${dollars.format(Number(usd >= 10 ? usd.toFixed(2) : usd.toPrecision(4)))}`;

/** What is unknown is never shown as nothing. */
export function showCost({ nanos, estimatedNanos, unpricedCalls }: Spend): string {
  if (unpricedCalls > 0 && nanos === 0) return "Unpriced";
  return `${estimatedNanos ? "≈ " : ""}${showUsd(toUsd(nanos))}${unpricedCalls ? " + unpriced" : ""}`;
}

const units = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

export function showDuration(ms: number): string {
  const [unit, size] = units.find(([, size]) => ms >= size) ?? ["ms", 1];
  return `${threeDigits.format(ms / size)} ${unit}`;
}

export const showTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" });

export const plural = (count: number, noun: string): string =>
  `${showCount(count)} ${noun}${count === 1 ? "" : "s"}`;

function* piecesOf(value: Json): Generator<string> {
  if (isList(value) || isRecord(value)) {
    yield isList(value) ? "[" : "{ ";
    let separator = "";
    for (const [key, item] of isList(value) ? value.entries() : Object.entries(value)) {
      yield isList(value) ? separator : `${separator}${key}: `;
      yield* piecesOf(item);
      separator = ", ";
    }
    yield isList(value) ? "]" : " }";
  } else {
    yield JSON.stringify(typeof value === "string" ? value.slice(0, PREVIEW_LENGTH) : value);
  }
}

/** The start of a value, at a cost that does not depend on its size. */
export function preview(value: Json): string {
  if (typeof value === "string") return value.slice(0, PREVIEW_LENGTH);
  let text = "";
  for (const piece of piecesOf(value)) {
    text += piece;
    if (text.length > PREVIEW_LENGTH) break;
  }
  return text;
}

export function modelReplyOf(value: Json, call: Call | undefined): ModelReply | undefined {
  const isReply = call?.kind === "model" && isRecord(value) && typeof value.text === "string";
  return isReply ? (value as unknown as ModelReply) : undefined;
}

function resultPreview(value: Json, call: Call | undefined): string {
  if (call?.attempts[0].intent.effect === APPROVAL && isRecord(value)) {
    return `${value.approved ? "approved" : "denied"}${value.reason ? `: ${preview(value.reason)}` : ""}`;
  }
  const reply = modelReplyOf(value, call);
  if (!reply?.tool_calls?.length) return preview(reply ? reply.text : value);
  return `calls ${reply.tool_calls.map(({ name }) => name).join(", ")}`;
}

/** The part of a request that tells it from others. */
function gistOf(intent: EffectEvent): Json {
  const { via, effect, request } = intent;
  if ((via ?? effect) === "human" && isRecord(request)) return request.request ?? request.prompt ?? request;
  return modelRequestOf(intent)?.messages.at(-1)?.content ?? request;
}

function sendSummary({ port, to, value, set, added }: SendEvent): string {
  const changed = set || added ? `, sets ${Object.keys({ ...set, ...added }).join(", ")}` : "";
  return `${port === "out" ? "" : `${port} `}${to ? `→ ${to}${changed}: ` : ""}${preview(value)}`;
}

function resumeSummary({ migrate, retry }: ResumeEvent): string {
  const changes = [migrate && "under an edited flow", retry && `to retry ${retry.join(", ")}`].filter(
    Boolean,
  );
  return changes.join(", ") || "a process took the run up again";
}

function shortfallSummary({ field, limit, spent, needed }: ExhaustedEvent): string {
  const showOther = field === "time" ? showDuration : showCount;
  const show = field.endsWith("usd") ? (nanos: number): string => showUsd(toUsd(nanos)) : showOther;
  return `${field}: ${show(spent)} of ${show(limit)} is spent, and it may take ${show(needed)}`;
}

/** One line on an event, to follow its type and its agent. */
export function summaryOf(event: RunEvent, calls: ReadonlyMap<string, Call>): string {
  switch (event.type) {
    case "start":
      return `${event.spec.main}${event.snapshot ? ", from a checkpoint" : ""} ${event.input === undefined ? "" : preview(event.input)}`;
    case "send":
      return sendSummary(event);
    case "effect":
      return `${targetOf(event)}${event.attempt ? `, attempt ${event.attempt}` : ""}: ${preview(gistOf(event))}`;
    case "perform":
      return `asked for ${event.effect}, which has to wait`;
    case "result":
      return event.problem ? `refused: ${event.problem}` : resultPreview(event.value, calls.get(event.id));
    case "error":
    case "fail":
      return `${event.error.code}: ${preview(event.error.message)}`;
    case "cancel":
      return event.in_doubt ? "given up, and may have happened" : "given up";
    case "timer":
      return `${event.purpose} came due`;
    case "fact":
      return `${event.name} ${event.error?.message ?? preview(event.value ?? null)}`;
    case "finish":
      return `${event.status} after ${plural(event.steps, "step")}${event.error ? `: ${event.error.code}` : ""}`;
    case "resume":
      return resumeSummary(event);
    case "exhausted":
      return shortfallSummary(event);
    case "trim":
      return `to fit the ${event.to_fit}, ${plural(event.left_out, "message")} left out and ${plural(event.cut, "tool result")} cut`;
    case "cancel_run":
      return "the run was cancelled";
    case "stop":
      return "the caller interrupted the run";
    case "tick":
      return "the engine went on";
  }
}
