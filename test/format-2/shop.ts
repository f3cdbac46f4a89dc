/** The model and the effects that the runs in fixtures/format-2 were made with. */
import { shop as clerkShop } from "../format-1/shop.js";

/** It hands each order to the sub-agent, and repeats the receipt with the count of the orders that it remembers. */
function front({ messages }) {
  const { role, content } = messages.at(-1);
  const orders = messages.filter((message) => message.role === "user" && /^\w+$/.test(message.content));
  if (role === "tool") return `${JSON.parse(content).receipt} of ${orders.length}`;
  return { text: "", tool_calls: [{ id: `call-${content}`, name: "Settle", input: { order: content } }] };
}

export function shop(before?: Parameters<typeof clerkShop>[0]) {
  const { called, effects } = clerkShop(before);
  const llm = (request) => (request.model === "mock-strong" ? front(request) : effects.llm(request));
  return { called, effects: { ...effects, llm } };
}
