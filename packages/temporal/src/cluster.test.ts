import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { loopbackCertificate } from "../../../test/support/certificate.js";
import { scratchFolder } from "../../../test/support/scratch.js";
import { connect } from "./index.js";
import { runWorker } from "./worker.js";

afterEach(() => vi.unstubAllEnvs());

/** A gRPC server behind TLS, which notes each call's key and refuses it. */
async function guardedCluster() {
  const { authority, ...certificate } = loopbackCertificate();
  const keys = [];
  const server = createSecureServer(certificate);
  const sessions = [];
  server.on("session", (session) => sessions.push(session));
  server.on("stream", (stream, headers) => {
    keys.push(headers.authorization);
    const refusal = { "content-type": "application/grpc", "grpc-status": "16", "grpc-message": "bad key" };
    stream.respond({ ":status": 200, ...refusal }, { endStream: true });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const session of sessions) session.destroy();
    server.close();
  });
  return { address: `127.0.0.1:${server.address().port}`, authority, keys };
}

test.each([
  ["a client", connect],
  ["a worker", runWorker],
])("%s sends the environment's API key, over TLS", async (_, open) => {
  const { address, authority, keys } = await guardedCluster();
  vi.stubEnv("TEMPORAL_API_KEY", "key-1234");
  vi.stubEnv("TEMPORAL_TLS_SERVER_CA_CERT_PATH", authority);
  vi.stubEnv("TEMPORAL_TLS_SERVER_NAME", "server.test");
  await expect(open({ address })).rejects.toThrow(/could not be reached/);
  expect(keys[0]).toBe("Bearer key-1234");
});

test("a certificate that is not there is refused before any connection", async () => {
  vi.stubEnv("TEMPORAL_TLS_SERVER_CA_CERT_PATH", join(scratchFolder(), "none.pem"));
  await expect(connect({ address: "127.0.0.1:1" })).rejects.toMatchObject({ code: "invalid_argument" });
});
