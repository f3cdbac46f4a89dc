/** The flows that a worker knows, and a Node world for each run that it is acting for. */
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { HostOptions } from "@ain/runtime";
import { NodeWorld, type Plan, planOf, sha256 } from "@ain/runtime/host";
import type { Setup } from "../protocol.js";

export interface OperatorOptions
  extends Pick<
    HostOptions,
    | "kinds"
    | "effects"
    | "realEffects"
    | "allow"
    | "models"
    | "prices"
    | "env"
    | "providerConcurrency"
    | "idleTimeoutMs"
  > {
  /** The folder that holds the flows' modules, nets and files. The working directory by default. */
  readonly baseDir?: string;
}

export interface RunWorld {
  readonly plan: Plan;
  readonly options: HostOptions;
  readonly world: NodeWorld;
}

interface Lease extends RunWorld {
  readonly checked: Promise<void>;
  users: number;
  idle?: NodeJS.Timeout;
}

const KNOWN_FLOWS = 256;
/** A run may have gone to other workers or ended, and its MCP servers must not outlive it for long. */
const IDLE_MS = 60_000;

export class Worlds {
  readonly #plans = new Map<string, Plan>();
  readonly #leases = new Map<string, Lease>();

  constructor(private readonly operator: OperatorOptions) {}

  /** Undefined if the flow is new to this worker, and was not sent along. */
  async planFor({ flow, spec }: Setup): Promise<Plan | undefined> {
    const key = spec ? sha256(JSON.stringify(spec)) : flow;
    const plan = this.#plans.get(key) ?? (spec && (await planOf(spec)));
    if (!plan) return undefined;
    // The map's order is that of last use.
    this.#plans.delete(key);
    this.#plans.set(key, plan);
    if (this.#plans.size > KNOWN_FLOWS) this.#plans.delete(this.#plans.keys().next().value ?? "");
    return plan;
  }

  /** Every worker checks a run against its own permissions before it first acts for it. */
  async use<T>(
    execution: string,
    plan: Plan,
    setup: Setup,
    act: (world: RunWorld) => Promise<T>,
  ): Promise<T> {
    const lease = this.#leases.get(execution) ?? this.#open(execution, plan, setup);
    clearTimeout(lease.idle);
    lease.users++;
    try {
      await lease.checked.catch(async (error) => {
        await this.#end(execution, lease);
        throw error;
      });
      return await act(lease);
    } finally {
      if (--lease.users === 0)
        lease.idle = setTimeout(() => void this.#end(execution, lease), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#leases].map(([execution, lease]) => this.#end(execution, lease)));
  }

  #open(execution: string, plan: Plan, { mock, models, base_dir }: Setup): Lease {
    const { kinds, effects, realEffects, allow, prices, env, providerConcurrency, idleTimeoutMs } =
      this.operator;
    const options: HostOptions = {
      ...{ kinds, effects, realEffects, allow, prices, env, providerConcurrency, idleTimeoutMs, mock },
      models: { ...models, ...this.operator.models },
      baseDir: this.#folder(base_dir),
    };
    const world = new NodeWorld(plan, options, undefined);
    const lease = { plan, options, world, checked: (async () => world.preflight(false))(), users: 0 };
    this.#leases.set(execution, lease);
    return lease;
  }

  async #end(execution: string, lease: Lease): Promise<void> {
    if (this.#leases.get(execution) !== lease) return;
    this.#leases.delete(execution);
    await lease.world.close();
  }

  /** A run may name a folder inside the operator's, and no other. */
  #folder(named = "."): string {
    const root = resolve(this.operator.baseDir ?? ".");
    const path = relative(root, resolve(root, named));
    return isAbsolute(path) || path.split(sep)[0] === ".." ? root : resolve(root, path);
  }
}
