/** What the engine asks of the outside, and what it expects back. All of it is journalled. */
import type { Json, JsonObject } from "../values/json.js";
import type { Rates, Usage } from "./money.js";

/** How an effect is carried out. `host` is a function of the caller's. */
export type Via =
  "llm" | "embed" | "search" | "http" | "shell" | "mcp" | "human" | "timer" | "module" | "host";

export type JsonSchema = JsonObject;

export const reasoningLevels = ["none", "minimal", "low", "medium", "high", "max"] as const;

export type Reasoning = (typeof reasoningLevels)[number];

/** `tool` is a name among the request's `tools`. */
export type ToolChoice = "auto" | "required" | "none" | { readonly tool: string };

export interface ModelRequest {
  readonly model: string;
  /** The flow's name for a model that the run's `models` renamed. */
  readonly alias?: string;
  readonly system?: string;
  readonly messages: readonly ChatMessage[];
  readonly tools?: readonly ToolSpec[];
  /** The answer's text must be JSON of this schema. Its root can be any type; recursion goes by `$defs`. */
  readonly schema?: JsonSchema;
  readonly max_tokens: number;
  /** The flow gave no `max_tokens`, so a budget may lower it. */
  readonly flexible?: true;
  readonly temperature?: number;
  /** How hard the model thinks. The provider decides if it is absent. */
  readonly reasoning?: Reasoning;
  /** Only beside `tools`. */
  readonly tool_choice?: ToolChoice;
  /** Further attempts after a transient failure. The engine makes them, and a handler never does. */
  readonly retries?: number;
  /** The provider's own fields, for the body of its request. */
  readonly options?: JsonObject;
  /** The flow's own `price`. */
  readonly price?: Rates;
  /** The messages are less than the agent had. */
  readonly trimmed?: Trim;
}

/** How a conversation was made to fit. Places are among the messages as they were. */
export interface Trim {
  readonly to_fit: "window" | "budget";
  /** How many messages there were. */
  readonly of: number;
  /** Those before this place are left out, apart from the ones in `kept`. */
  readonly from: number;
  readonly kept: readonly number[];
  /** How many of the remaining tool results lost their middle. */
  readonly cut: number;
}

export type ChatMessage =
  /** Each file is a path, a URL or a data URL. */
  | { readonly role: "user"; readonly content: string; readonly files?: readonly string[] }
  | { readonly role: "system"; readonly content: string }
  | {
      readonly role: "assistant";
      readonly content: string;
      readonly tool_calls?: readonly ToolCall[];
      /** The reply's own, unchanged. After a fallback or a handoff it may be another provider's. */
      readonly native?: Json;
    }
  | {
      readonly role: "tool";
      readonly id: string;
      readonly name: string;
      readonly content: string;
      readonly is_error?: boolean;
    };

/** `name` is as the flow has it, dots and all; a handler adapts it to its provider. `input` is an object's schema. */
export interface ToolSpec {
  readonly name: string;
  readonly description?: string;
  readonly input: JsonSchema;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** The model's raw text, if that was not JSON or has an integer that a number would round. */
  readonly input: Json;
}

/** Every reply is paid for, but only `stop` is an answer. It covers a turn that ends in tool calls. */
export interface ModelReply {
  readonly text: string;
  readonly tool_calls?: readonly ToolCall[];
  readonly finish: "stop" | "length" | "refusal" | "unknown";
  /** What the provider must be sent again, such as reasoning and its signatures. Only handlers read it. */
  readonly native?: Json;
}

export interface SearchRequest {
  readonly query: string;
}

/**
 * Where a secret belongs. The request shows `${env.NAME}` at `path`, and the handler puts the joined parts
 * there. It is kept apart from the values so that data which looks like a secret's name stays data.
 */
export interface SecretUse {
  readonly path: readonly (string | number)[];
  readonly parts: readonly (string | { readonly env: string })[];
}

/** Gives `{ status, headers, body }`, or with `expect: "body"` the body of a 2xx response. */
export interface HttpRequest {
  readonly method: string;
  /** Data in it is percent-encoded already. */
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: Json;
  /** `text` asks for a 2xx body untouched, `body` for one parsed as JSON. */
  readonly expect?: "body" | "text";
  /** The flow's own text did not fix the host, so the operator must allow it. */
  readonly host_from_data?: boolean;
  /** Of a declared effect, as is a command's: what it was given. */
  readonly input?: Json;
  /** Milliseconds for the whole exchange, redirects included. */
  readonly timeout?: number;
  readonly secrets?: readonly SecretUse[];
}

