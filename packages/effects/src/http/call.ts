import {
  type EffectCall,
  type HttpRequest,
  httpMethods,
  isRecord,
  type Json,
  type Success,
} from "@ain/spec/model";
import { refusal } from "../failure.js";
import type { CallContext, OutsideOptions } from "../outside.js";
import { realEffects, requireGrant } from "../permissions/grants.js";
import { requireHost } from "../permissions/hosts.js";
import { inTurn } from "../providers/turn.js";
import { parseExact } from "../response-body.js";
import { withSecrets } from "../secrets/resolve.js";
import { effectDefaults } from "../settings.js";
import type { Outgoing } from "./exchange.js";
import { formText } from "./form.js";
import { checkedHeaders, httpUrl, idempotencyHeader } from "./headers.js";
import { send } from "./redirects.js";
import { bodyText, leavesInDoubt, requireSuccess, wholeResponse } from "./response.js";

const reads = new Set(["GET", "HEAD", "OPTIONS"]);

/** A string goes as it is, and anything else as JSON, or as a form if the flow's `content-type` says so. */
function encodeBody(body: Json, stated: string | undefined): { text: string; type: string } {
  if (typeof body === "string") return { text: body, type: stated ?? "text/plain; charset=utf-8" };
  if (stated?.toLowerCase().startsWith("application/x-www-form-urlencoded") && isRecord(body))
    return { text: formText(body), type: stated };
  return { text: JSON.stringify(body), type: stated ?? "application/json" };
}

function outgoing(request: HttpRequest, shownUrl: string, key: string): Outgoing {
  const method = request.method.toUpperCase();
  if (!httpMethods.includes(method)) {
    throw refusal(
      "effect_failed",
      `${JSON.stringify(method)} is not a method`,
      `Use one of ${httpMethods.join(", ")}.`,
    );
  }
  const url = httpUrl(request.url, shownUrl);
  const headers = checkedHeaders(request.headers);
  if (!reads.has(method)) headers["idempotency-key"] ??= idempotencyHeader(key);
  if (request.expect === "body") headers.accept ??= "application/json, */*;q=0.5";
  if (request.body === undefined) return { method, url, headers };
  const { text, type } = encodeBody(request.body, headers["content-type"]);
  return { method, url, headers: { ...headers, "content-type": type }, body: text };
}

export async function callHttp(
  call: EffectCall,
  { signal }: CallContext,
  options: OutsideOptions,
): Promise<Success> {
  const request = call.request as unknown as HttpRequest;
  const label = `${request.method} ${request.url}`;
  requireGrant(realEffects, `the flow calls ${label}`, options);
  const first = outgoing(withSecrets(request, options), request.url, call.key);
  if (request.host_from_data) requireHost(first.url, "data led a request to", options);
  const timeoutMs = request.timeout ?? effectDefaults.httpTimeoutMs;
  // The flow's own `concurrency` limits its requests. They only share the server's Retry-After.
  const turn = { provider: first.url.origin, signal, busy: "effect_failed", limit: Infinity } as const;
  return inTurn(turn, options, async () => {
    const response = await send(first, { label, signal, timeoutMs, repeatable: call.repeatable }, options);
    const inDoubt = !call.repeatable && leavesInDoubt(response);
    if (!request.expect && !inDoubt) return { value: wholeResponse(response, label) };
    requireSuccess(response, label);
    const text = bodyText(response, label);
    if (request.expect === "text") return { value: text };
    return { value: text === "" ? null : parseExact(text, "body", label) };
  });
}
