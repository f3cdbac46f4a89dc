/** One request and its response, with no retry and no redirect. */
import type { ClientRequest, IncomingHttpHeaders } from "node:http";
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

export async function exchange(
  { url, method, headers, body }: Outgoing,
  terms: Terms,
  options: OutsideOptions,
): Promise<Incoming> {
  const { label, signal, timeoutMs, repeatable } = terms;
  const agent = await agentsFor(url, options, repeatable ? "pooled" : "fresh");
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
      agent,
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
    const message = `${label}: ${messageOf(error)}`;
    const untrusted = untrustedCertificate(error);
    throw (
      proxyRefusal(error)?.with({ message }) ??
      new Failure("effect_failed", message, {
        delivery: connected && !untrusted ? "unknown" : "none",
        transient: !signal.aborted && !untrusted,
        ...(untrusted && {
          fix: "Check the address. If a private authority signed the server's certificate, set NODE_EXTRA_CA_CERTS to a readable PEM file of that authority.",
        }),
      })
    );
  } finally {
    // Until then got keeps its listener on the signal.
    stream?.destroy();
  }
}
