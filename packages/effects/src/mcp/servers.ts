import {
  canonicalJson,
  type EffectCall,
  type Json,
  type JsonSchema,
  type McpRequest,
  type McpServer,
  type Success,
  type ToolSpec,
} from "@ain/spec/model";
import { Failure, refusal } from "../failure.js";
import type { CallContext, OutsideOptions } from "../outside.js";
import { effectDefaults, timerDelay } from "../settings.js";
import {
  type Connection,
  closeTransport,
  connect,
  openTransport,
  type ServerTransport,
} from "./connection.js";
import { callTool } from "./tool-call.js";

const keyOf = (server: McpServer): string => canonicalJson(server as Json);

/** The MCP servers of one run. Each starts when it is first needed, and again if it has died. */
export class McpServers {
  readonly #connections = new Map<string, Promise<Connection>>();
  readonly #transports: Promise<ServerTransport>[] = [];
  #closed = false;

  constructor(private readonly options: OutsideOptions) {}

  async tools(server: McpServer): Promise<ToolSpec[]> {
    const { tools } = await this.#connection(server);
    return [...tools.values()].map(({ name, description, inputSchema }) => ({
      name,
      ...(description !== undefined && { description }),
      input: inputSchema as JsonSchema,
    }));
  }

  async call(call: EffectCall, { signal }: CallContext): Promise<Success> {
    const request = call.request as unknown as McpRequest;
    // The SDK never removes its listener, and would send a cancellation for a call that ended long ago.
    const own = new AbortController();
    const cancel = (): void => own.abort();
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    try {
      const connection = await unlessCancelled(this.#connection(request.server), own.signal);
      const timeout = timerDelay(this.options.idleTimeoutMs ?? effectDefaults.idleTimeoutMs);
      return { value: await callTool(connection, request, { signal: own.signal, timeout }) };
    } catch (error) {
      // An HTTP session has no process whose death would tell that it is over.
      const sessionLost =
        error instanceof Failure && error.facts.transient && error.facts.delivery === "none";
      if (sessionLost) this.#connections.delete(keyOf(request.server));
      throw error;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#transports.splice(0).map((transport) => transport.then(closeTransport)));
  }

  #connection(server: McpServer): Promise<Connection> {
    if (this.#closed) throw refusal("effect_failed", "the run is over");
    const key = keyOf(server);
    const known = this.#connections.get(key);
    if (known) return known;
    const transport = openTransport(server, this.options);
    const connection = transport.then((opened) => connect(server, opened));
    const forget = (): void => {
      if (this.#connections.get(key) === connection) this.#connections.delete(key);
    };
    connection.then(({ client }) => Object.assign(client, { onclose: forget }), forget);
    this.#transports.push(transport);
    this.#connections.set(key, connection);
    return connection;
  }
}

/** Other calls may be waiting for the same server, so a cancelled one only stops waiting. */
function unlessCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(refusal("effect_failed", "cancelled before it was sent"));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject);
  });
}
