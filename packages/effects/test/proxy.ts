import { createServer, type RequestListener, request } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { loopbackCertificate } from "../../../test/support/certificate.js";
import { listen } from "../../../test/support/loopback.js";

/** With `refuse`, it answers each CONNECT with that status. */
export async function startProxy(refuse?: number) {
  const seen: { target: string; login?: string }[] = [];
  const server = createServer((incoming, response) => {
    const { url = "", method, headers } = incoming;
    const { "proxy-authorization": login, ...passed } = headers;
    seen.push({ target: url, login });
    const onward = request(url, { method, headers: passed }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.pipe(response);
    });
    response.on("close", () => onward.destroy());
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", ({ url = "", headers }, socket) => {
    seen.push({ target: url, login: headers["proxy-authorization"] });
    onTestFinished(() => void socket.destroy());
    if (refuse) return void socket.end(`HTTP/1.1 ${refuse} No\r\n\r\n`);
    const onward = connect(Number(url.split(":")[1]), "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      onward.pipe(socket).pipe(onward);
    });
    for (const end of [onward, socket]) end.on("error", () => {});
  });
  const url = await listen(server);
  return { url, host: new URL(url).host, seen };
}

/** `authority` is the file of the server's own, self-signed certificate. */
export async function serveTls(respond: RequestListener) {
  const { authority, ...certificate } = loopbackCertificate();
  const server = createTlsServer(certificate, respond);
  const url = (await listen(server)).replace("http:", "https:");
  return { url, host: new URL(url).host, authority };
}
