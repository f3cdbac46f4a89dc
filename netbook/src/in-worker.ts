import type { Jobs } from "./worker.js";

/** The build puts it here as text, since a page that is opened from disk cannot start a worker from a file. */
declare const WORKER_SCRIPT: string;

let url: string | undefined;

/** Does a job that may take long, and leaves the page free meanwhile. The signal ends it at once. */
export function inWorker<Name extends keyof Jobs>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  url ??= URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  const worker = new Worker(url);
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) =>
      "problem" in data ? reject(new Error(data.problem)) : resolve(data.value);
    worker.postMessage({ name, args });
  }).finally(() => worker.terminate());
}
