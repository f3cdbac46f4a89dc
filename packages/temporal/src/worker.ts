/** A Temporal worker for flows. Permissions, keys, kinds and handlers are given here, and never by a run. */
import { createRequire } from "node:module";
import {
  bundleWorkflowCode,
  DefaultLogger,
  type LogLevel,
  NativeConnection,
  type NativeConnectionOptions,
  Runtime,
  Worker,
  type WorkerOptions,
} from "@temporalio/worker";
import { type Cluster, connectionFromEnv, unreachable } from "./cluster.js";
import { queueNamed } from "./protocol.js";
import { activitiesOf } from "./worker/activities.js";
import { type OperatorOptions, Worlds } from "./worker/worlds.js";

export interface FlowWorkerOptions extends Cluster, OperatorOptions {
  /** TLS, an API key and the like. By default they come from the environment. */
  readonly connection?: NativeConnectionOptions;
  /** After this long with no heartbeat, a worker counts as dead. Thirty seconds by default. */
  readonly heartbeatTimeoutMs?: number;
  /** Any other settings of Temporal's worker. */
  readonly worker?: Partial<WorkerOptions>;
  /** Ends the worker, once the calls that it holds have ended or had `worker.shutdownGraceTime`. */
  readonly signal?: AbortSignal;
  /** Logs to stderr from this level up. It sets up Temporal's runtime, which a process can do only once. */
  readonly logLevel?: LogLevel;
  /** Told when the worker begins to take tasks. */
  readonly onReady?: () => void;
}

/** Serves a task queue until the signal aborts. */
export async function runWorker(options: FlowWorkerOptions): Promise<void> {
  const { address, namespace, taskQueue, heartbeatTimeoutMs = 30_000, signal } = options;
  if (options.logLevel) installRuntime(options.logLevel);
  const settings = options.connection ?? connectionFromEnv();
  const connection = await NativeConnection.connect({ ...settings, address }).catch((cause) => {
    throw unreachable(address, cause);
  });
  const worlds = new Worlds(options);
  try {
    const beatMs = Math.min(1000, heartbeatTimeoutMs / 4);
    const worker = await Worker.create({
      shutdownGraceTime: "1 minute",
      // A cancellation comes only in reply to a heartbeat.
      maxHeartbeatThrottleInterval: beatMs,
      // The SDK takes this but does not declare it. Its five seconds are too few for a wide `map` on a busy machine.
      ...{ isolateExecutionTimeout: "1 minute" },
      ...options.worker,
      connection,
      namespace,
      taskQueue: queueNamed(taskQueue),
      workflowBundle: await bundleWorkflow(),
      activities: activitiesOf(worlds, { heartbeatTimeoutMs, beatMs }),
    });
    const running = worker.run();
    const stop = (): void => void (worker.getState() === "RUNNING" && worker.shutdown());
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    else options.onReady?.();
    await running;
  } finally {
    await worlds.close();
    await connection.close();
  }
}

function installRuntime(level: LogLevel): void {
  // The native part would otherwise write to stdout.
  const logging = { filter: { core: level, other: level }, forward: {} };
  Runtime.install({ logger: new DefaultLogger(level), telemetryOptions: { logging } });
}

async function bundleWorkflow(): Promise<{ code: string }> {
  const { code } = await bundleWorkflowCode({
    logger: Runtime.instance().logger,
    workflowsPath: createRequire(import.meta.url).resolve("@ain/temporal/workflow"),
    // A workflow cannot load code later, so what the engine imports on demand goes into the one file.
    webpackConfigHook: (config) => ({
      ...config,
      module: { ...config.module, parser: { javascript: { dynamicImportMode: "eager" } } },
    }),
  });
  // Temporal takes a stack trace for every promise in a workflow, which costs more than all the engine's work.
  const end = code.lastIndexOf("//# sourceMappingURL=");
  return { code: `${code.slice(0, end)};Error.stackTraceLimit = 0;\n${code.slice(end)}` };
}
