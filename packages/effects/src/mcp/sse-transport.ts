import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { messageOf, refusal } from "../failure.js";
import { BadStatus, type Endpoint, isEventStream, post, readEvents, readText, request } from "./endpoint.js";
import { readMessages, ServerGone, type ServerTransport } from "./transport.js";

const firstEventMs = 10_000;

/** The HTTP transport of 2024-11-05: one stream brings every answer, and its first event says where to post. */
export class SseTransport implements ServerTransport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly isStateful = true;
  log = "";
  readonly #stop = new AbortController();
  #socket: Socket | undefined;
  #postUrl: URL | undefined;

  constructor(private readonly endpoint: Endpoint) {
    setMaxListeners(0, this.#stop.signal);
  }

  /** Whether the address turned out to serve this transport. */
  get wasFound(): boolean {
    return this.#postUrl !== undefined;
  }

  async start(): Promise<void> {
    const timer = setTimeout(() => this.#stop.abort(), firstEventMs);
    try {
      const { url } = this.endpoint;
      this.#postUrl = new URL(await this.#listen(), url);
      if (this.#postUrl.origin !== url.origin)
        throw refusal("effect_failed", `it wants messages posted to another origin, ${this.#postUrl.origin}`);
    } finally {
      clearTimeout(timer);
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const target = { url: this.#postUrl ?? this.endpoint.url, headers: {} };
    try {
      await readText(await post(this.endpoint, target, message, this.#stop.signal));
    } catch (error) {
      throw error instanceof BadStatus && error.status === 404 ? new ServerGone(error.message) : error;
    }
  }

  hold(held: boolean): void {
    this.#socket?.[held ? "ref" : "unref"]();
  }

  async close(): Promise<void> {
    this.#stop.abort();
  }

  /** Gives the address in the `endpoint` event, and goes on reading. */
  async #listen(): Promise<string> {
    const outgoing = { method: "GET", url: this.endpoint.url, headers: { accept: "text/event-stream" } };
    const response = await request(this.endpoint, outgoing, this.#stop.signal, false);
    if (!isEventStream(response)) throw new Error("it gives no stream of events");
    this.#socket = response.socket;
    return new Promise((resolve, reject) => {
      const onEvent = ({ event = "message", data }: { event?: string; data: string }): void => {
        if (event === "endpoint") resolve(data);
        if (event === "message") for (const message of readMessages(data)) this.onmessage?.(message);
      };
      void readEvents(response, { onEvent })
        .catch((error: unknown) => (this.log = messageOf(error)))
        .then(() => {
          reject(new Error("its stream ended"));
          this.onclose?.();
        });
    });
  }
}
