/** Hand-written model streams, for the faults that aimock does not produce. */
import type { ServerResponse } from "node:http";

export function events(response: ServerResponse, chunks: readonly object[]) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""));
  return response;
}

export const openai = {
  text: (content: string) => ({ choices: [{ delta: { content } }] }),
  call: (name: string, args: string, index = 0) => ({
    choices: [
      { delta: { tool_calls: [{ index, id: `call_${index}`, function: { name, arguments: args } }] } },
    ],
  }),
  finish: (finish_reason = "stop") => ({ choices: [{ delta: {}, finish_reason }] }),
  usage: (prompt_tokens = 10, completion_tokens = 5, more = {}) => ({
    choices: [],
    usage: { prompt_tokens, completion_tokens, ...more },
  }),
};

export function answer(response: ServerResponse, text: string) {
  events(response, [openai.text(text), openai.finish(), openai.usage()]).end();
}

export function anthropic(text: string, stop_reason = "end_turn", usage = {}) {
  return [
    { type: "message_start", message: { id: "m", usage: { input_tokens: 10, output_tokens: 1, ...usage } } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 5 } },
    { type: "message_stop" },
  ];
}

/** Anthropic's stream of these blocks, each with its deltas. */
export function blocks(...list: [object, ...object[]][]) {
  const [start, , , , ...end] = anthropic("", "tool_use");
  const streamed = list.flatMap(([content_block, ...deltas], index) => [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  ]);
  return [start, ...streamed, ...end] as object[];
}

export const responses = {
  item: (item: object) => ({ type: "response.output_item.done", item }),
  end: (type = "completed", more = {}) => ({
    type: `response.${type}`,
    response: { usage: { input_tokens: 10, output_tokens: 5 }, ...more },
  }),
  text: (delta: string) => [{ type: "response.output_text.delta", delta }, responses.end()],
};
