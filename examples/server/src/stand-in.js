const usage = { input_tokens: 0, output_tokens: 0 };

/**
 * Takes the model's place where there is no key: it looks the order up, and refunds its total.
 * @param {import("@ain/spec/model").ModelRequest} request
 * @returns {object} A reply, with its usage.
 */
export function standInModel({ messages }) {
  const order = /^Order (.*?): /s.exec(messages[0].content)[1];
  const last = messages.at(-1);
  if (last.role !== "tool") {
    return { text: "", tool_calls: [{ id: "look-up", name: "order", input: { id: order } }], usage };
  }
  const answer = last.is_error
    ? { port: "reply", value: { text: "We could not look that order up." } }
    : { port: "refund", value: { order, amount: JSON.parse(last.content).total } };
  return { text: JSON.stringify(answer), usage };
}
