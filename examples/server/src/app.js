import { resume, run } from "@ain/runtime";
import { ainError, CodedError, isRecord } from "@ain/spec/model";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { streamSSE } from "hono/streaming";

const httpStatuses = { file_not_found: 404, run_locked: 409, journal_exists: 409, store_unavailable: 503 };

/**
 * Nothing about a run is kept in this process, so any process can take any request.
 * @param {object} parts
 * @param {import("@ain/lang").FlowSpec} parts.spec
 * @param {import("@ain/journal").Store} parts.store
 * @param {import("@ain/runtime").ResumeOptions} parts.options What every run is allowed.
 * @param {string} parts.token
 * @returns {Hono}
 */
export function refundApp({ spec, store, options, token }) {
  const app = new Hono().use(bearerAuth({ token }), bodyLimit({ maxSize: 64 * 1024 }));

  app.put("/runs/:id", async (c) => {
    const input = await bodyOf(c);
    return c.json(await run(spec, { ...options, input, journal: store, runId: c.req.param("id") }));
  });

  app.post("/runs/:id/answers", async (c) => {
    const { answers = {}, retry = [] } = await bodyOf(c);
    if (!isRecord(answers) || !Array.isArray(retry)) {
      throw ainError("invalid_input", "`answers` must be an object, and `retry` a list.");
    }
    return c.json(await resume({ store, runId: c.req.param("id") }, { ...options, answers, retry }));
  });

  app.get("/runs", async (c) => c.json(await store.list({ status: c.req.queries("status") })));

  app.get("/runs/:id/events", (c) => streamEvents(c, store));

  return app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof CodedError) {
      return c.json({ error }, httpStatuses[error.code] ?? (error.exit === 3 ? 400 : 500));
    }
    console.error(error);
    return c.text("Internal Server Error", 500);
  });
}

/**
 * Server-sent events until the run is done. Each event's id is the cursor from which to go on.
 * @param {import("hono").Context} c
 * @param {import("@ain/journal").Store} store
 * @returns {Promise<Response>}
 */
async function streamEvents(c, store) {
  const runId = c.req.param("id");
  const after = Number(c.req.header("last-event-id") ?? c.req.query("after") ?? 0);
  // A bad cursor or an unknown run must fail here, while the status can still say so.
  for await (const _ of store.read(runId, { after })) break;
  return streamSSE(c, async (stream) => {
    let cursor = 0;
    for await (const events of store.read(runId, { follow: true, signal: c.req.raw.signal })) {
      for (const event of events) {
        if (++cursor > after) await stream.writeSSE({ id: String(cursor), data: JSON.stringify(event) });
        if (event.type === "finish" && event.status === "done") return;
      }
    }
  });
}

/**
 * @param {import("hono").Context} c
 * @returns {Promise<Record<string, unknown>>}
 */
async function bodyOf(c) {
  const body = await c.req.json().catch(() => undefined);
  if (!isRecord(body)) throw ainError("invalid_input", "The body must be a JSON object.");
  return body;
}
