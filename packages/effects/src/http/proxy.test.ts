import { expect, test } from "vitest";
import { handlers } from "../../test/calls.js";
import { serveTls, startProxy } from "../../test/proxy.js";
import { refusingUrl, serve } from "../../test/servers.js";
import { proxyFor } from "../proxy-setting.js";

const write = { repeatable: false };
const post = (url: string) => ({ method: "POST", url, body: "é", expect: "text" });

test("plain HTTP goes through the proxy with its login, and the password never comes back", async () => {
  const [proxy, server] = [await startProxy(), await serve((response) => response.end("p@ss word"))];
  const { perform } = handlers({ env: { http_proxy: `me:p%40ss%20word@${proxy.host}` } });
  for (const call of [{}, {}, write])
    expect(await perform("http", post(`${server.url}/a?b`), call)).toEqual({ value: "[redacted]" });
  expect(proxy.seen).toEqual(
    Array(3).fill({ target: `${server.url}/a?b`, login: `Basic ${btoa("me:p@ss word")}` }),
  );
  expect(server.seen.map(({ body }) => body)).toEqual(["é", "é", "é"]);
});

test("HTTPS is tunnelled: reads share a tunnel, and a write has its own", async () => {
  const [proxy, server] = [await startProxy(), await serveTls((_, response) => response.end("ok"))];
  const { perform } = handlers({ env: { HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: server.authority } });
  for (const call of [{}, {}, write])
    expect(await perform("http", post(server.url), call)).toEqual({ value: "ok" });
  expect(proxy.seen.map(({ target }) => target)).toEqual([server.host, server.host]);
});

test.each(["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"])("%s is trusted by its own run alone", async (name) => {
  const [proxy, server] = [await startProxy(), await serveTls((_, response) => response.end("ok"))];
  for (const route of [{}, { HTTPS_PROXY: proxy.url }]) {
    const trusting = handlers({ env: { ...route, [name]: server.authority } });
    expect(await trusting.perform("http", post(server.url))).toEqual({ value: "ok" });
    expect((await handlers({ env: route }).perform("http", post(server.url))).error).toMatchObject({
      delivery: "none",
      transient: false,
      fix: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
    });
  }
});

test.each([
  [407, false],
  [403, false],
  [502, true],
])("a tunnel refused with %i is not the server's answer", async (status, transient) => {
  const [proxy, server] = [await startProxy(status), await serveTls((_, response) => response.end())];
  const { perform } = handlers({ env: { HTTPS_PROXY: proxy.url } });
  expect((await perform("http", { method: "POST", url: server.url }, write)).error).toMatchObject({
    message: expect.stringContaining(`the proxy ${proxy.host} answered ${status}`),
    delivery: "none",
    transient,
  });
});

test("a proxy that is down, or of a kind that is not spoken, is not gone round", async () => {
  const { url, host, seen } = await serve((response) => response.end());
  const errorWith = async (HTTP_PROXY: string) =>
    (await handlers({ env: { HTTP_PROXY } }).perform("http", post(url), write)).error;
  expect(await errorWith(await refusingUrl())).toMatchObject({ delivery: "none", transient: true });
  expect(await errorWith(`socks5://${host}`)).toMatchObject({
    delivery: "none",
    fix: expect.stringContaining("HTTP_PROXY"),
  });
  expect(seen).toEqual([]);
});

test("allowing the proxy's host allows no host behind it", async () => {
  const [proxy, other] = [await startProxy(), await serve((response) => response.end())];
  const first = await serve((response) => response.writeHead(302, { location: other.url }).end());
  const { perform } = handlers({ env: { HTTP_PROXY: proxy.url }, allow: { hosts: [proxy.host] } });
  for (const request of [{ url: first.url }, { url: other.url, host_from_data: true }])
    expect((await perform("http", { method: "GET", ...request })).error?.code).toBe("not_allowed");
  expect([proxy.seen.length, other.seen.length]).toEqual([1, 0]);
});

test("a command gets the variables, and cannot print the password", async () => {
  const env = {
    https_proxy: "http://me:hunter22@proxy.example",
    NO_PROXY: "a.example",
    SSL_CERT_FILE: "ca.pem",
  };
  const { perform } = handlers({ env, allow: { shell: ["printenv"] } });
  expect(await perform("shell", { cmd: "printenv", args: Object.keys(env), expect: "text" })).toEqual({
    value: "http://me:[redacted]@proxy.example\na.example\nca.pem\n",
  });
});

test.each([
  ["", "http://localhost", false],
  ["*", "https://a.example", true],
  ["b.example, A.example", "https://x.a.example", true],
  [".a.example", "https://a.example", true],
  ["*.a.example", "https://x.a.example", true],
  ["a.example", "https://nota.example", false],
  ["a.example:443", "https://a.example", true],
  ["a.example:8080", "https://a.example", false],
  ["192.0.2.0/24", "http://192.0.2.7:81", true],
  ["192.0.2.0/30,192.0.2.0/99,2.7", "http://192.0.2.7", false],
  ["::1", "http://[::1]:81", true],
  ["[::1]:81", "http://[::1]:81", true],
])("NO_PROXY=%s exempts %s: %s", (NO_PROXY, url, exempt) => {
  const proxy = proxyFor(new URL(url), { env: { ALL_PROXY: "proxy.example:3128", NO_PROXY } });
  expect(proxy?.href).toBe(exempt ? undefined : "http://proxy.example:3128/");
});
