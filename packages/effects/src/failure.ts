import type { EffectFailure, ErrorCode } from "@ain/spec/model";

type Particulars = Omit<EffectFailure, "code" | "message">;

/** How a handler gives up. It becomes an outcome at the edge, and holds no request and so no secret. */
export class Failure extends Error {
  readonly facts: EffectFailure;

  constructor(code: ErrorCode, message: string, particulars: Particulars) {
    super(message);
    this.facts = { code, message, ...particulars };
  }

  with(changes: Partial<EffectFailure>): Failure {
    const { code, message, ...particulars } = { ...this.facts, ...changes };
    return new Failure(code as ErrorCode, message, particulars);
  }
}

/** A failure before anything was sent. */
export function refusal(code: ErrorCode, message: string, fix?: string): Failure {
  return new Failure(code, message, { delivery: "none", ...(fix !== undefined && { fix }) });
}

/** Providers put plain objects in their streams as errors, and `fetch` hides the reason in a cause. */
export function messageOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  const own = "message" in error ? String(error.message) : JSON.stringify(error);
  const cause = "cause" in error && error.cause instanceof Error ? messageOf(error.cause) : "";
  return own.includes(cause) ? own : `${own}: ${cause}`;
}

const unreachableCodes = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** Whether a `fetch` failed before it had a connection, so that nothing can have arrived. */
export function neverConnected(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if ("code" in error && unreachableCodes.has(String(error.code))) return true;
  return ("syscall" in error && error.syscall === "connect") || neverConnected(error.cause);
}

/** Whether a `fetch` or a request refused the server's certificate, which happens before anything is sent. */
export function untrustedCertificate(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error ? String(error.code) : "";
  return /CERT|^ERR_SSL_WRONG_VERSION|^UNABLE_TO_VERIFY/.test(code) || untrustedCertificate(error.cause);
}
