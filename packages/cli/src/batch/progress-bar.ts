import { SingleBar } from "cli-progress";

export interface ProgressBar {
  advance(usd: number): void;
  stop(): void;
}

/** It shows on a terminal only. */
export function progressBar(total: number, done: number, spentUsd: number): ProgressBar {
  let usd = spentUsd;
  const bar = new SingleBar({
    format: "{bar} {value}/{total} rows · {spend} spent · {eta_formatted} left",
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
  });
  // It is drawn from this object, so a row costs no formatting.
  const spend = { toString: (): string => `$${usd.toFixed(4)}` };
  bar.start(total, done, { spend });
  return {
    advance(more) {
      usd += more;
      if (bar.isActive) bar.increment();
    },
    stop: () => bar.stop(),
  };
}
