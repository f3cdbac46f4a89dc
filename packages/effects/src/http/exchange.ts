/** One request and its response, with no retry and no redirect. */
import type { ClientRequest, IncomingHttpHeaders } from "node:http";
import { limits } from "@ain/spec/model";
import got, { type Method, type PlainResponse, type Request } from "got";
import { Failure, messageOf, untrustedCertificate } from "../failure.js";
import { responseLimit } from "../response-body.js";
import { timerDelay } from "../settings.js";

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
  readonly timeoutMs: number;
  readonly repeatable: boolean;
}

export interface Incoming {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

function onConnected(request: ClientRequest, url: URL, connected: () => void): void {
  const watch = (socket: NonNullable<ClientRequest["socket"]>): void => {
    if (!socket.connecting) connected();
    else socket.once(url.protocol === "https:" ? "secureConnect" : "connect", connected);
  };
  if (request.socket) watch(request.socket);
  else request.once("socket", watch);
}

export async function exchange({ url, method, headers, body }: Outgoing, terms: Terms): Promise<Incoming> {
  const { label, signal, timeoutMs, repeatable } = terms;
  let connected = false;
  let response: PlainResponse | undefined;
  let stream: Request | undefined;
  try {
    stream = got.stream(url, {
      method: method as Method,
      headers: { "user-agent": "ainet-flow", ...headers },
      body,
      allowGetBody: true,
      signal,
      retry: { limit: 0 },
      followRedirect: false,
      throwHttpErrors: false,
      timeout: { request: timerDelay(timeoutMs) },
      // A server may close a pooled connection just as it is reused, which would put a write in doubt for nothing.
      ...(!repeatable && { agent: { http: false, https: false } }),
    });
    if (body === undefined) stream.end();
    stream.once("request", (request: ClientRequest) => onConnected(request, url, () => (connected = true)));
    stream.once("response", (arrived: PlainResponse) => (response = arrived));
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > limits.responseBytes) {
        throw new Failure("effect_failed", `${label}: the response passes ${responseLimit}`, {
          delivery: "answered",
        });
      }
      chunks.push(chunk);
    }
    if (!response) throw new Error("no response came");
    return { status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof Failure) throw error;
    // Only the message is kept: got's errors hold the request's headers.
    throw new Failure("effect_failed", `${label}: ${messageOf(error)}`, {
      delivery: connected ? "unknown" : "none",
      transient: !signal.aborted && !untrustedCertificate(error),
    });
  } finally {
    // Until then got keeps its listener on the signal.
    stream?.destroy();
  }
}
