import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { listen } from "../../../../test/support/loopback.js";

const USAGE = { prompt_tokens: 100, completion_tokens: 20 };
export const USD_PER_CALL = (100 * 1 + 20 * 5) / 1e6;

/** A model that bills every request it gets, a payment service that does all it is asked, and a hook's endpoint. */
export async function startOutside() {
  const outside = { calls: [], refunds: [], settled: new Set(), stalls: new Map(), url: "" };

  async function answer(member, { messages }, response) {
    const heard = messages.filter(({ role, content }) => role === "user" && !content.startsWith("("));
    const [turn, amount] = heard.at(-1).content.split(" ");
    const stall = outside.stalls.get(member);
    const number = outside.calls.length;
    const call = { member, turn, number, heard: heard.map(({ content }) => content.split(" ")[0]) };
    outside.calls.push(Object.assign(call, { isStalled: stall !== undefined }));
    const send = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    const say = (delta, finish_reason = null) => send({ choices: [{ index: 0, delta, finish_reason }] });
    const refunds = Number(amount) > 0 && messages.at(-1).role === "user";
    const refund = { name: "refund", arguments: JSON.stringify({ turn, amount: Number(amount) }) };
    response.writeHead(200, { "content-type": "text/event-stream" });
    say(
      refunds
        ? { tool_calls: [{ index: 0, id: `call-${number}`, function: refund }] }
        : { content: `${turn} ` },
    );
    await (stall ?? delay(40));
    if (!refunds) say({ content: `call-${number}` });
    say({}, refunds ? "tool_calls" : "stop");
    send({ choices: [], usage: USAGE });
    response.end("data: [DONE]\n\n");
  }

  const server = createServer(async (request, response) => {
    const [, member, service] = request.url.split("/");
    const body = await json(request).catch(() => undefined);
    if (!body) return response.writeHead(404).end();
    if (service === "chat") return answer(member, body, response);
    if (service === "refund") outside.refunds.push(body.turn);
    if (service === "settled") outside.settled.add(body);
    response.end(await delay(20, "paid"));
  });
  // No connection may be closed just as a client takes it up again.
  server.keepAliveTimeout = 0;
  outside.url = await listen(server);
  return outside;
}
