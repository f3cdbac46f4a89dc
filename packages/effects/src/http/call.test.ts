import { gzipSync } from "node:zlib";
import { limits } from "@ain/spec/model";
import { describe, expect, test } from "vitest";
import { handlers, secretAt } from "../../test/calls.js";
import { json, type Responder, refusingUrl, serve, until } from "../../test/servers.js";

const TOKEN = "tok/en+4711&x";
const write = { repeatable: false };

async function against(respond: Responder, hosts: string[] = []) {
  const server = await serve(respond);
  const { perform } = handlers({ env: { TOKEN }, allow: { env: ["TOKEN"], hosts } });
  const send = (request = {}, more = {}) =>
    perform("http", { method: "GET", url: server.url, ...request }, more);
  return { ...server, send };
}

test("a response comes whole, whatever its status, and is asked for once", async () => {
  const { send, seen } = await against((response) => json(response, { a: 1 }, 503, { "x-id": "7" }));
  expect((await send()).value).toMatchObject({ status: 503, headers: { "x-id": "7" }, body: { a: 1 } });
  expect(seen).toHaveLength(1);
});

test.each(["POST", "PUT", "PATCH", "DELETE"])(
  "%s carries a stable, header-safe idempotency key",
  async (method) => {
    const { send, seen } = await against((response) => response.writeHead(204).end());
    expect(await send({ method, body: { a: "é" }, expect: "body" }, { ...write, key: "run/लेखक" })).toEqual({
      value: null,
    });
    await send({ method }, { ...write, key: "run/लेखक" });
    await send({ method }, { ...write, key: "run/लेख" });
    await send();
    const [first, again, other, read] = seen.map(({ headers }) => headers["idempotency-key"]);
    expect(first).toMatch(/^\w+$/);
    expect([again === first, other === first, read]).toEqual([true, false, undefined]);
    expect(seen[0]).toMatchObject({ body: '{"a":"é"}', headers: { "content-type": "application/json" } });
  },
);

test.each([
  [{ a: "x&y", n: 1, b: false, none: null }, "a=x&y|n=1|b=false"],
  [{ to: ["a", null, "b"], "e[]": [1, 2], empty: [] }, "to=a|to=b|e[]=1|e[]=2"],
  [{ meta: { id: "7", tags: ["x"], none: null } }, "meta[id]=7|meta[tags][0]=x"],
  [{ items: [{ n: 1 }, { n: 2 }], "more[]": [{ n: 3 }] }, "items[0][n]=1|items[1][n]=2|more[0][n]=3"],
])("%j is sent as a form if the flow says so", async (body, fields) => {
  const { send, seen } = await against((response) => response.end());
  await send({
    method: "POST",
    headers: { "Content-Type": "application/x-www-form-urlencoded" },
    body,
  });
  expect([...new URLSearchParams(seen[0]?.body)].map((field) => field.join("=")).join("|")).toBe(fields);
});

test.each([
  [404, "none", false],
  [408, "none", true],
  [429, "none", true],
  [409, "answered", false],
  [499, "answered", false],
  [500, "answered", true],
  [503, "answered", true],
  [502, "unknown", true],
  [504, "unknown", true],
  [524, "unknown", true],
])("with an expected body, %i is a failure of delivery %s", async (status, delivery, transient) => {
  const { send } = await against((response) => response.writeHead(status).end("Why"));
  const message = expect.stringContaining(`${status}: Why`);
  expect((await send({ expect: "body" })).error).toMatchObject({
    code: "effect_failed",
    message,
    delivery,
    transient,
  });
});

