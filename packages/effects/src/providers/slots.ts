interface Line {
  inFlight: number;
  /** In order of arrival. Runs may set different limits, so each caller brings its own. */
  readonly waiting: Set<{ readonly limit: number; readonly admit: () => void }>;
}

const lines = new Map<string, Line>();

function advance(provider: string, line: Line): void {
  for (const caller of line.waiting) {
    if (line.inFlight >= caller.limit) return;
    line.waiting.delete(caller);
    line.inFlight++;
    caller.admit();
  }
  if (line.inFlight === 0) lines.delete(provider);
}

/** Waits until fewer than `limit` calls of this thread are with the provider. Gives the way to leave. */
export function takeSlot(provider: string, limit: number, signal: AbortSignal): Promise<() => void> {
  const line = lines.get(provider) ?? { inFlight: 0, waiting: new Set() };
  lines.set(provider, line);
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      line.waiting.delete(caller);
      advance(provider, line);
      reject(signal.reason);
    };
    const admit = (): void => {
      signal.removeEventListener("abort", giveUp);
      resolve(() => {
        line.inFlight--;
        advance(provider, line);
      });
    };
    const caller = { limit: Math.max(1, limit), admit };
    if (signal.aborted) return giveUp();
    signal.addEventListener("abort", giveUp, { once: true });
    line.waiting.add(caller);
    advance(provider, line);
  });
}
