// A Chat Completions server that answers at once, streamed or not. It is wrong about every tenth number.
// It prints its port, and a GET gives the number of calls since the last one.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

let calls = 0;

const server = createServer(async (request, response) => {
  if (request.method === "GET") {
    response.end(String(calls));
    calls = 0;
    return;
  }
  calls++;
  const { model, messages, stream } = await json(request);
  const number = Number(/\d+/.exec(messages.at(-1).content)[0]);
  const message = { role: "assistant", content: number % 10 === 0 ? "no idea" : `item ${number}` };
  const usage = { prompt_tokens: 20, completion_tokens: 3, total_tokens: 23 };
  const choice = { index: 0, [stream ? "delta" : "message"]: message, finish_reason: "stop" };
  const body = JSON.stringify({ id: "reply", model, choices: [choice], usage });
  response.setHeader("content-type", stream ? "text/event-stream" : "application/json");
  response.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
