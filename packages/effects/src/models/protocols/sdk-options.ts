/** A prompt in the AI SDK's terms. Versions 2, 3 and 4 of its interface differ only where this file says so. */
import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { isRecord, type JsonObject } from "@ain/spec/model";
import { refusal } from "../../failure.js";
import type { Attachment } from "../request/files.js";
import { withOptions } from "../request/merge-options.js";
import type { Prompt, Turn } from "../request/prompt.js";
import type { Part } from "../request/turn-parts.js";
import { thinkingOf } from "./thinking.js";

export interface SdkModel {
  readonly model: LanguageModelV3;
  /** Of the model's interface: 2, 3 and 4 belong to AI SDK 5, 6 and 7. */
  readonly version: number;
  /** The name under which the model looks for its options. */
  readonly vendor: string;
}

const cached = { providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } };

/** After a fallback, one provider sees the ids that another made. */
const plainId = (id: string): string => id.replace(/[^\w-]/g, "_");

function filePart(file: Attachment, { version }: SdkModel): object {
  const { mediaType } = file;
  if ("url" in file) {
    const url = new URL(file.url);
    return { type: "file", mediaType, data: version < 4 ? url : { type: "url", url } };
  }
  const data = Buffer.from(file.base64, "base64");
  return {
    type: "file",
    mediaType,
    filename: file.filename,
    data: version < 4 ? data : { type: "data", data },
  };
}

function assistantPart(part: Part<JsonObject>): object {
  if (part.type === "thought") return { type: "reasoning", ...part.own };
  if (part.type === "text") return { type: "text", text: part.text, ...part.own };
  return {
    type: "tool-call",
    toolCallId: plainId(part.id),
    toolName: part.name,
    input: part.input,
    ...part.own,
  };
}

function messageOf(turn: Turn, sdk: SdkModel): object {
  if (turn.role === "assistant") return { role: "assistant", content: turn.parts.map(assistantPart) };
  if (turn.role === "tool") {
    const output = { type: turn.is_error ? "error-text" : "text", value: turn.content };
    return {
      role: "tool",
      content: [{ type: "tool-result", toolCallId: plainId(turn.id), toolName: turn.name, output }],
    };
  }
  // Anthropic's and Google's providers refuse a system message after the start.
  const text = turn.text ? [{ type: "text", text: turn.text }] : [];
  return { role: "user", content: [...turn.files.map((file) => filePart(file, sdk)), ...text] };
}

/** Only version 4 has a setting for reasoning that all providers share. */
function vendorOptions(prompt: Prompt, { vendor, version, model }: SdkModel): object {
  const { effort, format } = prompt;
  if (vendor === "anthropic") {
    const { type, budget, effort } = thinkingOf(prompt);
    return {
      thinking: type && { type, budgetTokens: budget },
      effort,
      structuredOutputMode: format && "outputFormat",
    };
  }
  const strictness = typeof format === "object" && { strictJsonSchema: format.strict };
  if (version >= 4 || !effort) return { ...strictness };
  if (vendor !== "google") return { ...strictness, reasoningEffort: effort };
  const thinkingBudget = { none: 0, low: 1024, medium: 8192 }[effort as string] ?? 24_576;
  return {
    thinkingConfig: model.modelId.includes("gemini-2") ? { thinkingBudget } : { thinkingLevel: effort },
  };
}

/** Anthropic's and Bedrock's providers add the budget for thinking to the limit that they are given. */
function outputLimit({ outputTokens }: Prompt, own: JsonObject): number {
  const thinking = own.thinking ?? own.reasoningConfig;
  const budget =
    isRecord(thinking) && thinking.type === "enabled" ? Number(thinking.budgetTokens ?? 1024) : 0;
  if (budget < outputTokens) return outputTokens - budget;
  throw refusal(
    "budget_exceeded",
    `the budget leaves ${outputTokens} output tokens, and \`options\` asks to think for ${budget}`,
  );
}

export function callOptions(
  prompt: Prompt,
  sdk: SdkModel,
  options: JsonObject | undefined,
): LanguageModelV3CallOptions {
  const { system, tools, toolChoice, format, repeated, effort } = prompt;
  const messages = prompt.turns.map((turn) => messageOf(turn, sdk));
  if (repeated === "all") messages.push({ ...messages.pop(), ...cached });
  if (system) messages.unshift({ role: "system", content: system, ...(repeated !== "nothing" && cached) });
  const own = withOptions(vendorOptions(prompt, sdk), options) as JsonObject;
  return {
    prompt: messages,
    maxOutputTokens: outputLimit(prompt, own),
    temperature: prompt.temperature,
    ...(sdk.version >= 4 && sdk.vendor !== "anthropic" && { reasoning: effort === "max" ? "xhigh" : effort }),
    responseFormat: format && {
      type: "json",
      ...(format !== "json" && { name: "answer", schema: format.schema }),
    },
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, input }) => ({
        type: "function",
        name,
        description,
        inputSchema: input,
      })),
      toolChoice:
        typeof toolChoice === "object"
          ? { type: "tool", toolName: toolChoice.tool }
          : toolChoice && { type: toolChoice },
    }),
    providerOptions: { [sdk.vendor]: own },
    // Pings and empty chunks show that the provider is alive.
    includeRawChunks: true,
  } as LanguageModelV3CallOptions;
}
