import { onTestFinished, vi } from "vitest";
import { flow } from "../../runtime/test/flows.js";
import { createApp } from "../src/index.js";

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 20 });

/** Makes apps on one store, as several processes would, and closes them when the test ends. */
export function appsOn(store) {
  return (options) => {
    const flows = Object.entries(options.flows).map(([name, text]) => [
      name,
      typeof text === "string" ? flow(text) : text,
    ]);
    const errors = [];
    const app = createApp({
      store,
      onError: (error) => errors.push(error),
      ...options,
      flows: Object.fromEntries(flows),
    });
    onTestFinished(async () => {
      await app.close();
      if (errors.length > 0) throw errors[0];
    });
    return app;
  };
}

export const said = ({ messages }) => messages.map(({ role, content }) => `${role}: ${content}`);

export const CHAT = `flow Chat { in string -> bot  state turns: int = 0
  agent bot = llm(model: "mock-fast", memory: "chat", max_tokens: 100)
  agent count = emit(value: { text: msg, turns: turns + 1 })
  bot.out -> count  count.out -> out set { turns: msg.turns } }`;

export const SHOP = `effect refund in { amount: int } out string approve if msg.amount > 20
  flow Shop { in string -> bot
    agent bot = llm(model: "mock-fast", memory: true, tools: [refund], max_tokens: 100)
    bot.out -> out }`;

/** Calls `refund` when it is asked for an amount, repeats what a tool says, and else echoes. */
export function shopModel({ messages }) {
  const { role, content } = messages.at(-1);
  if (content === "fail") return { text: "", finish: "refusal" };
  const amount = Number(/^refund (\d+)/.exec(content)?.[1]);
  if (role === "user" && amount)
    return { text: "", tool_calls: [{ id: `c${messages.length}`, name: "refund", input: { amount } }] };
  if (role === "tool" && messages.at(-3).content.endsWith("and fail")) return { text: "", finish: "refusal" };
  return `re: ${content}`;
}

export const APPROVAL = `effect pay in { amount: int } out { receipt: string }
  flow Pay { in int -> boss
    agent boss = human(prompt: "Pay \${msg}?") out bool
    agent send = pay(amount: input)
    boss.out -> send  send.out -> out }`;

export async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}
