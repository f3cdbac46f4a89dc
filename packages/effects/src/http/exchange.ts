/** One request and its response, with no retry and no redirect. */
import { once } from "node:events";
import type { ClientRequest, IncomingHttpHeaders } from "node:http";
import type { Socket } from "node:net";
import { limits } from "@ain/spec/model";
import got, { type Method, type PlainResponse, type Request } from "got";
import { Failure, messageOf, untrustedCertificate } from "../failure.js";
import type { OutsideOptions } from "../outside.js";
import { responseLimit } from "../response-body.js";
import { timerDelay } from "../settings.js";
import { agentsFor, proxyRefusal } from "./agents.js";

export interface Outgoing {
  readonly method: string;
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
}

export interface Terms {
  /** The request as messages name it. */
  readonly label: string;
  readonly signal: AbortSignal;
  /** Without it only the signal ends the request. */
  readonly timeoutMs?: number;
  readonly repeatable: boolean;
}

export interface Incoming {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** A response whose body is still to come. Its connection is held until `chunks` is read or the signal aborts. */
export interface Streaming extends Omit<Incoming, "body"> {
  readonly chunks: AsyncIterable<Buffer>;
  readonly socket: Socket | undefined;
}

const trustFix =
  "Check the address. If a private authority signed the server's certificate, set NODE_EXTRA_CA_CERTS to a readable PEM file of that authority.";

function onConnected(request: ClientRequest, url: URL, connected: () => void): void {
  const watch = (socket: Socket): void => {
    if (!socket.connecting) connected();
    else socket.once(url.protocol === "https:" ? "secureConnect" : "connect", connected);
  };
  if (request.socket) watch(request.socket);
  else request.once("socket", watch);
}

function connectionFailure(error: unknown, connected: boolean, { label, signal }: Terms): Failure {
  // Only the message is kept: got's errors hold the request's headers.
  const message = `${label}: ${messageOf(error)}`;
  const refused = proxyRefusal(error);
  if (refused) return refused.with({ message });
  if (untrustedCertificate(error))
    return new Failure("effect_failed", message, { delivery: "none", transient: false, fix: trustFix });
  return new Failure("effect_failed", message, {
    delivery: connected ? "unknown" : "none",
    transient: !signal.aborted,
  });
}

async function* chunksOf(stream: Request, terms: Terms): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    throw connectionFailure(error, true, terms);
  } finally {
    // Until then got keeps its listener on the signal.
    stream.destroy();
  }
}

export async function startExchange(
  { url, method, headers, body }: Outgoing,
  terms: Terms,
  options: OutsideOptions,
): Promise<Streaming> {
  const { signal, timeoutMs, repeatable } = terms;
  const agent = await agentsFor(url, options, repeatable ? "pooled" : "fresh");
  let connected = false;
  let stream: Request | undefined;
  try {
    signal.throwIfAborted();
    stream = got.stream(url, {
      method: method as Method,
      headers: { "user-agent": "ainet-flow", ...headers },
      body,
      allowGetBody: true,
      signal,
      retry: { limit: 0 },
      followRedirect: false,
      throwHttpErrors: false,
      timeout: { request: timeoutMs === undefined ? undefined : timerDelay(timeoutMs) },
      agent,
    });
    // An error between the head and the first read is thrown by that read.
    stream.on("error", () => {});
    if (body === undefined) stream.end();
    stream.once("request", (request: ClientRequest) => onConnected(request, url, () => (connected = true)));
    const [response] = (await once(stream, "response")) as [PlainResponse];
    const { socket } = stream;
    return {
      status: response.statusCode,
      headers: response.headers,
      chunks: chunksOf(stream, terms),
      socket,
    };
  } catch (error) {
    stream?.destroy();
    throw connectionFailure(error, connected, terms);
  }
}

export function tooLarge(label: string): Failure {
  return new Failure("effect_failed", `${label}: the response passes ${responseLimit}`, {
    delivery: "answered",
  });
}

export async function readWhole({ status, headers, chunks }: Streaming, label: string): Promise<Incoming> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limits.responseBytes) throw tooLarge(label);
    parts.push(chunk);
  }
  return { status, headers, body: Buffer.concat(parts) };
}

export async function exchange(request: Outgoing, terms: Terms, options: OutsideOptions): Promise<Incoming> {
  return readWhole(await startExchange(request, terms, options), terms.label);
}
