/** What the client, the workflow and the activities say to each other. All of it enters Temporal's history. */
import type { Asked, CallResult, Fact, KindEnd, KindInput, Snapshot } from "@ain/runtime/engine";
import {
  ainError,
  type CodedError,
  type EffectCall,
  type ErrorCode,
  type FlowSpec,
  type Json,
  type Outcome,
  type RunSettings,
} from "@ain/spec/model";
import {
  ApplicationFailure,
  type QueryDefinition,
  type SignalDefinition,
  type UpdateDefinition,
} from "@temporalio/common";

export const FORMAT = 2;
export const WORKFLOW_TYPE = "ainFlow";

/**
 * A workflow can be replayed only by the engine that began it. So each format has a queue of its own, and workers of
 * two formats can serve one name side by side. Format 1 used the name as it is.
 */
export function queueNamed(name = "ain"): string {
  return `${name}.${FORMAT}`;
}

/** Temporal refuses a payload of 2 MB. */
export const PAYLOAD_BYTES = 1_900_000;

export interface RunRequest extends RunSettings {
  readonly spec: FlowSpec;
  readonly input?: Json;
  readonly mock?: boolean;
  readonly base_dir?: string;
}

/** What a run that continues as new starts from. */
export interface Continuation {
  /** Temporal's ids of the executions so far. Each holds a part of the journal. */
  readonly earlier: readonly string[];
  /** Left out if it is too large. It is then read from the last of those executions. */
  readonly state?: string;
}

export interface ResumeRequest extends RunSettings {
  readonly answers?: Readonly<Record<string, Json>>;
  readonly retry?: readonly string[];
  readonly drop?: readonly string[];
  /** Retries every agent that has failed. */
  readonly migrate?: boolean;
  readonly edit?: Edit;
}

/** A flow that the client has found to fit the run, as that was at `revision`. */
export interface Edit extends Pick<RunRequest, "spec" | "base_dir"> {
  readonly revision: string;
}

/** A run at rest, for a client to check an edited flow against. */
export interface RestingRun {
  readonly revision: string;
  readonly spec: FlowSpec;
  readonly snapshot: Snapshot;
}

/** `digest` tells a repeated request from another. `resting` is true while the run waits for `resume`. */
export interface RunMemo {
  readonly format?: number;
  readonly digest?: string;
  readonly resting?: boolean;
  readonly refused?: boolean;
}

/** Texts that an execution gives out in pages, since each may pass the limit of a payload. */
export type DocumentName = "journal" | "result" | "resting" | "state";

export interface Page {
  readonly text: string;
  readonly is_last: boolean;
}

export const pageQuery = { type: "query", name: "page" } as QueryDefinition<Page, [DocumentName, number]>;
export const executionsQuery = { type: "query", name: "executions" } as QueryDefinition<readonly string[]>;
/** Why an ended run would refuse this request. An ended workflow takes no update. */
export const objectionQuery = { type: "query", name: "objection" } as QueryDefinition<
  Refusal | null,
  [ResumeRequest]
>;
export const resumeUpdate = { type: "update", name: "resume" } as UpdateDefinition<void, [ResumeRequest]>;
export const stopSignal = { type: "signal", name: "stop" } as SignalDefinition;
export const cancelSignal = { type: "signal", name: "cancel" } as SignalDefinition;

/** What a worker needs to act for a run. `spec` is sent only to one that does not know `flow`, its hash. */
export interface Setup extends Pick<RunRequest, "mock" | "models" | "base_dir"> {
  readonly flow: string;
  readonly spec?: FlowSpec;
}

/** What the worker that let a run start said of itself. */
export interface Admission {
  readonly settings: RunSettings;
  /** The effects that it has handlers for, which no mock answers. */
  readonly supplied: readonly string[];
  readonly mocks_search: boolean;
  readonly real: boolean;
  readonly heartbeat_ms: number;
}

export interface RecordedAsk extends Asked {
  /** The index of the effect that it became, unless its arguments were refused. */
  index?: number | undefined;
  readonly is_optional?: boolean;
}

/** What a kind has asked for, and the results so far in the order in which they came. */
export interface KindRecord {
  readonly asks: RecordedAsk[];
  readonly results: ({ readonly ask: number } & CallResult)[];
}

export interface KindTask extends KindRecord {
  /** The agent's key in the program. */
  readonly node: string;
  readonly input: KindInput;
  /** Wait for the kind's own timers and I/O, although it has effects open. */
  readonly is_patient: boolean;
}

/** How far a kind came on its record: what else it asked for, and its end if it got there. */
export interface KindRound {
  readonly asks: readonly Asked[];
  readonly end?: KindEnd;
  /** It was left with timers or I/O of its own under way. */
  readonly is_busy?: boolean;
}

/** Each activity's task and result. */
export interface Tasks {
  ainAdmit: { task: RunSettings; result: Admission };
  ainEffect: { task: EffectCall; result: Outcome };
  ainKind: { task: KindTask; result: KindRound };
  ainLookUp: { task: string; result: Fact };
}

/** With `needs_spec` or `refusal`, the worker did nothing. */
export type Reply<Result> =
  { readonly result: Result } | { readonly needs_spec: true } | { readonly refusal: Refusal };

export type Activities = {
  [Name in keyof Tasks]: (setup: Setup, task: Tasks[Name]["task"]) => Promise<Reply<Tasks[Name]["result"]>>;
} & { ainStatePage(execution: string, offset: number): Promise<Page> };

/** A `CodedError` as JSON. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly fix: string;
  readonly details: Readonly<Record<string, unknown>>;
}

export const REFUSAL_TYPE = "CodedError";

export function refusalOf({ code, message, fix, details }: CodedError): Refusal {
  return { code, message, fix, details };
}

export function errorOf({ code, message, fix, details }: Refusal): CodedError {
  return ainError(code as ErrorCode, message, { fix, details });
}

export function failureOf(error: CodedError): ApplicationFailure {
  const details = [refusalOf(error)];
  // The client hears of it, so the worker need not log it.
  return ApplicationFailure.create({
    message: error.message,
    type: REFUSAL_TYPE,
    nonRetryable: true,
    details,
    category: "BENIGN",
  });
}

export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** The error for a value that Temporal cannot carry, if this is one. */
export function oversized(
  what: string,
  bytes: number,
  code: ErrorCode = "invalid_message",
): CodedError | undefined {
  if (bytes <= PAYLOAD_BYTES) return undefined;
  return ainError(code, `${what} has ${bytes} bytes, and a Temporal payload holds ${PAYLOAD_BYTES} at most`, {
    fix: "Keep the large value in a file or an object store and pass its address, or run the flow without Temporal.",
  });
}

/** Joins a document's pages. */
export async function readPages(pageAt: (offset: number) => Promise<Page>): Promise<string> {
  let text = "";
  for (let isDone = false; !isDone; ) {
    const page = await pageAt(text.length);
    text += page.text;
    isDone = page.is_last;
  }
  return text;
}
