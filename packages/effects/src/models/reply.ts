/** Gathers the parts of a model's stream into a reply. */
import type {
  LanguageModelV2FinishReason,
  LanguageModelV2Usage,
  LanguageModelV3FinishReason,
  LanguageModelV3StreamPart,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import { type Json, type JsonSchema, limits, type ModelReply, seal, type Usage } from "@ain/spec/model";
import { Failure } from "../failure.js";
import { responseLimit } from "../response-body.js";
import type { Adaptation } from "./prompt.js";
import { fromStrict } from "./strict-schema.js";

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

function counts(usage: LanguageModelV3Usage | LanguageModelV2Usage): (number | undefined)[] {
  const { inputTokens: input, outputTokens: output } = usage;
  if (typeof input === "object" && typeof output === "object") {
    return [input.total, output.total, input.cacheRead, input.cacheWrite];
  }
  // In version 2 providers disagree on whether the input holds the cached tokens, so none gets their discount.
  return [Number(input), Number(output)];
}

/** No prompt is empty and no answer is free, so a zero there is the SDK's or a server's word for unknown. */
function usageOf(
  reported: LanguageModelV3Usage | LanguageModelV2Usage | undefined,
  answered: boolean,
): Usage | undefined {
  const [input, output, read, written] = reported ? counts(reported) : [];
  if (!isCount(input) || !isCount(output) || input === 0 || (answered && output === 0)) return undefined;
  return {
    input_tokens: input,
    output_tokens: output,
    ...(isCount(read) && read > 0 && read <= input && { cache_read_tokens: read }),
    ...(isCount(written) && written > 0 && written <= input && { cache_write_tokens: written }),
  };
}

function finishOf(reason: LanguageModelV3FinishReason | LanguageModelV2FinishReason): ModelReply["finish"] {
  const { unified, raw } = typeof reason === "string" ? { unified: reason, raw: reason } : reason;
  // The SDK calls Anthropic's paused turn a stop, though the answer is not complete.
  if (raw === "pause_turn") return "unknown";
  if (unified === "stop" || unified === "tool-calls") return "stop";
  if (unified === "length") return "length";
  return unified === "content-filter" ? "refusal" : "unknown";
}

/** Text that is not JSON, or holds a number that parsing would round, is left for the engine to turn down. */
function exactly(text: string): Json | undefined {
  try {
    return seal(JSON.parse(text), "the answer");
  } catch {
    return undefined;
  }
}

function answerText(text: string, schema: JsonSchema, strict: boolean): string {
  const answer = exactly(text.trim().replace(/^```(?:json)?(.*)```$/s, "$1"));
  return answer === undefined ? text : JSON.stringify(strict ? fromStrict(answer, schema) : answer);
}

export class ReplyBuilder {
  usage: Usage | undefined;
  #text = "";
  #size = 0;
  #finish: ModelReply["finish"] | undefined;
  readonly #calls: LanguageModelV3ToolCall[] = [];

  constructor(private readonly onText?: (text: string) => void) {}

  add(part: LanguageModelV3StreamPart): void {
    if (part.type === "error") throw part.error;
    if ("delta" in part) this.#size += part.delta.length;
    if (this.#size > limits.responseBytes) {
      throw new Failure("effect_failed", `the answer passed ${responseLimit}`, { delivery: "answered" });
    }
    if (part.type === "text-delta") {
      this.#text += part.delta;
      this.onText?.(part.delta);
    } else if (part.type === "tool-call" && !part.providerExecuted) {
      this.#calls.push(part);
    } else if (part.type === "finish") {
      this.#finish = finishOf(part.finishReason);
      this.usage = usageOf(part.usage, this.#size > 0 || this.#calls.length > 0);
    }
  }

  reply(schema: JsonSchema | undefined, { names, strict }: Adaptation): ModelReply {
    const [text, finish] = [this.#text, this.#finish];
    if (finish === undefined) throw new Error("the stream ended before the answer did");
    // The arguments of a call may be cut short, yet happen to parse.
    if (finish !== "stop") return { text, finish };
    if (this.#calls.length === 0) return { text: schema ? answerText(text, schema, strict) : text, finish };
    const tool_calls = this.#calls.map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: names.own(toolName),
      input: exactly(input.trim() || "{}") ?? input,
    }));
    return { text, tool_calls, finish };
  }
}
