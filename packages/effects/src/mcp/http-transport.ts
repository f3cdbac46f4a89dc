import { setTimeout as sleep } from "node:timers/promises";
import type { JSONRPCMessage, RequestId } from "@modelcontextprotocol/sdk/types.js";
import { Failure, messageOf } from "../failure.js";
import type { Streaming } from "../http/exchange.js";
import { timerDelay } from "../settings.js";
import { BadStatus, type Endpoint, isEventStream, post, readEvents, readText, request } from "./endpoint.js";
import { readMessages, ServerGone, type ServerTransport } from "./transport.js";

const farewellMs = 2000;
const noticeMs = 30_000;
/** How long a stream may stay open after its answer. One that ends by itself leaves its connection for reuse. */
const lingerMs = 100;
const reconnectMs = 1000;

/** One request's way to its answer, over as many connections as the server wants. */
interface Wait {
  readonly id: RequestId;
  readonly stop: AbortController;
  answered: boolean;
  lastEventId?: string;
  retryMs: number;
}

const lost = (reason: string): Failure =>
  new Failure("effect_failed", reason, { delivery: "unknown", transient: true });

/**
 * MCP's streamable HTTP. The SDK's own transport rounds 64-bit ids, hides `Retry-After`, keeps a cancelled call's
 * socket open, and waits out its whole timeout on a call whose stream has broken.
 */
export class HttpTransport implements ServerTransport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The session's id and the protocol's version, once they are agreed. */
  readonly #headers: Record<string, string> = {};
  readonly #waits = new Map<unknown, Wait>();

  constructor(private readonly endpoint: Endpoint) {}

  get isStateful(): boolean {
    return "mcp-session-id" in this.#headers;
  }

  async start(): Promise<void> {}

  /** Nothing is open between requests. */
  hold(): void {}

  setProtocolVersion(version: string): void {
    this.#headers["mcp-protocol-version"] = version;
  }

  /** For a request, it settles once the answer has come, and rejects if none will. */
  async send(message: JSONRPCMessage): Promise<void> {
    if ("method" in message && "id" in message) return this.#ask(message, message.id);
    const isCancel = "method" in message && message.method === "notifications/cancelled";
    if (isCancel) this.#waits.get(message.params?.requestId)?.stop.abort();
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), isCancel ? farewellMs : noticeMs);
    const response = await this.#post(message, stop.signal).finally(() => clearTimeout(timer));
    // The response should be empty, but some servers open a stream here too.
    timer = setTimeout(() => stop.abort(), lingerMs);
    await readText(response).catch(() => {});
    clearTimeout(timer);
  }

  async close(): Promise<void> {
    for (const { stop } of this.#waits.values()) stop.abort();
    if (this.isStateful) {
      const farewell = { method: "DELETE", url: this.endpoint.url, headers: { ...this.#headers } };
      delete this.#headers["mcp-session-id"];
      // Ending the session is a courtesy.
      await request(this.endpoint, farewell, AbortSignal.timeout(farewellMs))
        .then(readText)
        .catch(() => {});
    }
    this.onclose?.();
  }

  async #post(message: JSONRPCMessage, signal: AbortSignal): Promise<Streaming> {
    try {
      const response = await post(
        this.endpoint,
        { url: this.endpoint.url, headers: this.#headers },
        message,
        signal,
      );
      const session = response.headers["mcp-session-id"];
      if (session) this.#headers["mcp-session-id"] = String(session);
      return response;
    } catch (error) {
      if (!(error instanceof BadStatus && this.isStateful)) throw error;
      // The specification says 404. Servers that follow the SDK's examples say 400 after a restart.
      const isOver =
        error.status === 404 || (error.status === 400 && /session|not initialized/i.test(error.message));
      throw isOver ? new ServerGone(error.message) : error;
    }
  }

  async #ask(message: JSONRPCMessage, id: RequestId): Promise<void> {
    const wait: Wait = { id, stop: new AbortController(), answered: false, retryMs: reconnectMs };
    this.#waits.set(id, wait);
    try {
      let response = await this.#post(message, wait.stop.signal);
      while (isEventStream(response)) {
        await this.#readStream(response, wait);
        if (wait.answered) return;
        response = await this.#reconnect(wait);
      }
      const text = await readText(response);
      this.#deliver(text, wait);
      if (!wait.answered) throw lost(`the server's response (${response.status}) holds no answer: ${text}`);
    } finally {
      this.#waits.delete(id);
    }
  }

  async #readStream(response: Streaming, wait: Wait): Promise<void> {
    let linger: NodeJS.Timeout | undefined;
    try {
      await readEvents(response, {
        onRetry: (ms) => (wait.retryMs = ms),
        onEvent: ({ id, event = "message", data }) => {
          wait.lastEventId = id || wait.lastEventId;
          if (event === "message") this.#deliver(data, wait);
          if (wait.answered) linger ??= setTimeout(() => wait.stop.abort(), lingerMs);
        },
      });
    } catch (error) {
      const canGoOn = wait.lastEventId !== undefined && error instanceof Failure && error.facts.transient;
      if (!wait.answered && !canGoOn) throw error;
    } finally {
      clearTimeout(linger);
    }
  }

  /** A server that numbers its events may close a stream at any time, and give the rest to a GET. */
  async #reconnect({ lastEventId, retryMs, stop: { signal } }: Wait): Promise<Streaming> {
    if (lastEventId === undefined) throw lost("the server ended its stream without an answer");
    const headers = { ...this.#headers, accept: "text/event-stream", "last-event-id": lastEventId };
    try {
      await sleep(timerDelay(retryMs), undefined, { signal });
      return await request(this.endpoint, { method: "GET", url: this.endpoint.url, headers }, signal);
    } catch (error) {
      // Whatever became of this request, the call itself had arrived.
      throw lost(`the server's stream could not be resumed: ${messageOf(error)}`);
    }
  }

  #deliver(text: string, wait: Wait): void {
    for (const message of readMessages(text)) {
      // A server that could not read a request answers it with no id.
      const answer = "method" in message ? undefined : { id: wait.id, ...message };
      if (answer && String(answer.id) === String(wait.id)) wait.answered = true;
      this.onmessage?.(answer ?? message);
    }
  }
}
