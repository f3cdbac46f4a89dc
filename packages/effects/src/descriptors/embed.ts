import {
  asInteger,
  asNumber,
  asString,
  type EmbedRequest,
  isList,
  isRecord,
  type Json,
  type ModelRequest,
  wrongOperand,
} from "@ain/spec/model";
import { mockEmbedding } from "../mock/embedding.js";
import { onlyArguments } from "./arguments.js";
import type { EffectDescriptor } from "./descriptor.js";

const charactersPerToken = 4;
/** Several times what any model gives. */
const mostDimensions = 65_536;

const asEmbedRequest = (request: Json): EmbedRequest => request as unknown as EmbedRequest;

export const textsOf = ({ text }: EmbedRequest): readonly string[] =>
  typeof text === "string" ? [text] : text;

/** Providers refuse an empty text, so a mock does too. */
function checkedText(text: Json | undefined, name: string): string {
  if (text === "") throw wrongOperand(name, "a text that is not empty", text);
  return asString(text, name);
}

function checkedDimensions(given: Json): number {
  const dimensions = asInteger(given, "dimensions", 1);
  if (dimensions > mostDimensions) throw wrongOperand("dimensions", `${mostDimensions} or less`, given);
  return dimensions;
}

function checkedPrice(price: Json): Json {
  const input = asNumber(isRecord(price) ? price.input : price, "price.input");
  if (input < 0) throw wrongOperand("price.input", "zero or more", input);
  return { input, output: 0 };
}

function request(input: Json): Json {
  const names = ["model", "text", "dimensions", "retries", "price"];
  const { model, text, dimensions, retries, price } = onlyArguments(input, "embed", names);
  return {
    model: asString(model, "model"),
    text: isList(text) ? text.map((each, at) => checkedText(each, `text[${at}]`)) : checkedText(text, "text"),
    ...(dimensions !== undefined && { dimensions: checkedDimensions(dimensions) }),
    ...(retries !== undefined && { retries: asInteger(retries, "retries", 0) }),
    ...(price !== undefined && { price: checkedPrice(price) }),
  };
}

/** A call that reads each text and writes nothing. */
function pricedAs(given: Json): ModelRequest {
  const request = asEmbedRequest(given);
  const { model, alias, price, retries } = request;
  const messages = textsOf(request).map((content) => ({ role: "user" as const, content }));
  return { model, alias, price, retries, messages, max_tokens: 0 };
}

export const embed: EffectDescriptor = {
  request,
  isRepeatable: () => true,
  pricedAs,
  permissions: (args) =>
    args.choices("model").map((target) => ({ to: "model", target, priced: args.has("price") })),
  mock(call) {
    const request = asEmbedRequest(call.request);
    const texts = textsOf(request);
    const vectors = texts.map((text) => mockEmbedding(text, request.dimensions));
    const input_tokens = texts.reduce((sum, text) => sum + Math.ceil(text.length / charactersPerToken), 0);
    const value = typeof request.text === "string" ? (vectors[0] ?? []) : vectors;
    return { outcome: { value, usage: { input_tokens, output_tokens: 0 } }, latency_ms: 5 };
  },
};
