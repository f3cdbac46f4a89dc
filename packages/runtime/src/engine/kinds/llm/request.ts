import {
  asInteger,
  asList,
  asNumber,
  asString,
  asText,
  type ChatMessage,
  fieldOf,
  isList,
  isRecord,
  type Json,
  type JsonObject,
  type ModelReply,
  type ModelRequest,
  preview,
  type Rates,
  type Reasoning,
  reasoningLevels,
  wrongOperand,
} from "@ain/spec/model";
import { valueOfEffect } from "../../effects/effect.js";
import { agentError } from "../../failure.js";
import type { Effect } from "../../state/effect.js";
import type { Run } from "../../state/run.js";
import { isBlank, withoutBlanks } from "./blank.js";

export type ModelSettings = Omit<ModelRequest, "model" | "messages">;

/** The arguments that every call to a model takes. */
export const settingNames = [
  "model",
  "system",
  "max_tokens",
  "temperature",
  "reasoning",
  "retries",
  "options",
  "price",
] as const;

function priceOf(price: Json): Rates {
  const rate = (name: string): number => {
    const value = asNumber(isRecord(price) ? fieldOf(price, name) : price, `price.${name}`);
    if (value < 0) throw wrongOperand(`price.${name}`, "zero or more", value);
    return value;
  };
  return { input: rate("input"), output: rate("output") };
}

function reasoningOf(given: Json): Reasoning {
  const level = reasoningLevels.find((each) => each === given);
  if (!level) throw wrongOperand("reasoning", `one of ${reasoningLevels.join(", ")}`, given);
  return level;
}

function optionsOf(given: Json): JsonObject {
  if (!isRecord(given)) throw wrongOperand("options", "a record", given);
  return given;
}

export function settingsOf({ defaults }: Run, args: JsonObject): ModelSettings {
  const { system, max_tokens, temperature, reasoning, retries, options, price } = args;
  const instructs = system !== undefined && !(defaults.lenient && isBlank(asText(system)));
  return {
    ...(instructs && { system: asText(system) }),
    ...(max_tokens === undefined
      ? { max_tokens: defaults.maxTokens, flexible: true }
      : { max_tokens: asInteger(max_tokens, "max_tokens", 1) }),
    ...(temperature !== undefined && { temperature: asNumber(temperature, "temperature") }),
    ...(reasoning !== undefined && { reasoning: reasoningOf(reasoning) }),
    ...(retries !== undefined && { retries: asInteger(retries, "retries", 0) }),
    ...(options !== undefined && { options: optionsOf(options) }),
    ...(price !== undefined && { price: priceOf(price) }),
  };
}

/** The model to call, then those to fall back to. */
export function modelsOf({ model }: JsonObject): string[] {
  if (isList(model) && model.length === 0) throw wrongOperand("model", "at least one model", model);
  return (isList(model) ? model : [model]).map((name) => asString(name, "model"));
}

export function userMessage(prompt: Json, files?: Json): ChatMessage {
  const attached = files === undefined ? [] : asList(files, "files").map((file) => asString(file, "files"));
  return Object.freeze({
    role: "user",
    content: asText(prompt),
    ...(attached.length > 0 && { files: attached }),
  });
}

export function assistantMessage({ text, tool_calls, native }: Omit<ModelReply, "finish">): ChatMessage {
  return Object.freeze({
    role: "assistant",
    content: text,
    ...(tool_calls?.length && { tool_calls }),
    ...(native !== undefined && { native }),
  });
}

/** The model that the flow's name stands for in this run. */
export function calledModel(run: Run, model: string): string {
  return fieldOf(run.models, model) ?? model;
}

/** A sealed request that names a model, for the model that this run calls by that name. */
export function withCalledModel(run: Run, request: Json): Json {
  const alias = (request as JsonObject).model as string;
  const model = calledModel(run, alias);
  return model === alias ? request : Object.freeze({ ...(request as JsonObject), model, alias });
}

export function modelRequest(
  run: Run,
  model: string,
  settings: ModelSettings,
  messages: readonly ChatMessage[],
): Json {
  const called = calledModel(run, model);
  Object.freeze(messages);
  const request: ModelRequest = {
    model: called,
    ...(called !== model && { alias: model }),
    ...settings,
    messages: run.defaults.lenient ? withoutBlanks(messages) : messages,
  };
  return Object.freeze(request) as unknown as Json;
}

/** A model's reply, if it ended properly. */
export function replyOf(effect: Effect): ModelReply {
  const reply = valueOfEffect(effect) as unknown as ModelReply;
  if (reply.finish === "stop") return reply;
  const { model, max_tokens } = effect.request as unknown as ModelRequest;
  if (reply.finish === "length") {
    throw agentError(
      "invalid_model_output",
      `the answer of \`${model}\` was cut off at ${max_tokens} tokens`,
      "Raise `max_tokens`, which counts a model's reasoning too, or lower `reasoning`.",
    );
  }
  const what = reply.finish === "refusal" ? "refused to answer" : "stopped for an unknown reason";
  throw agentError(
    "invalid_model_output",
    `\`${model}\` ${what}: ${preview(reply.text, 200)}`,
    "Change the prompt or the model, or put the agent in `supervise`.",
  );
}
