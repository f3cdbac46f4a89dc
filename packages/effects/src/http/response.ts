import type { Json } from "@ain/spec/model";
import { Failure } from "../failure.js";
import { isTransientStatus, retryAfter } from "../providers/retry-after.js";
import { parseExact, tryParse } from "../response-body.js";
import type { Incoming } from "./exchange.js";

/** A page with a stray byte is still a page, but an image must not come out as damaged text. */
export function bodyText({ headers, body }: Incoming, label: string): string {
  const type = headers["content-type"] ?? "";
  const declared = /charset="?([\w.:-]+)/i.exec(type)?.[1];
  const marked = { fffe: "utf-16le", feff: "utf-16be" }[body.toString("hex", 0, 2)];
  try {
    return new TextDecoder(marked ?? declared ?? "utf-8", { fatal: !type.startsWith("text/") }).decode(body);
  } catch {
    const message = `${label}: the response (${type || "of no stated type"}) cannot be read as text`;
    throw new Failure("effect_failed", message, { delivery: "answered" });
  }
}

export function requireSuccess(response: Incoming & { readonly redirected: boolean }, label: string): void {
  const { status, headers, body, redirected } = response;
  if (status >= 200 && status < 300) return;
  const transient = isTransientStatus(status);
  throw new Failure("effect_failed", `${label} answered ${status}${body.length > 0 ? `: ${body}` : ""}`, {
    delivery: status >= 400 && status < 500 && !redirected ? "none" : "answered",
    transient,
    ...(transient && retryAfter(headers)),
  });
}

/** `{ status, headers, body }`. The body is parsed if it is JSON and says so. */
export function wholeResponse(response: Incoming, label: string): Json {
  const text = bodyText(response, label);
  const claimsJson = /^[^;]*[/+]json\s*(;|$)/i.test(response.headers["content-type"] ?? "");
  const headers = Object.entries(response.headers).map(([name, value]) => [name, [value].flat().join(", ")]);
  return {
    status: response.status,
    headers: Object.fromEntries(headers),
    body: claimsJson && tryParse(text) !== undefined ? parseExact(text, "body", label) : text,
  };
}
