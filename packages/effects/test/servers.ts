/** Loopback servers and processes that last for one test. */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { LLMock } from "@copilotkit/aimock";
import { onTestFinished, vi } from "vitest";
import { listen } from "../../../test/support/loopback.js";

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
  closed: boolean;
}

export type Responder = (response: ServerResponse, request: Seen, index: number) => unknown;

export async function serve(respond: Responder) {
  const seen: Seen[] = [];
  const server = createServer(async (incoming, response) => {
    const { method = "", url = "", headers } = incoming;
    const body = await text(incoming).catch(() => "");
    const request = { method, url, headers, body, at: Date.now(), closed: false };
    response.on("close", () => Object.assign(request, { closed: true }));
    respond(response, request, seen.push(request) - 1);
  });
  const url = await listen(server);
  return { url, host: new URL(url).host, seen, stop: () => server.close().closeAllConnections() };
}

/** An address that refuses connections. Its port stays taken by a client socket, so nothing else can listen there. */
export async function refusingUrl() {
  const { host } = await serve(() => {});
  const socket = connect({ port: Number(host.split(":")[1]), host: "127.0.0.1", localAddress: "127.0.0.1" });
  socket.on("error", () => {});
  await once(socket, "connect");
  onTestFinished(() => void socket.destroy());
  return `http://127.0.0.1:${socket.localPort}`;
}

export function json(response: ServerResponse, body: unknown, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export async function startAimock() {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  await mock.start();
  onTestFinished(() => mock.stop());
  return mock;
}

/** Points both protocols at one server. */
export function providerEnv(url: string, key = "sk-test-0123456789") {
  return {
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: key,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: key,
  };
}

export function until<T>(condition: () => T | Promise<T>) {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 10 });
}

/** A process that has ended but was not yet reaped counts as gone. */
export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    if (process.platform !== "linux") return true;
    return !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const packageFile = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const mcpScripts = {
  filesystem: packageFile("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js"),
  everything: packageFile("node_modules/@modelcontextprotocol/server-everything/dist/index.js"),
  awkward: packageFile("fixtures/awkward-server.mjs"),
  notes: packageFile("fixtures/notes-server.mjs"),
};
