// Each measurement has a process to itself, so that none inherits another's heap or compiled code.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const pathOf = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
export const AIN = pathOf("../packages/cli/bin/ain.js");

/** No peer reports its use or looks for updates. */
export const quietEnvironment = {
  ...process.env,
  DO_NOT_TRACK: "1",
  SCARF_ANALYTICS: "false",
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_AUTO_REFRESH_PROVIDERS: "false",
  MASTRA_OFFLINE: "1",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  OTEL_SDK_DISABLED: "true",
  PROMPTFOO_DISABLE_TELEMETRY: "1",
  PROMPTFOO_DISABLE_UPDATE: "1",
};

/** Runs Node to its end. A failure throws, with what it printed. */
export function node(args, options) {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: quietEnvironment,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    ...options,
  });
  const ms = performance.now() - began;
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout.slice(-2000)}${stderr}`);
  return { ms, stdout, stderr };
}

/** The figures of one workload of one driver. */
export function figuresOf(driver, ...args) {
  const { ms, stdout, peakMb } = withPeak(["--expose-gc", pathOf(`${driver}.mjs`), ...args]);
  const figures = stdout.trim().split("\n").at(-1);
  console.error(`${driver} ${args[0]}: ${figures} in ${Math.round(ms / 1000)} s`);
  return { ...JSON.parse(figures), peakMb };
}

/** Runs Node as `node` does, and adds its peak resident memory. */
export function withPeak(args, options) {
  const ended = node(["--require", pathOf("support/peak-memory.cjs"), ...args], options);
  return { ...ended, peakMb: Number(/peak (\d+)$/.exec(ended.stderr)[1]) / 1024 };
}

export const ain = (args, options) => withPeak([AIN, ...args], options);
