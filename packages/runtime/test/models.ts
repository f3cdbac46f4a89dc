/** A reply that calls tools, each given as its name and its input. */
export const calling = (...calls) => ({
  text: "",
  tool_calls: calls.map(([name, input], i) => ({ id: `c${i}`, name, input })),
});

/**
 * A model that gives these replies, one a turn, and then answers with what its tools told it. It goes by the
 * request alone, so it serves a resumed run too.
 */
export function scripted(...replies) {
  return ({ messages }) =>
    replies[messages.filter(({ role }) => role === "assistant").length] ??
    messages
      .filter(({ role }) => role === "tool")
      .map(({ content, is_error }) => (is_error ? `error: ${content}` : content))
      .join(" | ");
}
