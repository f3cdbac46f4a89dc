import type { BatchFlags } from "../batch/flags.js";
import type { Command } from "../command.js";
import { refuseOverwrite } from "../files/write.js";
import { withFlow } from "../flow-file.js";
import { decimalMark, wholeNumber } from "../option-values.js";
import { parseBudget } from "../run/budget-option.js";
import { decimalOption, flowOption, outsideOptions, outsideSettings, workersOption } from "../run/options.js";
import { isOnTemporal, temporalOptions } from "../run/temporal-options.js";

const totalHelp = "one total for all rows: usd=1, tokens=500000, llm.calls=200";

export const flowBatch: Command<BatchFlags> = {
  name: "flow batch",
  summary: "run a flow for each row of a JSONL or CSV file",
  operands: "<flow>",
  options: [
    { flags: "--inputs <file>", help: "the rows: JSONL, or CSV with a header", required: true },
    {
      flags: "--out <file>",
      help: "the results, as JSONL; run again, the batch does what is left",
      required: true,
    },
    workersOption,
    { flags: "--concurrency <rows>", help: "the most rows that one worker keeps in flight" },
    decimalOption,
    { flags: "--retry-failed", help: "go on with the rows that failed, each from its failed agent" },
    { flags: "--migrate", help: "move the rows that are left to the edited flow, or to other models" },
    flowOption,
    ...outsideOptions.map((option) =>
      option.flags.startsWith("--budget ") ? { ...option, help: totalHelp } : option,
    ),
    { flags: "--row-budget <limit=amount>", help: "replace a limit of each row's own budget", repeats: true },
    ...temporalOptions,
  ],
  run(invocation) {
    const { operand, options, session } = invocation;
    const { inputs, out } = options;
    const decimal = decimalMark(options.decimal);
    return withFlow({ path: operand, flow: options.flow, session }, async ({ spec, baseDir, sources }) => {
      const { models, ...outside } = await outsideSettings(options);
      const settings = {
        ...outside,
        models: models as Record<string, string> | undefined,
        baseDir,
        workers: wholeNumber("--workers", options.workers, 1),
        concurrency: wholeNumber("--concurrency", options.concurrency, 1),
        rowBudget: parseBudget(options.rowBudget),
        retryFailed: options.retryFailed,
        migrate: options.migrate,
        parkAfterMs: Infinity,
      };
      await refuseOverwrite("--out", out, [...sources.keys(), inputs, ...(options.envFile ?? [])]);
      const host = isOnTemporal(invocation)
        ? await (await import("../batch/temporal-host.js")).temporalBatch(invocation)
        : undefined;
      const { preflight, withFlags } = await import("../batch/preflight.js");
      if (!host) await preflight(spec, settings, invocation);
      const { runFile } = await import("@ain/batch");
      const { reportOf } = await import("../batch/report.js");
      const signal = session.abortSignal();
      const bar = (await import("../batch/progress-bar.js")).progressBar();
      const summary = await runFile(spec, {
        ...settings,
        inputs,
        decimal,
        out,
        host,
        signal,
        onProgress: bar.show,
      })
        .finally(bar.stop)
        .catch((error) => Promise.reject(withFlags(error, invocation)));
      return reportOf(summary, invocation, signal);
    });
  },
};
