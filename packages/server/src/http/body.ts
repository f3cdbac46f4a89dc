import { isRecord, type JsonObject } from "@ain/spec/model";
import { Refusal } from "./errors.js";

/** A page of another site can post a form or plain text with the user's cookies, but JSON only if CORS lets it. */
export function needJson({ headers }: Request): void {
  if (/^application\/json\s*(;|$)/i.test(headers.get("content-type") ?? "")) return;
  throw new Refusal("invalid_argument", "a POST must have the content type application/json", {
    fix: "Send the header `content-type: application/json`, even with no body.",
    status: 415,
  });
}

/** No body counts as `{}`. */
export async function readBody(request: Request, maxBytes: number): Promise<JsonObject> {
  const tooLarge = (): Refusal =>
    new Refusal("request_too_large", `a body may have ${maxBytes} bytes at most`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  let size = 0;
  const counted = request.body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        if (size > maxBytes) throw tooLarge();
        controller.enqueue(chunk);
      },
    }),
    // Cancelling it would close the connection before the refusal is sent.
    { preventCancel: true },
  );
  const body: unknown = await new Response(counted)
    .text()
    .then((text) => JSON.parse(text || "{}"))
    .catch(() => undefined);
  if (size > maxBytes) throw tooLarge();
  if (!isRecord(body)) throw new Refusal("invalid_argument", "the body must be a JSON object");
  return body as JsonObject;
}

/** A field such as `owner` is refused and not ignored, so that no client believes that it has set one. */
export function onlyFields(given: object, names: readonly string[]): void {
  const other = Object.keys(given).find((name) => !names.includes(name));
  if (other !== undefined)
    throw new Refusal("invalid_argument", `there is no field ${JSON.stringify(other.slice(0, 100))} here`, {
      fix: names.length > 0 ? `Use only: ${names.join(", ")}.` : "Leave it out.",
    });
}
