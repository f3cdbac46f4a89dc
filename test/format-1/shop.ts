/** The model and the effects that the runs in fixtures/format-1/shop were made with. */

const usage = { input_tokens: 100, output_tokens: 20 };
const says = (text) => ({ text, usage });
const calls = (id, name, input) => ({ text: "", tool_calls: [{ id, name, input }], usage });

/** It looks an order up, pays its total back, and reports. Two orders make it slip once. */
function model({ messages }) {
  const asked = messages.findLastIndex(({ role, content }) => role === "user" && /^Refund /.test(content));
  const order = messages[asked].content.slice("Refund ".length);
  const turn = messages.slice(asked + 1);
  const [found, paid] = turn.filter((message) => message.role === "tool" && !message.is_error);
  const id = `call-${order}-${turn.length}`;
  if (order === "null" && turn.length === 0) return calls(id, "lookup", { id: order, note: null });
  if (!found) return calls(id, "lookup", { id: order });
  if (!paid) return calls(id, "pay", { order, amount: JSON.parse(found.content).total });
  const earlier = messages.slice(0, asked).filter(({ role }) => role === "user").length;
  const answer = JSON.stringify({ receipt: JSON.parse(paid.content).id, earlier });
  return says(order === "prose" && turn.at(-1) === paid ? `Here you are: ${answer} Anything else?` : answer);
}

const behaviours = {
  llm: model,
  lookup: () => ({ total: 30 }),
  pay: ({ order }) => ({ id: `paid-${order}` }),
  notify: ({ text }) => `sent ${text}`,
};

/** `before` may hold a call up, or fail it. `called` lists the calls by their effects' names. */
export function shop(before = (_name, _args) => {}) {
  const called = [];
  const handler = (name) => async (args) => {
    called.push(name);
    await before(name, args, called);
    return behaviours[name](args);
  };
  return {
    called,
    effects: Object.fromEntries(Object.keys(behaviours).map((name) => [name, handler(name)])),
  };
}
