/** The options that send a run to Temporal, and those that then make no sense. */
import { ainError } from "@ain/spec/model";
import type { Cluster } from "@ain/temporal";
import type { Invocation, OptionSpec } from "../command.js";
import { badValue, flagOf } from "../option-values.js";

export interface TemporalFlags {
  readonly temporal?: string;
  readonly namespace?: string;
  readonly taskQueue?: string;
}

export const queueOptions: readonly OptionSpec[] = [
  { flags: "--namespace <name>", help: "Temporal's namespace (default: default)" },
  { flags: "--task-queue <name>", help: "Temporal's task queue (default: ain)" },
];

export const temporalOptions: readonly OptionSpec[] = [
  { flags: "--temporal <address>", help: "run on the workers of this Temporal server, as HOST:PORT" },
  ...queueOptions,
];

const ofTheWorker = ["realEffects", "allowShell", "allowHost", "allowEnv", "allowModule", "envFile", "price"];
const localOnly = ["checkpoint", "trace", "reuse", "workers", "store"];

export function clusterOf({ temporal = "127.0.0.1:7233", namespace, taskQueue }: TemporalFlags): Cluster {
  const [, port] = /^(?:[\w.-]+|\[[\da-f:]+\])(?::(\d+))?$/i.exec(temporal) ?? [undefined, "0"];
  if (port !== undefined && !(Number(port) > 0 && Number(port) < 65_536)) {
    throw badValue("--temporal", temporal, "HOST:PORT", "127.0.0.1:7233");
  }
  return { address: temporal, namespace, taskQueue };
}

/** Refuses an option that would silently do nothing. */
export function isOnTemporal(invocation: Invocation<TemporalFlags>): boolean {
  const isOn = invocation.options.temporal !== undefined;
  const refuse = (keys: readonly string[], why: string): void => {
    const given = Object.entries(invocation.options).filter(
      ([key, value]) => keys.includes(key) && value !== undefined,
    );
    if (given.length === 0) return;
    throw ainError("invalid_argument", `${given.map(([key]) => flagOf(key)).join(", ")} ${why}`, {
      fix: invocation.again(Object.fromEntries(given.map(([key]) => [key, undefined]))),
    });
  };
  if (isOn) {
    refuse(ofTheWorker, "must be given to `ain worker`: on Temporal, permissions and keys are the worker's");
    refuse(localOnly, "cannot be used with --temporal");
  } else {
    refuse(["namespace", "taskQueue"], "cannot be used without --temporal");
  }
  return isOn;
}
