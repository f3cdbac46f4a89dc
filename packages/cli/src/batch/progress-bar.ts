import type { Progress } from "@ain/batch";
import { SingleBar } from "cli-progress";

/** It shows on a terminal only. */
export function progressBar(unit = "rows"): { show(progress: Progress): void; stop(): void } {
  let latest: Progress | undefined;
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit} · {spend} spent · {eta_formatted} left`,
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
  });
  // It is drawn from this object, so a row costs no formatting.
  const spend = { toString: (): string => `$${latest?.usd.toFixed(4)}` };
  return {
    show(progress) {
      const isFirst = !latest;
      latest = progress;
      if (isFirst) bar.start(progress.rows, progress.ended, { spend });
      else if (bar.isActive) bar.update(progress.ended);
    },
    stop: () => bar.stop(),
  };
}
