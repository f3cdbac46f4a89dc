import { Failure } from "../failure.js";
import { responseLimit } from "../response-body.js";

/**
 * The `fetch` for model and MCP clients. It follows no redirect, which would hand a key's header to another
 * host, and reads a bounded number of bytes. `onEnd` is told when a body ends, with the reason if it broke.
 */
export function guardedFetch(mostBytes: number, onEnd: (broken?: unknown) => void = () => {}): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, { ...init, redirect: "manual" });
    if (!response.body) return response;
    let size = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        if (size <= mostBytes) return controller.enqueue(chunk);
        throw new Failure("effect_failed", `the answer passed ${responseLimit}`, { delivery: "answered" });
      },
    });
    response.body.pipeTo(counter.writable).then(onEnd, onEnd);
    return new Response(counter.readable, response);
  };
}
