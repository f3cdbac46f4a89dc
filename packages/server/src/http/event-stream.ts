/** Proxies close a connection that stays silent, often after a minute. */
const KEEP_ALIVE_MS = 15_000;

/** Server-sent events, one for each text. The next is asked for only once the client has taken the last. */
export function eventStream(
  produce: (signal: AbortSignal) => AsyncGenerator<string, void>,
  headers?: Record<string, string>,
): Response {
  const gone = new AbortController();
  const events = produce(gone.signal);
  const encoder = new TextEncoder();
  let next: Promise<IteratorResult<string, void>> | undefined;
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        next ??= events.next();
        let timer: NodeJS.Timeout | undefined;
        const silence = new Promise<undefined>((resolve) => {
          timer = setTimeout(() => resolve(undefined), KEEP_ALIVE_MS);
        });
        const event = await Promise.race([next, silence]).finally(() => clearTimeout(timer));
        if (event) next = undefined;
        if (gone.signal.aborted) return;
        if (event?.done) controller.close();
        else controller.enqueue(encoder.encode(event ? `data: ${event.value}\n\n` : ":\n\n"));
      },
      async cancel() {
        gone.abort();
        await events.return();
      },
    },
    { highWaterMark: 0 },
  );
  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      // Compression and nginx would each hold events back.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
      ...headers,
    },
  });
}