/** Gives `{ status, stdout, stderr }`, or with `expect` the stdout of a command that exits 0. */
export interface ShellRequest {
  readonly cmd: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  readonly input?: Json;
  /** Milliseconds until the command and all that it started are ended. */
  readonly timeout?: number;
  /** The timeout then gives `{ killed: true, stdout, stderr }`, and no failure. Output that could be taken for that comes as `{ killed: false, output }`. */
  readonly killed?: true;
  readonly expect?: "body" | "text";
  readonly secrets?: readonly SecretUse[];
}

export interface McpServer {
  readonly command?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly url?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** `true`: runs may share one server. `false`: none is kept or started between runs. */
  readonly shared?: boolean;
  readonly secrets?: readonly SecretUse[];
}

/** Gives the tool's structured content if it has any, and else its text. A model gets both where they differ. */
export interface McpRequest {
  readonly server: McpServer;
  readonly tool: string;
  readonly input: Json;
}

export interface HumanRequest {
  readonly prompt: string;
  readonly schema: JsonSchema;
}

/** The effect that asks for an approval. It goes by way of `human`, and no flow can declare or perform it. */
export const APPROVAL = "human.approval";

export const approvalSchema: JsonSchema = {
  type: "object",
  properties: { approved: { type: "boolean" }, reason: { type: "string" } },
  required: ["approved"],
};

export interface ApprovalRequest extends HumanRequest {
  /** The effect, flow or kind that is to be called, and the request that a yes lets go. */
  readonly effect: string;
  readonly request: Json;
  /** Milliseconds until it is denied. */
  readonly within?: number;
}

export interface Variation {
  /** Counts from 1. */
  readonly index: number;
  /** Values that are worth trying, since the flow compares with them. */
  readonly literals: readonly (string | number)[];
}

/** One attempt at an effect, as a handler sees it. */
export interface EffectCall {
  readonly id: string;
  /** The idempotency key: the same on every attempt. */
  readonly key: string;
  /** `llm`, `embed`, `search`, `http`, `shell`, `human`, `timer`, or a declared effect's name. */
  readonly effect: string;
  readonly via: Via;
  readonly request: Json;
  /** Counts from 1. */
  readonly attempt: number;
  /** Safe to send again: a model call, a search, a GET, or an effect declared `idempotent`. */
  readonly repeatable: boolean;
  /** An MCP tool that a model called, and whose result only that model reads. */
  readonly for_model?: true;
  /** The schema of a declared result, from which a mock makes one. */
  readonly result_schema?: JsonSchema;
  /** Asks a mock for another answer than its first. */
  readonly variation?: Variation;
  /** What was reserved for a model call. Its `output_tokens`, not the request's, is the limit to send. */
  readonly reserved?: Usage;
}

export interface Success {
  readonly value: Json;
  /** A model call without it is booked at its reservation. */
  readonly usage?: Usage;
  /** What its handler says that the call cost. Without it, that is its declared `cost`. */
  readonly usd?: number;
}

export interface EffectFailure {
  /** A code of the error catalogue. */
  readonly code: string;
  readonly message: string;
  readonly fix?: string;
  /** A finer code of the user's own, which `supervise` can match. */
  readonly reason?: string;
  /**
   * `none`: it took no effect and costs nothing. `answered`: the other side replied, and may have acted.
   * `unknown`: it may have arrived, and no reply came. That puts a write in doubt.
   */
  readonly delivery: "none" | "answered" | "unknown";
  /** Another attempt may work. The engine alone retries, and never a write that may have taken effect. */
  readonly transient?: boolean;
  readonly retry_after_ms?: number;
  /** The host's own `llm` handler threw, so another model may be tried. */
  readonly from_handler?: boolean;
  /** What a failed model call is known to have used. */
  readonly usage?: Usage;
  /** What its handler says that the failed call cost. */
  readonly usd?: number;
  /** The most that it can have used, if that is unknown but less than its reservation. It is booked as an estimate. */
  readonly most_usage?: Usage;
  /** Nothing was sent, because the call's files or schemas need this much more input reserved. The engine asks again. */
  readonly needs_input_tokens?: number;
  /** Of `context_exceeded`: the window in tokens, if the provider named it. */
  readonly window?: number;
  /** Nothing was sent, because only a mock or an earlier run had approved it. The engine asks a person. */
  readonly needs_approval?: boolean;
}

/** Handlers never throw: a failure is an outcome. */
export type Outcome = Success | { readonly error: EffectFailure };

export const httpMethods: readonly string[] = ["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"];

/** These say where a request goes or ends, so a value from data could smuggle another. No flow can set them. */
export const framingHeaders: readonly string[] = [
  "host",
  "content-length",
  "transfer-encoding",
  "connection",
  "upgrade",
];
