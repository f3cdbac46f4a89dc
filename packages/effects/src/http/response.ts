import { isUtf8 } from "node:buffer";
import type { EffectFailure, Json } from "@ain/spec/model";
import { decodeBuffer } from "encoding-sniffer";
import { Failure } from "../failure.js";
import { isTransientStatus, retryAfter } from "../providers/retry-after.js";
import { parseExact, tryParse } from "../response-body.js";
import type { Incoming } from "./exchange.js";

type Answer = Incoming & { readonly redirected?: boolean };

/** A gateway lost the server behind it, which may have done the work. The last two are Cloudflare's. */
const lostBehindGateway = new Set([502, 504, 520, 524]);
/** These can report work that is under way (409, to a key seen before) or done in part (424). */
const notRefusals = new Set([409, 424]);

function decode({ headers, body }: Incoming): string {
  const type = headers["content-type"] ?? "";
  // Only markup can name its own encoding. In JSON, a `<meta>` tag is data.
  const isMarkup = /^[^;]*(html|xml)/i.test(type) || type === "";
  return decodeBuffer(body, {
    transportLayerEncodingLabel:
      /charset=["']?([\w.:-]+)/i.exec(type)?.[1] ?? (isMarkup ? undefined : "utf-8"),
    defaultEncoding: "utf-8",
  });
}

/** A page with a stray byte is still a page, but an image must not come out as damaged text. */
export function bodyText(response: Incoming, label: string): string {
  const type = response.headers["content-type"] ?? "";
  const text = decode(response);
  if (/^text\//i.test(type) || !text.includes("\ufffd") || isUtf8(response.body)) return text;
  const message = `${label}: the response (${type || "of no stated type"}) cannot be read as text`;
  throw new Failure("effect_failed", message, { delivery: "answered" });
}

export const leavesInDoubt = ({ status }: Answer): boolean => lostBehindGateway.has(status);

/** Only a standard 4xx from the first server asked proves that nothing was done. */
function deliveryOf(response: Answer): EffectFailure["delivery"] {
  const { status, redirected } = response;
  if (leavesInDoubt(response)) return "unknown";
  const isStandard = (status >= 400 && status <= 431) || status === 451;
  return isStandard && !notRefusals.has(status) && !redirected ? "none" : "answered";
}

export function statusFailure(response: Answer, label: string): Failure {
  const { status, headers, body } = response;
  const transient = isTransientStatus(status);
  const reason = body.length > 0 ? `: ${decode(response)}` : "";
  return new Failure("effect_failed", `${label} answered ${status}${reason}`, {
    delivery: deliveryOf(response),
    transient,
    ...(transient && retryAfter(headers)),
  });
}

export function requireSuccess(response: Answer, label: string): void {
  if (response.status < 200 || response.status >= 300) throw statusFailure(response, label);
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
