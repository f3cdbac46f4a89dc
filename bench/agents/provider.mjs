// A model server on loopback, which prints its port. Its argument is the milliseconds between chunks, or 0 for a burst.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { TOOL_CALLS } from "./job.mjs";
import { protocols } from "./protocols.mjs";

const paceMs = Number(process.argv[2]);

const server = createServer(async (request, response) => {
  const protocol = protocols[request.url.split("/").at(-1)];
  if (!protocol) return response.writeHead(404).end();
  const turn = protocol.results(await json(request));
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of protocol.events(turn, turn < TOOL_CALLS)) {
    if (paceMs > 0) await sleep(paceMs);
    response.write(event);
  }
  response.end();
});
// No connection may be closed just as a client takes it up again.
server.keepAliveTimeout = 0;
server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () => console.log(server.address().port));
