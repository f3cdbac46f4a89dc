import type { ServerResponse } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { describe, expect, test } from "vitest";
import { bareServer, clientOf, type Script } from "../../test/mcp.js";
import { startProxy } from "../../test/proxy.js";
import { json, serve, until } from "../../test/servers.js";

type Answer = (response: ServerResponse, id: number) => unknown;

const first =
  (wanted: string, answer: Answer): Script["intercept"] =>
  (response, { id, method }, count) =>
    method === wanted && count === 0 && [answer(response, id)];
const status =
  (code: number, headers = {}, body = ""): Answer =>
  (response) =>
    response.writeHead(code, headers).end(body);
const events = (response: ServerResponse) => response.writeHead(200, { "content-type": "text/event-stream" });
const result = (id: number) =>
  `data: ${JSON.stringify({ jsonrpc: "2.0", id, result: { content: "é" } })}\n\n`;

test.each<[string, Answer, object]>([
  ["401", status(401), { code: "missing_api_key", delivery: "none", transient: false }],
  ["403", status(403), { code: "effect_failed", delivery: "none", transient: false }],
  ["429", status(429, { "retry-after": "5" }), { delivery: "none", transient: true, retry_after_ms: 5000 }],
  ["500", status(500), { delivery: "answered" }],
  ["502", status(502), { delivery: "unknown" }],
  ["503", status(503), { delivery: "answered", transient: true }],
  ["504", status(504), { delivery: "unknown" }],
  [
    "a redirect to another origin",
    (response) =>
      response.writeHead(307, { location: `http://localhost:${response.socket?.localPort}/` }).end(),
    { delivery: "answered" },
  ],
  ["a page", status(200, {}, "<html>"), { delivery: "unknown" }],
  ["a stream with no answer", (response) => events(response).end(": bye\n\n"), { delivery: "unknown" }],
  [
    "an endless event",
    (response) => events(response).write(`data: ${"x".repeat(17 * 2 ** 20)}`),
    { delivery: "answered" },
  ],
  [
    "the server's own error, whatever its code",
    (response) =>
      json(response, { jsonrpc: "2.0", id: null, error: { code: -32000, message: "No", data: "row" } }),
    { delivery: "answered", message: expect.stringContaining("No row") },
  ],
])("a write that meets %s is sent once, and keeps its session", async (_, answer, error) => {
  const { call, calls } = await bareServer({ sessions: true, intercept: first("tools/call", answer) });
  expect((await call()).error).toMatchObject(error);
  expect(await call()).toEqual({ value: "ok" });
  expect(calls().map(({ headers }) => headers["mcp-session-id"])).toEqual(["s0", "s0"]);
});

test("a read-only tool that loses its connection is not in doubt", async () => {
  const tools = [{ name: "work", annotations: { readOnlyHint: true } }];
  const { call } = await bareServer({
    tools,
    intercept: first("tools/call", (response) => response.destroy()),
  });
  expect((await call()).error).toMatchObject({ delivery: "none", transient: true });
});

test.each([status(404), status(400, {}, "No valid session ID provided")])(
  "an expired session is replaced at once",
  async (answer) => {
    const { call, calls } = await bareServer({ sessions: true, intercept: first("tools/call", answer) });
    expect(await call()).toEqual({ value: "ok" });
    expect(calls().map(({ headers }) => headers["mcp-session-id"])).toEqual(["s0", "s1"]);
  },
);

test.each(["initialize", "tools/list"])("%s waits out a 429, and reports a 401", async (method) => {
  const busy = await bareServer({ intercept: first(method, status(429, { "retry-after": "0" })) });
  expect(await busy.list()).toMatchObject({ value: [{ name: "work" }] });
  const locked = await bareServer({ intercept: first(method, status(401)) });
  expect(await locked.list()).toMatchObject({ error: { code: "missing_api_key", delivery: "none" } });
});

