/** An app over HTTP. Every request goes the same way: its route, `authorize`, the route's grant, and only then its body. */
import type { FlowSpec } from "@ain/spec/model";
import { Hono } from "hono/quick";
import { App } from "../app.js";
import { Access, type Action, type Caller } from "./access.js";
import { needJson, readBody } from "./body.js";
import type { Call, Route } from "./call.js";
import { chatRoutes } from "./chat/routes.js";
import { type Failed, failureOf, Refusal } from "./errors.js";
import { checkHandlerOptions, type HandlerOptions, MAX_BODY_BYTES } from "./options.js";
import { routes } from "./routes.js";

type Fetch = (request: Request) => Promise<Response>;

/** One function, under the names that frameworks look for. */
export interface Handler {
  readonly GET: Fetch;
  readonly POST: Fetch;
  readonly fetch: Fetch;
}

/** The function carries its app under this key, so that `ain serve` can close it. */
export const APP = Symbol.for("@ain/server.app");

export function createHandler<Flows extends Record<string, FlowSpec>, Who extends Caller>(
  app: App<Flows>,
  options: HandlerOptions<Who, keyof Flows & string>,
): Handler {
  return handlerOf(app as unknown as App, options as unknown as HandlerOptions);
}

function handlerOf(app: App, options: HandlerOptions): Handler {
  checkHandlerOptions(options, Object.keys(app.flows));
  const { chat, basePath = "/api" } = options;
  const router = new Hono().basePath(basePath);
  for (const route of [...routes, ...(chat ? chatRoutes(chat) : [])])
    router.on(route.method, route.path, ({ req }) => respond(app, options, route, req.raw, req.param()));
  router.notFound(() =>
    errorResponse(failureOf(new Refusal("route_not_found", "there is no such route"), "nothing")),
  );
  const fetch: Fetch = async (request) => {
    const response = await router.fetch(request);
    if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
    response.headers.set("x-content-type-options", "nosniff");
    return response;
  };
  Object.assign(fetch, { [APP]: app });
  return { GET: fetch, POST: fetch, fetch };
}

function errorResponse({ status, error }: Failed): Response {
  return Response.json({ error }, { status });
}

async function respond(
  app: App,
  { authorize, maxBodyBytes = MAX_BODY_BYTES }: HandlerOptions,
  route: Route,
  request: Request,
  params: Record<string, string>,
): Promise<Response> {
  const { open, report } = App.internalsOf(app);
  const action: Action = { ...params, type: route.action };
  let access: Access | undefined;
  const failure = (thrown: unknown): Failed => {
    const sees = access?.can("inspect") ? "all" : action.type === "chat" ? "nothing" : "mistakes";
    // What goes wrong in `authorize` is the app's fault, whatever its code.
    const failed = failureOf(access || thrown instanceof Refusal ? thrown : undefined, sees);
    // A flow that refuses what `chat.input` made is the app's fault too, and the client is not told why.
    if (
      failed.status === 500 ||
      (failed.status === 400 && sees === "nothing" && !(thrown instanceof Refusal))
    )
      report(thrown);
    return failed;
  };
  try {
    if (route.method === "POST") needJson(request);
    const caller = await authorize(request, action);
    if (!caller) throw new Refusal("unauthorized", "the request was refused");
    access = new Access(caller, action);
    if (action.type !== "chat") access.need(action.type);
    const body = route.method === "POST" ? await readBody(request, maxBodyBytes) : {};
    const answer = await route.serve({
      ...{ app, core: await open(), access, request, body },
      params: params as Call["params"],
      explain: (thrown) => failure(thrown).error,
    });
    return answer instanceof Response ? answer : Response.json(answer);
  } catch (thrown) {
    return errorResponse(failure(thrown));
  }
}
