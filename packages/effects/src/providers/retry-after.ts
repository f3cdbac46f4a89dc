export type ResponseHeaders = Readonly<Record<string, string | string[] | undefined>>;

const longestMs = 24 * 60 * 60 * 1000;

function askedMs(headers: ResponseHeaders): number {
  const exact = Number.parseFloat(String(headers["retry-after-ms"]));
  if (exact >= 0) return exact;
  const value = String(headers["retry-after"]).trim();
  return /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
}

/** The wait that a response asks for, as a field of a failure. */
export function retryAfter(headers: ResponseHeaders = {}): { retry_after_ms?: number } {
  const ms = askedMs(headers);
  return Number.isNaN(ms) ? {} : { retry_after_ms: Math.ceil(Math.min(Math.max(0, ms), longestMs)) };
}

export function isTransientStatus(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}