describe("delivery", () => {
  test.each([502, 504])(
    "of a write that meets %i is unknown, even if any status would do",
    async (status) => {
      const { send } = await against((response) => response.writeHead(status).end());
      expect((await send({ method: "POST" }, write)).error?.delivery).toBe("unknown");
      expect((await send()).value).toMatchObject({ status });
    },
  );

  test("is none if the connection is refused", async () => {
    const { error } = await handlers().perform("http", { method: "POST", url: await refusingUrl() }, write);
    expect(error).toMatchObject({ delivery: "none", transient: true });
  });

  test.each([{}, write])("is unknown if the connection drops, new or reused (%j)", async (call) => {
    const { send } = await against((response, _, index) =>
      index === 1 ? response.end() : response.destroy(),
    );
    const outcomes = [await send({ method: "POST" }, call), await send({}, call), await send({}, call)];
    expect(outcomes.map(({ error }) => error?.delivery)).toEqual(["unknown", undefined, "unknown"]);
  });

  test("is unknown after a cancel, which closes the socket", async () => {
    const stop = new AbortController();
    const { send, seen } = await against(() => stop.abort());
    expect((await send({ method: "POST" }, { ...write, signal: stop.signal })).error?.delivery).toBe(
      "unknown",
    );
    await until(() => seen[0]?.closed);
  });

  test("a body that never ends meets the timeout", async () => {
    const { send } = await against((response) => response.write("a"));
    expect((await send({ timeout: 100 })).error).toMatchObject({
      message: expect.stringContaining("Timeout"),
      transient: true,
    });
  });
});

test("writes do not share a connection", async () => {
  const ports: unknown[] = [];
  const { send } = await against((response) => ports.push(response.socket?.remotePort) && response.end());
  await send();
  await send({ method: "POST" }, write);
  expect(new Set(ports).size).toBe(2);
});

