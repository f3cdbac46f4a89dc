import {
  type ChatMessage,
  type ModelReply,
  type ModelRequest,
  type ToolCall,
  type ToolSpec,
  totalOf,
  type Usage,
  type Variation,
} from "@ain/spec/model";
import { Dice } from "./dice.js";
import { mockAnswer } from "./prose.js";
import { sample } from "./sample.js";

const charactersPerToken = 4;
const tokensOf = (characters: number): number => Math.ceil(characters / charactersPerToken);

function cut(text: string, tokens: number): string {
  const length = tokens * charactersPerToken;
  return text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, "") : text;
}

const messagesLength = totalOf(({ content }: ChatMessage) => content.length + charactersPerToken);

function inputLength({ system = "", messages, tools, schema }: ModelRequest): number {
  return (
    system.length + (tools || schema ? JSON.stringify([tools, schema]).length : 0) + messagesLength(messages)
  );
}

function outputTokens({ text, tool_calls = [] }: ModelReply): number {
  let length = text.length;
  for (const call of tool_calls) length += call.name.length + JSON.stringify(call.input).length;
  return tokensOf(length);
}

function toolCalls(tools: readonly ToolSpec[], turn: number, dice: Dice, lean: boolean): ToolCall[] {
  return tools.map(({ name, input }, index) => ({
    id: `call_${turn}_${index}`,
    name,
    input: sample(input, dice, lean),
  }));
}

function draft(request: ModelRequest, lean: boolean, variation?: Variation): ModelReply {
  const { model, system = "", messages, schema, tool_choice: choice } = request;
  const last = messages.at(-1);
  // Only the last message is read, so that a long conversation does not cost the square of its length.
  const dice = new Dice(model, system, String(messages.length), last?.content ?? "").varied(variation);
  const tools = request.tools?.filter(({ name }) =>
    typeof choice === "object" ? name === choice.tool : choice !== "none",
  );
  if (tools?.length && last?.role === "user") {
    return { text: "", tool_calls: toolCalls(tools, messages.length, dice, lean), finish: "stop" };
  }
  if (schema) return { text: JSON.stringify(sample(schema, dice, lean)), finish: "stop" };
  const prompt = messages.findLast(({ role }) => role === "user")?.content ?? "";
  return { text: cut(dice.literalText() ?? mockAnswer(prompt, dice), request.max_tokens), finish: "stop" };
}

export function mockModel(
  request: ModelRequest,
  reserved?: Usage,
  variation?: Variation,
): { reply: ModelReply; usage: Usage } {
  const limit = reserved?.output_tokens ?? request.max_tokens;
  let reply = draft(request, false, variation);
  if (outputTokens(reply) > request.max_tokens) reply = draft(request, true, variation);
  const wanted = outputTokens(reply);
  return {
    reply: wanted > limit ? { text: cut(reply.text, limit), finish: "length" } : reply,
    usage: {
      input_tokens: Math.min(tokensOf(inputLength(request)), reserved?.input_tokens ?? Infinity),
      output_tokens: Math.min(wanted, limit),
    },
  };
}
