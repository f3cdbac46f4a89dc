/** Tells a thread whether its work computes or waits, and so whether it should take more. */
import { performance } from "node:perf_hooks";

const SAMPLE_MS = 4;

export interface Load {
  readonly elapsedMs: number;
  /** The thread had nothing to do for a good part of that time. */
  readonly isIdle: boolean;
}

/** Gives a function that takes one sample from now on, unless one is being taken. */
export function loadSampler(onLoad: (load: Load) => void): () => void {
  let isSampling = false;
  return () => {
    if (isSampling) return;
    isSampling = true;
    const [began, idleBefore] = [performance.now(), idleMs()];
    setTimeout(() => {
      isSampling = false;
      const elapsedMs = performance.now() - began;
      onLoad({ elapsedMs, isIdle: idleMs() - idleBefore > elapsedMs / 4 });
    }, SAMPLE_MS);
  };
}

function idleMs(): number {
  return performance.eventLoopUtilization().idle;
}
