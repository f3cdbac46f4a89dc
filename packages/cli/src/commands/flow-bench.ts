import type { Outcome } from "@ain/cli-errors";
import type { BatchItem, BatchOptions } from "@ain/runtime";
import { ainError, CodedError, type RunResult } from "@ain/spec/model";
import type { Command } from "../command.js";
import { readJsonOption } from "../files/read.js";
import { count, withFlow } from "../flow-file.js";
import { wholeNumber } from "../option-values.js";
import {
  flowOption,
  inputOption,
  outsideOptions,
  outsideSettings,
  type RunFlags,
  workersOption,
} from "../run/options.js";

const REPEAT = 100;

export const flowBench: Command<RunFlags & { readonly repeat?: string }> = {
  name: "flow bench",
  summary: "run a flow many times: throughput, latency, and whether the hashes agree",
  operands: "<flow>",
  options: [
    { flags: "--repeat <count>", help: `how many runs (default: ${REPEAT})` },
    workersOption,
    inputOption,
    flowOption,
    ...outsideOptions,
  ],
  run(invocation) {
    const { operand, options, session } = invocation;
    const repeat = wholeNumber("--repeat", options.repeat, 1) ?? REPEAT;
    return withFlow({ path: operand, flow: options.flow, session }, async ({ spec, baseDir }) => {
      const input = options.input === undefined ? undefined : await readJsonOption(options.input, "input");
      const { availableParallelism } = await import("node:os");
      const workers = wholeNumber("--workers", options.workers, 1) ?? availableParallelism();
      const settings = { ...((await outsideSettings(options)) as BatchOptions), baseDir, workers };
      await (await import("../batch/preflight.js")).preflight(spec, settings, invocation);
      return measure({ spec, input }, repeat, { ...settings, signal: session.abortSignal() });
    });
  },
};

function* repeated(item: BatchItem, times: number): Generator<BatchItem> {
  for (let done = 0; done < times; done++) yield item;
}

const rounded = (value: number): number => Number(value.toPrecision(4));

async function measure(item: BatchItem, runs: number, options: BatchOptions): Promise<Outcome> {
  const { streamBatch } = await import("@ain/runtime");
  const latencies: number[] = [];
  // The clock runs from the start of the first run, and so leaves out the start of the threads.
  let [began, ended] = [Infinity, 0];
  const onResult: BatchOptions["onResult"] = (_, { ms }) => {
    ended = performance.now();
    began = Math.min(began, ended - ms);
    latencies.push(ms);
  };
  const hashes = new Set<string>();
  let [unfinished, failed]: [RunResult | undefined, number] = [undefined, 0];
  for await (const result of streamBatch(repeated(item, runs), { ...options, onResult })) {
    if (result.state_hash !== "") hashes.add(result.state_hash);
    if (result.status !== "done") [unfinished, failed] = [unfinished ?? result, failed + 1];
  }
  options.signal?.throwIfAborted();
  const sorted = Float64Array.from(latencies).sort();
  const quantile = (share: number): number => rounded(sorted[Math.ceil(share * runs) - 1] ?? 0);
  const seconds = Math.max(ended - began, 0.001) / 1000;
  const data = {
    runs,
    failed,
    workers: options.workers,
    seconds: rounded(seconds),
    runs_per_second: rounded(runs / seconds),
    latency_ms: { p50: quantile(0.5), p95: quantile(0.95), p99: quantile(0.99), max: quantile(1) },
    state_hashes: [...hashes],
  };
  const text = [
    `runs=${runs} workers=${data.workers} seconds=${data.seconds} runs_per_second=${data.runs_per_second}`,
    `latency_ms ${Object.entries(data.latency_ms)
      .map((entry) => entry.join("="))
      .join(" ")}`,
    hashes.size === 1
      ? `all hashes agree: state=${data.state_hashes[0]}`
      : `the hashes do not agree: ${count(hashes.size, "distinct one")}`,
  ].join("\n");
  return {
    data,
    text,
    error: unfinished && (await failureOf(unfinished, `${failed} of ${count(runs, "run")} did not finish`)),
  };
}

async function failureOf(result: RunResult, lead: string): Promise<CodedError> {
  const { exitOf } = await import("@ain/batch");
  const waits = ainError("input_required", "the run waits", {
    fix: "Pass `--mock`, which mocks people and timers too.",
  });
  const { code, message, fix, transient } = result.error ?? waits;
  return new CodedError(
    code,
    { exit: (exitOf(result) || 1) as 1 | 2 | 3, summary: message, fix, transient },
    `${lead}; ${message}`,
  );
}
