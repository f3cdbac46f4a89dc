import { createServer, type IncomingMessage, type Server } from "node:http";
import { json } from "node:stream/consumers";
import { CodedError } from "@ain/runtime";
import type { App } from "@ain/server";
import { z } from "zod";
import type { Spec } from "./support.flow";

type Support = App<{ support: Spec }>;

const message = z.object({ thread: z.string(), text: z.string() });
const decision = z.object({ run_id: z.string(), id: z.string(), approved: z.boolean() });

async function respond(app: Support, request: IncomingMessage): Promise<object | undefined> {
  // A page of another site cannot post JSON here, nor reach this under a name of its own.
  if (!/^(localhost|127\.0\.0\.1):/.test(request.headers.host ?? "")) return undefined;
  if (request.method === "POST" && !request.headers["content-type"]?.startsWith("application/json"))
    return undefined;
  switch (`${request.method} ${request.url}`) {
    case "POST /chat": {
      const { thread, text } = message.parse(await json(request));
      return (await app.start("support", { text }, { thread })).result();
    }
    case "GET /approvals":
      return app.questions();
    case "POST /approvals": {
      const { run_id, id, approved } = decision.parse(await json(request));
      return (await app.answer(run_id, { [id]: { approved } })).result();
    }
  }
}

/** It does not ask who is calling. Add that before it listens on more than this machine. */
export function serverFor(app: Support): Server {
  return createServer(async (request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    try {
      const body = await respond(app, request);
      send(body ? 200 : 404, body ?? { error: "Post JSON to /chat or /approvals." });
    } catch (error) {
      const isCallers =
        error instanceof CodedError
          ? error.exit === 3
          : error instanceof z.ZodError || error instanceof SyntaxError;
      send(isCallers ? 400 : 500, { error: error instanceof CodedError ? error : String(error) });
    }
  });
}