test("a redirect within the origin is followed, and a stream left open after its answer is closed", async () => {
  const { call, calls } = await bareServer({
    intercept: (response, { id, method }, count) =>
      method === "tools/call" && [
        count ? events(response).write(result(id)) : status(307, { location: "/b/" })(response, id),
      ],
  });
  expect(await call()).toEqual({ value: "é" });
  expect(calls().map(({ url }) => url)).toEqual(["/", "/b/"]);
  await until(() => calls()[1]?.closed);
});

test.each([
  [true, { value: "é" }],
  [false, { error: { delivery: "unknown" } }],
])(
  "a stream that the server cuts is asked for again, and the call is not (resumable: %s)",
  async (resumable, outcome) => {
    let asked = 0;
    const { call, calls, seen } = await bareServer({
      intercept(response, { id, method }) {
        if (method === "GET") return resumable && events(response).end(result(asked));
        asked = id;
        return method === "tools/call" && events(response).end("id: e1\nretry: 1\ndata:\n\n");
      },
    });
    expect(await call()).toMatchObject(outcome);
    expect([calls().length, seen.at(-1)?.headers["last-event-id"]]).toEqual([1, "e1"]);
  },
);

test.each([
  [true, 3],
  [false, 2],
])(
  "a later run gets a connection that ran a tool only if it has no session (%s)",
  async (sessions, greetings) => {
    const { url, methods } = await bareServer({ sessions });
    for (const { call, close } of [clientOf(url), clientOf(url), clientOf(url)]) await call().finally(close);
    expect(methods.filter((method) => method === "initialize")).toHaveLength(greetings);
  },
);

test("a stream opened in answer to a notification holds nothing up", async () => {
  const { call } = await bareServer({
    intercept: first("notifications/initialized", (response) => events(response).write(":\n\n")),
  });
  expect(await call()).toEqual({ value: "ok" });
});

test("every request goes through the proxy", async () => {
  const [proxy, { url, seen }] = [await startProxy(), await bareServer()];
  expect(await clientOf(url, { env: { HTTP_PROXY: proxy.url } }).call()).toEqual({ value: "ok" });
  expect(proxy.seen).toHaveLength(seen.length);
});

describe("the older SSE transport", () => {
  async function olderServer(work: (stream: ServerResponse) => Promise<string> | string) {
    let transport: SSEServerTransport;
    const served = await serve(async (response, { method, url, body }) => {
      if (url.startsWith("/messages"))
        return transport.handlePostMessage(response.req, response, JSON.parse(body));
      if (method !== "GET") return response.writeHead(405).end();
      const server = new McpServer({ name: "older", version: "1" });
      server.registerTool("work", {}, async () => ({
        content: [{ type: "text", text: await work(response) }],
      }));
      transport = new SSEServerTransport("/messages", response);
      await server.connect(transport);
    });
    return { ...served, ...clientOf(`${served.url}/sse`) };
  }

  test("is found, used and closed", async () => {
    const { call, close, seen } = await olderServer(() => "é");
    expect(await call()).toEqual({ value: "é" });
    await close();
    await until(() => seen.every(({ closed }) => closed));
  });

  test("leaves a call in doubt when its stream drops, and connects again", async () => {
    let count = 0;
    const { call } = await olderServer((stream) => (count++ ? "again" : new Promise(() => stream.destroy())));
    expect((await call()).error?.delivery).toBe("unknown");
    expect(await call()).toEqual({ value: "again" });
  });

  test("never posts to another origin", async () => {
    const other = await serve((response) => response.end());
    const { url } = await serve((response, { method }) =>
      method === "GET"
        ? events(response).write(`event: endpoint\ndata: ${other.url}\n\n`)
        : response.writeHead(404).end(),
    );
    expect((await clientOf(url).call()).error).toMatchObject({
      message: expect.stringContaining("another origin"),
      transient: false,
    });
    expect(other.seen).toEqual([]);
  });

  test("is not blamed for an address that serves neither", async () => {
    const { url } = await serve((response, { method }) => response.writeHead(404).end(`Cannot ${method}`));
    expect((await clientOf(url).call()).error?.message).toContain("404: Cannot POST");
  });
});
