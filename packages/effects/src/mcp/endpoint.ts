/** Requests to an MCP server over HTTP, for both of its transports. */
import { StringDecoder } from "node:string_decoder";
import { isRecord, type Json, limits } from "@ain/spec/model";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { createParser, type ParserCallbacks } from "eventsource-parser";
import { Failure } from "../failure.js";
import { type Outgoing, readWhole, type Streaming, startExchange, tooLarge } from "../http/exchange.js";
import { staysHome } from "../http/redirects.js";
import { statusFailure } from "../http/response.js";
import type { OutsideOptions } from "../outside.js";
import { effectDefaults } from "../settings.js";
import { messageText } from "./transport.js";

export interface Endpoint {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly options: OutsideOptions;
  /** Whether the server says that this tool changes nothing. */
  isReadOnly(tool: string): boolean;
}

const label = "the server";
const tokenFix =
  "Give the server a valid token in the effect's `headers`. If it comes from a variable, renew that.";

export class BadStatus extends Failure {
  constructor(
    readonly status: number,
    { facts: { code: _, message, ...particulars } }: Failure,
  ) {
    super(status === 401 ? "missing_api_key" : "effect_failed", message, {
      ...particulars,
      ...(status === 401 && { fix: tokenFix }),
    });
  }
}

/** Only within the origin, which alone may see the flow's headers, and only where the method stays. */
function redirectOf(
  { method, url }: Outgoing,
  { status, headers: { location } }: Streaming,
): URL | undefined {
  const keepsMethod =
    status === 307 || status === 308 || (method === "GET" && status >= 301 && status <= 303);
  if (!keepsMethod || location === undefined || !URL.canParse(location, url.href)) return undefined;
  const next = new URL(location, url);
  return staysHome(url, next) ? next : undefined;
}

/** A 2xx response, or a failure. */
export async function request(
  endpoint: Endpoint,
  outgoing: Outgoing,
  signal: AbortSignal,
  repeatable = true,
): Promise<Streaming> {
  let next = { ...outgoing, headers: { ...endpoint.headers, ...outgoing.headers } };
  for (let hops = 0; ; hops++) {
    const response = await startExchange(next, { label, signal, repeatable }, endpoint.options);
    if (response.status >= 200 && response.status < 300) return response;
    const whole = await readWhole(response, label);
    const url = redirectOf(next, response);
    if (!url || hops === effectDefaults.redirects)
      throw new BadStatus(whole.status, statusFailure(whole, label));
    next = { ...next, url };
  }
}

export function post(
  endpoint: Endpoint,
  { url, headers }: Pick<Outgoing, "url" | "headers">,
  message: JSONRPCMessage,
  signal: AbortSignal,
): Promise<Streaming> {
  const { method, params } = message as { method?: string; params?: Json };
  const isWrite = method === "tools/call" && isRecord(params) && !endpoint.isReadOnly(String(params.name));
  const outgoing = {
    method: "POST",
    url,
    headers: {
      ...headers,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    },
    body: messageText(message),
  };
  return request(endpoint, outgoing, signal, !isWrite);
}

export const readText = async (response: Streaming): Promise<string> =>
  (await readWhole(response, label)).body.toString();

export const isEventStream = ({ headers }: Streaming): boolean =>
  /^text\/event-stream/i.test(headers["content-type"] ?? "");

/** Reads to the stream's end. The limit is on one event, since a stream may last for hours. */
export async function readEvents({ chunks }: Streaming, callbacks: ParserCallbacks): Promise<void> {
  const decoder = new StringDecoder();
  const parser = createParser({
    ...callbacks,
    maxBufferSize: limits.responseBytes,
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw tooLarge(label);
    },
  });
  for await (const chunk of chunks) parser.feed(decoder.write(chunk));
}
