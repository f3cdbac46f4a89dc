import { NodeWorld } from "@ain/runtime/host";
import { ainError } from "@ain/spec/model";
import { openStorage } from "../db/open.js";
import { type AppOptions, defaultLimits, type Limits, type RunOptions } from "../options.js";
import { type DeployedFlow, deployed } from "../runs/deploys.js";
import { Services } from "../runs/services.js";
import { Worker } from "../work/worker.js";

/** An app that has opened its store. */
export interface Core {
  readonly services: Services;
  readonly worker: Worker;
  readonly limits: Limits;
  readonly runOptions: RunOptions;
  /** By thread, the latest start that is under way. */
  readonly starting: Map<string, Promise<unknown>>;
  /** Refuses a flow that lacks a handler, a key or a permission, before a run of it is stored. */
  preflight(flow: DeployedFlow): Promise<void> | undefined;
}

export async function openCore(options: AppOptions, runOptions: RunOptions, began: number): Promise<Core> {
  const flows = new Map<string, DeployedFlow>();
  for (const [name, spec] of Object.entries(options.flows)) flows.set(name, await deployed(spec, began));
  const limits = { ...defaultLimits, ...JSON.parse(JSON.stringify(options.limits ?? {})) };
  const services = new Services(await openStorage(options.store), flows, limits.listeners);
  const passed = new Set<DeployedFlow>();
  const preflight = async (flow: DeployedFlow): Promise<void> => {
    const world = new NodeWorld(
      flow.plan,
      { ...runOptions, ...flow.options, effects: options.effects as never },
      undefined,
    );
    await Promise.resolve(world.preflight(false)).finally(() => world.close());
    passed.add(flow);
  };
  const worker = new Worker({ services, options, runOptions });
  return {
    services,
    worker,
    limits,
    runOptions,
    starting: new Map(),
    preflight: (flow) => (passed.has(flow) ? undefined : preflight(flow)),
  };
}

/** The value as JSON, unless that passes the app's limit. */
export function sized({ limits: { inputSize } }: Core, value: unknown, what: string): string {
  const text = JSON.stringify(value);
  if (text.length <= inputSize) return text;
  throw ainError("invalid_input", `${what} has ${text.length} characters, and the limit is ${inputSize}`, {
    fix: "Send less, or raise the app's `limits.inputSize`.",
  });
}
