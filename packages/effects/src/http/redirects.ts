import { Failure } from "../failure.js";
import type { OutsideOptions } from "../outside.js";
import { requireHost } from "../permissions/hosts.js";
import { scrubberFor } from "../secrets/resolve.js";
import { effectDefaults } from "../settings.js";
import { exchange, type Incoming, type Outgoing, type Terms } from "./exchange.js";
import { httpUrl } from "./headers.js";

const redirects = new Set([301, 302, 303, 307, 308]);

/** Any other header of a flow's may be a credential, whatever its name. */
const harmlessHeaders = new Set([
  "accept",
  "accept-language",
  "content-type",
  "user-agent",
  "idempotency-key",
]);

export function staysHome(from: URL, to: URL): boolean {
  return to.origin === from.origin || (to.protocol === "https:" && to.host === from.host && to.port === "");
}

function leaveHome(request: Outgoing, label: string, options: OutsideOptions): Outgoing {
  requireHost(request.url, `${label} was redirected to`, options);
  const scrubber = scrubberFor(options);
  const holdsSecret = (text = ""): boolean => scrubber.text(text) !== text;
  if (holdsSecret(request.url.href.slice(request.url.origin.length)) || holdsSecret(request.body)) {
    throw new Failure(
      "not_allowed",
      `${label} was redirected to ${request.url.host}, which would get a secret`,
      {
        delivery: "answered",
        fix: "If that host is meant to have the secret, name it in the flow's URL.",
      },
    );
  }
  const kept = Object.entries(request.headers).filter(
    ([name, value]) => harmlessHeaders.has(name) && !holdsSecret(value),
  );
  return { ...request, headers: Object.fromEntries(kept) };
}

function nextRequest(request: Outgoing, status: number, location: string): Outgoing {
  const url = httpUrl(
    URL.canParse(location, request.url.href) ? new URL(location, request.url).href : location,
  );
  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  if (!becomesGet) return { ...request, url };
  const { "content-type": _type, "idempotency-key": _key, ...headers } = request.headers;
  return { method: "GET", url, headers };
}

/** Sends a request and follows its redirects, within one timeout. */
export async function send(
  first: Outgoing,
  terms: Required<Terms>,
  options: OutsideOptions,
): Promise<Incoming & { readonly redirected: boolean }> {
  const deadline = Date.now() + terms.timeoutMs;
  let request = first;
  let response = await exchange(request, terms, options);
  try {
    for (let hops = 0; ; hops++) {
      const { location } = response.headers;
      if (!redirects.has(response.status) || location === undefined)
        return { ...response, redirected: hops > 0 };
      if (hops === effectDefaults.redirects) {
        throw new Failure("effect_failed", `${terms.label}: more than ${hops} redirects`, {
          delivery: "answered",
        });
      }
      const next = nextRequest(request, response.status, location);
      request = staysHome(request.url, next.url) ? next : leaveHome(next, terms.label, options);
      response = await exchange(
        request,
        { ...terms, timeoutMs: Math.max(1, deadline - Date.now()) },
        options,
      );
    }
  } catch (error) {
    // The first server answered, and may have acted, whatever became of the later requests.
    throw error instanceof Failure && error.facts.delivery === "none"
      ? error.with({ delivery: "answered" })
      : error;
  }
}
