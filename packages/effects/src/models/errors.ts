/** What each error of a provider means for a run. */
import { APICallError, LoadAPIKeyError } from "@ai-sdk/provider";
import { isRecord } from "@ain/spec/model";
import { Failure, messageOf, neverConnected, refusal, untrustedCertificate } from "../failure.js";
import { isTransientStatus, retryAfter } from "../providers/retry-after.js";
import type { ModelClient } from "./clients.js";

const noCredit =
  /insufficient_quota|billing_(error|hard_limit|not_active)|exceeded your current quota|credit balance|insufficient (credit|balance|funds)|no credit|spend(ing)?[_ ]limit|usage[_ ]limit/i;

/** An error inside a stream has no status, only one of these names. Any other is taken for a server's fault. */
const statusByName: readonly (readonly [RegExp, number])[] = [
  [/authentication|invalid_api_key/, 401],
  [/permission/, 403],
  [/invalid_request|not_found|too_large|context_length|content_filter|BadRequest/, 400],
];

function statusInStream(error: unknown): number {
  const { type, code } = isRecord(error) ? error : { type: undefined, code: undefined };
  if (Number(code) >= 400 && Number(code) < 600) return Number(code);
  return statusByName.find(([pattern]) => pattern.test(`${type} ${code}`))?.[1] ?? 500;
}

function classified(status: number, message: string, body: string, client: ModelClient): Failure {
  if (status === 402 || (status < 500 && noCredit.test(body))) return refusal("quota_exhausted", message);
  if (status === 401 || status === 403) {
    return refusal(
      "missing_api_key",
      message,
      `Set ${client.keyVariable ?? "the provider's key"} to a key that may use this model.`,
    );
  }
  if (status === 409 || isTransientStatus(status)) {
    return new Failure("provider_unavailable", message, { delivery: "none", transient: true });
  }
  if (client.learnFrom?.(body)) {
    return new Failure("effect_failed", message, { delivery: "none", transient: true, retry_after_ms: 0 });
  }
  const fix =
    status < 400 || status === 404 ? "Check the model's name and the provider's base URL." : undefined;
  return refusal("effect_failed", message, fix);
}

function refusedCall(error: APICallError, status: number, name: string, client: ModelClient): Failure {
  const body = `${error.message} ${error.responseBody ?? ""}`;
  const reason = error.data === undefined ? error.responseBody || error.message : error.message;
  const failure = classified(status, `${name} answered ${status}: ${reason}`, body, client);
  if (!failure.facts.transient) return failure;
  // A gateway that gave up waiting does not know whether the model went on, and was paid for.
  return failure.with({
    ...retryAfter(error.responseHeaders),
    ...((status === 504 || status === 524) && { delivery: "unknown" }),
  });
}

function ownFailure(error: unknown): Failure | undefined {
  return error instanceof Failure ? error : error instanceof Error ? ownFailure(error.cause) : undefined;
}

/** `streaming` says that the provider had accepted the call, which it may then bill. */
export function modelFailure(error: unknown, name: string, client: ModelClient, streaming: boolean): Failure {
  const own = ownFailure(error);
  if (own) return own.with({ message: `${name}: ${own.message}` });
  const status = APICallError.isInstance(error) ? (error.statusCode ?? 0) : 0;
  if (APICallError.isInstance(error) && status >= 300) return refusedCall(error, status, name, client);
  const message = `${name}: ${messageOf(error)}`;
  if (LoadAPIKeyError.isInstance(error)) return refusal("missing_api_key", message);
  if (untrustedCertificate(error)) return refusal("effect_failed", message);
  if (streaming && !(error instanceof Error)) {
    const body = JSON.stringify(error);
    const failure = classified(noCredit.test(body) ? 402 : statusInStream(error), message, body, client);
    return failure.with({ delivery: "answered" });
  }
  if (!streaming && !APICallError.isInstance(error) && !(error instanceof TypeError && error.cause)) {
    // The SDK's own errors are about a request that it would not send.
    const unsent =
      error instanceof Error && /^AI_(Unsupported|InvalidArgument|InvalidPrompt)/.test(error.name);
    return new Failure("effect_failed", message, { delivery: unsent ? "none" : "unknown" });
  }
  const delivery = !streaming && neverConnected(error) ? "none" : "unknown";
  return new Failure("provider_unavailable", message, { delivery, transient: true });
}
