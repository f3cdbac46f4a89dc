/** Reads the stream of an AI SDK model. */
import type {
  LanguageModelV2Usage,
  LanguageModelV3StreamPart,
  SharedV3ProviderMetadata,
} from "@ai-sdk/provider";
import type { JsonObject } from "@ain/spec/model";
import { withOptions } from "../request/merge-options.js";
import type { CallPart, Part, ThoughtPart } from "../request/turn-parts.js";
import type { ReplyBuilder } from "../response/reply.js";
import { type Counts, type OpenAiUsage, openAiCounts } from "../response/usage.js";
import type { SdkModel } from "./sdk-options.js";

type Finish = Extract<LanguageModelV3StreamPart, { type: "finish" }>;

function countsOf({ usage, providerMetadata }: Finish, { vendor }: SdkModel): Counts {
  const { inputTokens: input, outputTokens: output, raw } = usage ?? {};
  if (typeof input === "object" && typeof output === "object") {
    // The SDK does not look for thinking in a compatible server's total.
    const { total, written } = raw ? openAiCounts(raw as OpenAiUsage) : ({} as Counts);
    return {
      input: input.total,
      output: output.total,
      read: input.cacheRead,
      written: input.cacheWrite ?? written,
      total,
    };
  }
  const {
    cachedInputTokens: read,
    reasoningTokens: reasoning,
    totalTokens: total,
  } = (usage ?? {}) as object as LanguageModelV2Usage;
  // In version 2, Claude's providers leave cached tokens out of the input.
  const written =
    providerMetadata?.anthropic?.cacheCreationInputTokens ??
    (providerMetadata?.bedrock?.usage as JsonObject)?.cacheWriteInputTokens;
  return { input, output, read, written, reasoning, total, cacheApart: /anthropic|bedrock/.test(vendor) };
}

function reasonOf({ finishReason }: Finish): string {
  if (typeof finishReason === "string") return finishReason;
  const { unified, raw } = finishReason;
  // The SDK calls Anthropic's paused turn a stop, though the answer is not complete.
  if (raw === "pause_turn" || unified === "other") return raw ?? unified;
  return unified === "error" ? "other" : unified;
}

/** What a provider says of a part, it wants back as that part's options. */
function annotate(part: Part, metadata: SharedV3ProviderMetadata | undefined): void {
  if (!metadata) return;
  // A round trip drops the `undefined` that providers leave in it.
  part.own = withOptions(part.own ?? {}, {
    providerOptions: JSON.parse(JSON.stringify(metadata)),
  }) as JsonObject;
}

export function sdkReader(reply: ReplyBuilder, sdk: SdkModel): (part: LanguageModelV3StreamPart) => void {
  const thoughts = new Map<string, ThoughtPart>();
  return (part) => {
    switch (part.type) {
      case "error":
        throw part.error;
      case "text-start":
      case "text-delta":
      case "text-end":
        if (part.type === "text-delta") reply.addText(part.delta);
        if (part.providerMetadata) annotate(reply.textPart(), part.providerMetadata);
        return;
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end": {
        const thought =
          thoughts.get(part.id) ?? reply.open<ThoughtPart>({ type: "thought", own: { text: "" } });
        if (part.type === "reasoning-delta")
          thought.own = { ...thought.own, text: thought.own.text + reply.counted(part.delta) };
        annotate(thought, part.providerMetadata);
        if (part.type === "reasoning-end") thoughts.delete(part.id);
        else thoughts.set(part.id, thought);
        return;
      }
      case "tool-input-delta":
        reply.counted(part.delta);
        return;
      case "tool-call": {
        if (part.providerExecuted) return;
        const call = reply.open<CallPart>({
          type: "call",
          id: part.toolCallId,
          name: part.toolName,
          input: "",
        });
        reply.addArguments(call, part.input);
        annotate(call, part.providerMetadata);
        return;
      }
      case "finish":
        reply.finishReason = reasonOf(part);
        reply.counts = countsOf(part, sdk);
    }
  };
}