describe("bodies", () => {
  test("the size limit counts decompressed bytes", async () => {
    const bomb = gzipSync(Buffer.alloc(limits.responseBytes + 1));
    const { send } = await against((response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(bomb),
    );
    expect((await send()).error?.message).toContain("16 MiB");
  });

  test("a large integer is an error that names its field, or untouched text", async () => {
    const text = '{"items": [{"id": 9007199254740993}]}';
    const { send } = await against((response) =>
      response.writeHead(200, { "content-type": "application/json" }).end(text),
    );
    expect((await send({ expect: "body" })).error?.message).toContain("body.items[0].id");
    expect((await send()).error?.message).toContain("body.items[0].id");
    expect(await send({ expect: "text" })).toEqual({ value: text });
  });

  test.each([
    ["application/json", Buffer.from('\ufeff"é"')],
    ["application/json", Buffer.from('\ufeff"é"', "utf16le")],
    ["application/json; charset=ISO-8859-1", Buffer.from('"é"', "latin1")],
  ])("%s is decoded", async (type, body) => {
    const { send } = await against((response) => response.writeHead(200, { "content-type": type }).end(body));
    expect(await send({ expect: "body" })).toEqual({ value: "é" });
  });

  test.each([
    ["text/html; charset=windows-1252", "\x93ok\x94 \x80", "“ok” €"],
    ["text/csv; charset=Shift_JIS", "\x93\xfa\x96\x7b", "日本"],
    ["text/plain; charset=utf8mb4", "\xc3\xa9", "é"],
    ["text/html", '<meta charset="iso-8859-1">\xe3', ">ã"],
    ["text/html; charset=utf-8", '<meta charset="iso-8859-1">\xc3\xa3', ">ã"],
    ["application/rss+xml", '<?xml version="1.0" encoding="ISO-8859-1"?>\xe3', ">ã"],
    ["application/json", '"<meta charset=latin1>\xc3\xa3\xef\xbf\xbd"', ">ã\ufffd"],
  ])("text of %s is read in its own encoding, and so is an error", async (type, bytes, text) => {
    const { send } = await against((response, _, index) =>
      response.writeHead(index ? 400 : 200, { "content-type": type }).end(Buffer.from(bytes, "latin1")),
    );
    expect((await send({ expect: "text" })).value).toContain(text);
    expect((await send({ expect: "text" })).error?.message).toContain(text);
  });

  test("binary data is refused, not damaged", async () => {
    const { send } = await against((response) => response.end(Buffer.from([0x89, 0xff])));
    expect((await send()).error?.message).toContain("cannot be read as text");
  });
});

test.each([
  { headers: { a: "b\r\nx-admin: yes" } },
  { headers: { "a b": "c" } },
  { headers: { "Content-Length": "0" } },
  { method: "GET / HTTP/1.1" },
  { url: "shop/orders" },
  { host_from_data: true },
  { headers: { a: "" }, secrets: [{ path: ["headers", "a"], parts: [{ env: "OTHER" }] }] },
])("%j is refused before it is sent", async (request) => {
  const { send, seen } = await against((response) => response.end());
  expect((await send(request)).error?.delivery).toBe("none");
  expect(seen).toEqual([]);
});

test("a host from data needs an entry, with its port if the entry has one", async () => {
  const { url, host } = await serve((response) => response.end());
  const codeWith = async (entry: string) =>
    (
      await handlers({ allow: { hosts: [entry] } }).perform("http", {
        method: "GET",
        url,
        host_from_data: true,
      })
    ).error?.code;
  const codes = await Promise.all([host, "127.0.0.1", "127.0.0.1:80", "27.0.0.1"].map(codeWith));
  expect(codes).toEqual([undefined, undefined, "not_allowed", "not_allowed"]);
});

test("secrets reach the server and do not come back, and data that looks like one stays data", async () => {
  const { send, seen, url } = await against((response, request) =>
    json(response, request, 200, { echo: TOKEN }),
  );
  const secrets = [
    ...secretAt(["url"], `${url}/?k=`),
    ...secretAt(["headers", "key"], "Bearer "),
    ...secretAt(["body", "a", 0]),
  ];
  const outcome = await send({
    method: "POST",
    headers: { key: "" },
    body: { a: ["", "${env.TOKEN}"] },
    secrets,
  });
  const body = JSON.stringify({ a: [TOKEN, "${env.TOKEN}"] });
  expect(seen[0]).toMatchObject({
    url: `/?k=${encodeURIComponent(TOKEN)}`,
    headers: { key: `Bearer ${TOKEN}` },
    body,
  });
  expect(outcome.value).toMatchObject({
    headers: { echo: "[redacted]" },
    body: { url: "/?k=[redacted]", headers: { key: "Bearer [redacted]" } },
  });
});

describe("redirects", () => {
  const keyed = { headers: { "x-key": "" }, secrets: secretAt(["headers", "x-key"]) };
  const to =
    (location: string, status = 302): Responder =>
    (response) =>
      response.writeHead(status, { location }).end();

  test("are followed within an origin, but not for ever", async () => {
    const { send, seen } = await against(to("/again"));
    expect((await send(keyed)).error?.message).toContain("more than 10 redirects");
    expect(seen[1]).toMatchObject({ url: "/again", headers: { "x-key": TOKEN } });
  });

  test("to another origin need its host allowed, and lose the flow's headers", async () => {
    const other = await serve((response) => response.end("there"));
    const { error } = await (await against(to(other.url))).send(keyed);
    expect(error).toMatchObject({
      code: "not_allowed",
      fix: expect.stringContaining(`hosts: ["${other.host}"]`),
    });
    expect(other.seen).toEqual([]);
    expect((await (await against(to(other.url), [other.host])).send(keyed)).value).toMatchObject({
      body: "there",
    });
    expect(other.seen[0]?.headers["x-key"]).toBeUndefined();
  });

  test("never carry a secret away in a body or an address", async () => {
    const other = await serve((response) => response.end());
    const inBody = await against(to(other.url, 307), [other.host]);
    const inAddress = await against(to(`${other.url}/?k=${encodeURIComponent(TOKEN)}`), [other.host]);
    expect((await inBody.send({ method: "POST", body: "", secrets: secretAt(["body"]) })).error?.code).toBe(
      "not_allowed",
    );
    expect((await inAddress.send()).error?.code).toBe("not_allowed");
    expect(other.seen).toEqual([]);
  });

  test("a write that was redirected has been answered, whatever follows", async () => {
    const { send, seen } = await against((response, _, index) =>
      response.writeHead(index ? 429 : 303, { location: "/done" }).end(),
    );
    expect((await send({ method: "POST", body: 1, expect: "body" }, write)).error?.delivery).toBe("answered");
    expect(seen[1]).toMatchObject({ method: "GET", body: "" });
  });
});
