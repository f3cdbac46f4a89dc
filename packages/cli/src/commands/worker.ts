import { harmless } from "@ain/cli-errors";
import type { Command } from "../command.js";
import { type OutsideFlags, outsideOptions, outsideSettings } from "../run/options.js";
import { clusterOf, queueOptions, type TemporalFlags } from "../run/temporal-options.js";

export const worker: Command<OutsideFlags & TemporalFlags> = {
  name: "worker",
  summary: "serve the runs of a Temporal task queue, until a signal",
  options: [
    { flags: "--temporal <address>", help: "the Temporal server (default: 127.0.0.1:7233)" },
    ...queueOptions,
    // Mocks and budgets are each run's own.
    ...outsideOptions.filter(({ flags }) => !/^--(mock|budget)\b/.test(flags)),
  ],
  async run({ options, session }) {
    const cluster = clusterOf(options);
    const { realEffects, allow, models, prices } = await outsideSettings(options);
    const { runWorker } = await (await import("../temporal/load.js")).load("@ain/temporal/worker");
    await runWorker({
      ...cluster,
      realEffects,
      allow,
      models,
      prices,
      logLevel: "WARN",
      signal: session.abortSignal(),
      onReady: () =>
        process.stderr.write(harmless(`serving ${options.taskQueue ?? "ain"} at ${cluster.address}\n`)),
    });
    return { data: { ok: true } };
  },
};
