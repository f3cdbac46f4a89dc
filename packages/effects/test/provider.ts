/** A loopback server that answers each of the three protocols, and keeps what it was asked. */
import type { ServerResponse } from "node:http";
import { handlers } from "./calls.js";
import { json, providerEnv, serve } from "./servers.js";
import { answer, anthropic, events, responses } from "./streams.js";

// biome-ignore lint/suspicious/noExplicitAny: tests look into requests of every shape
export type Body = any;

/** A text is a refusal, a list is the stream, and nothing is a plain answer. */
type Script = (
  body: Body,
  url: string,
) => string | false | undefined | object[] | ((response: ServerResponse) => unknown);

export async function provider(
  script: Script = () => undefined,
  options: (url: string) => object = () => ({}),
) {
  const bodies: Body[] = [];
  const server = await serve((response, { body, url }) => {
    const scripted = script(bodies[bodies.push(JSON.parse(body)) - 1], url);
    if (typeof scripted === "string") return json(response, { error: { message: scripted } }, 400);
    if (typeof scripted === "function") return scripted(response);
    if (scripted) return events(response, scripted).end();
    if (url.includes("/chat/")) return answer(response, "Hi");
    return events(response, url.includes("/messages") ? anthropic("Hi") : responses.text("Hi")).end();
  });
  const { perform } = handlers({ env: providerEnv(server.url), ...options(server.url) });
  const call = (request: object, more = {}): Promise<Body> => perform("llm", request, more);
  return { ...server, bodies, call };
}

export const lookup = { name: "lookup", input: { type: "object", properties: { id: { type: "string" } } } };
export const total = { type: "object", properties: { total: { type: "integer" } }, required: ["total"] };

/** The request that follows a reply's calls, as the engine and its journal make it. */
export function afterCalls(request: Body, { text, tool_calls, native }: Body) {
  const results = tool_calls.map(({ id, name }: Body) => ({ role: "tool", id, name, content: "12" }));
  const turn = JSON.parse(JSON.stringify({ role: "assistant", content: text, tool_calls, native }));
  return { ...request, messages: [...request.messages, turn, ...results] };
}
