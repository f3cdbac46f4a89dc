import { setMaxListeners } from "node:events";
import { isRecord, type JsonObject, limits } from "@ain/spec/model";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "../failure.js";
import { guardedFetch } from "../http/guarded-fetch.js";
import { tryParse } from "../response-body.js";

/**
 * MCP over streamable HTTP. Left alone, the SDK keeps a cancelled call's socket open, and waits out its whole
 * timeout on a call whose stream has broken.
 */
export function httpTransport(url: URL, headers: Record<string, string>): StreamableHTTPClientTransport {
  const calls = new Map<unknown, AbortController>();

  function fetchCall(id: number, input: string | URL, init: RequestInit): Promise<Response> {
    const call = new AbortController();
    const abort = (): void => call.abort();
    calls.set(id, call);
    init.signal?.addEventListener("abort", abort);
    const forget = (): void => {
      calls.delete(id);
      init.signal?.removeEventListener("abort", abort);
    };
    const ended = (broken?: unknown): void => {
      forget();
      if (broken === undefined) return;
      const error = { code: ErrorCode.ConnectionClosed, message: messageOf(broken) };
      transport.onmessage?.({ jsonrpc: "2.0", id, error });
    };
    const response = guardedFetch(limits.responseBytes, ended)(input, { ...init, signal: call.signal });
    response.catch(forget);
    return response;
  }

  const transport = new StreamableHTTPClientTransport(url, {
    requestInit: { headers },
    fetch(input, init = {}) {
      if (init.signal) setMaxListeners(0, init.signal);
      const message = tryParse(String(init.body));
      const { id, method, params } = isRecord(message) ? message : ({} as JsonObject);
      if (method === "tools/call") return fetchCall(Number(id), input, init);
      if (method === "notifications/cancelled" && isRecord(params)) calls.get(params.requestId)?.abort();
      return guardedFetch(limits.responseBytes)(input, init);
    },
  });
  return transport;
}
