/** Takes the model's place where there is no key. It goes by keywords, and writes at a model's pace. */
import { setTimeout as delay } from "node:timers/promises";

const WORD_MS = 60;

export const standInPrice = { input: 1, output: 5 };

const reply = (value) => ({ port: "reply", value });

function afterTool({ toolName, output }, id, wantsRefund) {
  const result = typeof output.value === "string" ? output.value : JSON.stringify(output.value);
  if (result.includes("denied")) return reply(`That was not approved, so order ${id} stays as it is.`);
  if (output.type.startsWith("error")) return reply(`I am sorry, I cannot do that for order ${id}.`);
  const value = JSON.parse(result);
  if (toolName === "Terms")
    return reply(`Our terms say this. ${value[0].trim()} Is there anything else that I can do for you?`);
  if (toolName === "cancel") return reply(`Order ${id} is cancelled.`);
  if (toolName === "refund") return reply(`I have refunded order ${id}. Your receipt is ${value.receipt}.`);
  if (wantsRefund) return { tool: "refund", input: { id, amount: value.total } };
  return reply(`Order ${id} is ${value.status}, and came to $${value.total}.`);
}

function decide(prompt, tools) {
  const { content } = prompt.findLast(({ role }) => role === "user");
  const text = content.flatMap((part) => part.text ?? []).join(" ");
  const id = /\b[A-Z]-\d+\b/i.exec(text)?.[0].toUpperCase();
  const wantsRefund = id !== undefined && /refund|money back/i.test(text);
  const isBilling = tools.some(({ name }) => name === "refund");
  const last = prompt.at(-1);
  if (wantsRefund !== isBilling) return { port: isBilling ? "front" : "billing", value: null };
  if (last.role === "tool") return afterTool(last.content[0], id, wantsRefund);
  if (id) return { tool: /cancel/i.test(text) && !isBilling ? "cancel" : "order", input: { id } };
  if (content.some(({ type }) => type === "file")) return reply("Thank you, I have your attachment.");
  return { tool: "Terms", input: { question: text } };
}

async function* parts({ prompt, tools = [] }) {
  const { tool, input, ...answer } = decide(prompt, tools);
  if (tool)
    yield {
      type: "tool-call",
      toolCallId: `call-${prompt.length}`,
      toolName: tool,
      input: JSON.stringify(input),
    };
  const words = tool ? [] : JSON.stringify(answer).split(/(?<= )/);
  for (const delta of words) yield await delay(WORD_MS, { type: "text-delta", id: "answer", delta });
  const usage = { inputTokens: { total: 50 * prompt.length }, outputTokens: { total: 10 + words.length } };
  yield { type: "finish", finishReason: { unified: tool ? "tool-calls" : "stop" }, usage };
}

/** A language model as the AI SDK defines one. */
export const standIn = {
  specificationVersion: "v3",
  provider: "example",
  modelId: "stand-in",
  supportedUrls: {},
  doStream: async (request) => ({ stream: ReadableStream.from(parts(request)) }),
};
