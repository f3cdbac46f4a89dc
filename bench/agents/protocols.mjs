// A turn of the model as each protocol streams it. `results` counts the tool results in a request's body.
import { range } from "../support/measure.mjs";
import { CHUNK, CHUNKS } from "./job.mjs";

const [INPUT_TOKENS, OUTPUT_TOKENS] = [500, 50];
const words = range(CHUNKS).map(() => CHUNK);
const argumentParts = (turn) => ['{"id"', ":", String(turn), "}"];
const unnamed = (data) => `data: ${JSON.stringify(data)}\n\n`;
const named = (data) => `event: ${data.type}\n${unnamed(data)}`;

const chat = {
  results: ({ messages }) => messages.filter(({ role }) => role === "tool").length,
  events(turn, calls) {
    const chunk = (rest) =>
      unnamed({ id: `c${turn}`, object: "chat.completion.chunk", created: 1, model: "m", ...rest });
    const delta = (delta, finish_reason = null) => chunk({ choices: [{ index: 0, delta, finish_reason }] });
    const call = (fields) => delta({ tool_calls: [{ index: 0, ...fields }] });
    const said = calls
      ? [
          call({ id: `call_${turn}`, type: "function", function: { name: "lookup", arguments: "" } }),
          ...argumentParts(turn).map((part) => call({ function: { arguments: part } })),
        ]
      : words.map((content) => delta({ content }));
    const usage = {
      prompt_tokens: INPUT_TOKENS,
      completion_tokens: OUTPUT_TOKENS,
      total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
    };
    return [
      delta({ role: "assistant", content: "" }),
      ...said,
      delta({}, calls ? "tool_calls" : "stop"),
      chunk({ choices: [], usage }),
      "data: [DONE]\n\n",
    ];
  },
};

const responses = {
  results: ({ input }) => [input].flat().filter(({ type }) => type === "function_call_output").length,
  events(turn, calls) {
    const id = `item_${turn}`;
    const place = { item_id: id, output_index: 0 };
    const part = (text) => ({ type: "output_text", text, annotations: [] });
    const [opened, whole, deltas] = calls
      ? [
          { type: "function_call", id, call_id: `call_${turn}`, name: "lookup", arguments: "" },
          { arguments: argumentParts(turn).join("") },
          argumentParts(turn).map((delta) => ({
            type: "response.function_call_arguments.delta",
            ...place,
            delta,
          })),
        ]
      : [
          { type: "message", id, role: "assistant", content: [] },
          { content: [part(words.join(""))] },
          [
            { type: "response.content_part.added", ...place, content_index: 0, part: part("") },
            ...words.map((delta) => ({
              type: "response.output_text.delta",
              ...place,
              content_index: 0,
              delta,
            })),
          ],
        ];
    const item = { ...opened, ...whole, status: "completed" };
    const response = { id: `resp_${turn}`, object: "response", created_at: 1, model: "m" };
    const usage = {
      input_tokens: INPUT_TOKENS,
      output_tokens: OUTPUT_TOKENS,
      total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
    };
    return [
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      { type: "response.output_item.added", output_index: 0, item: { ...opened, status: "in_progress" } },
      ...deltas,
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { ...response, status: "completed", output: [item], usage } },
    ].map((event, sequence_number) => named({ ...event, sequence_number }));
  },
};

const messages = {
  results: ({ messages }) =>
    messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result").length,
  events(turn, calls) {
    const [content_block, deltas] = calls
      ? [
          { type: "tool_use", id: `toolu_${turn}`, name: "lookup", input: {} },
          argumentParts(turn).map((partial_json) => ({ type: "input_json_delta", partial_json })),
        ]
      : [{ type: "text", text: "" }, words.map((text) => ({ type: "text_delta", text }))];
    const usage = { input_tokens: INPUT_TOKENS, output_tokens: 1 };
    return [
      {
        type: "message_start",
        message: { id: `msg_${turn}`, type: "message", role: "assistant", model: "m", content: [], usage },
      },
      { type: "content_block_start", index: 0, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
      { type: "content_block_stop", index: 0 },
      {
        type: "message_delta",
        delta: { stop_reason: calls ? "tool_use" : "end_turn" },
        usage: { output_tokens: OUTPUT_TOKENS },
      },
      { type: "message_stop" },
    ].map(named);
  },
};

/** By the last step of the request's path. */
export const protocols = { completions: chat, responses, messages };
