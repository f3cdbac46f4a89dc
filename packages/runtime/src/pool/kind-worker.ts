/** A thread that runs `module` kinds. */
import type { MessagePort } from "node:worker_threads";
import { createOutside } from "@ain/effects";
import type { Asked, KindEnd, KindInput } from "../driver/kind-runner.js";
import { type RelayedCall, RelayedKind } from "../driver/relayed-kind.js";
import type { Kind } from "../driver/user-code.js";
import { nodeTimers } from "../timers/node-timers.js";
import { contained } from "./containment.js";
import type { KindOrder, KindReport, KindSetup } from "./kind-messages.js";
import { loadSampler } from "./load.js";
import { crashError } from "./threads.js";

class Job extends RelayedKind {
  constructor(
    private readonly id: number,
    input: KindInput,
    private readonly worker: KindWorker,
  ) {
    super(input, nodeTimers);
  }

  protected override send(asked: Asked): RelayedCall {
    this.worker.report({ type: "perform", id: this.id, call: this.calls.length, asked });
    return super.send(asked);
  }

  protected ended(end: KindEnd): void {
    this.worker.end(this.id, end);
  }

  /** The run has the record, and compares the calls with it. */
  protected diverged(): void {}
}

class KindWorker {
  readonly #jobs = new Map<number, Job>();
  readonly #reports: KindReport[] = [];
  /** A job that waits leaves the thread free for the next. */
  readonly #watch = loadSampler(({ isIdle }) => {
    if (this.#jobs.size === 0) return;
    if (isIdle) this.report({ type: "free" });
    else this.#watch();
  });

  constructor(
    private readonly port: MessagePort,
    private readonly kinds: ReadonlyMap<string, Kind>,
  ) {}

  obey(order: Exclude<KindOrder, { type: "close" }>): void {
    if (order.type === "job") this.#start(order.id, this.kinds.get(order.kind) as Kind, order.input);
    else if (order.type === "result") this.#jobs.get(order.id)?.receive(order.call, order.result);
    else this.#abort(order.id, "its answer is no longer wanted");
  }

  #start(id: number, kind: Kind, input: KindInput): void {
    const job = new Job(id, input, this);
    this.#jobs.set(id, job);
    this.#watch();
    contained(
      (cause) => this.#abort(id, cause),
      () => job.start(kind),
    );
  }

  #abort(id: number, cause: string): void {
    const job = this.#jobs.get(id);
    this.end(id, { failure: crashError(cause).toJSON() });
    job?.abandon();
  }

  end(id: number, end: KindEnd): void {
    if (!this.#jobs.delete(id)) return;
    this.report({ type: "end", id, end });
    if (this.#jobs.size > 0) this.#watch();
  }

  /** What a kind asks for in one turn reaches the driver in one turn, which else could think it idle in between. */
  report(report: KindReport): void {
    if (this.#reports.push(report) === 1) setImmediate(() => this.port.postMessage(this.#reports.splice(0)));
  }
}

export async function serveKinds(port: MessagePort, setup: KindSetup): Promise<void> {
  const outside = createOutside(setup);
  const kinds = new Map<string, Kind>();
  for (const { name, module = "" } of setup.kinds)
    kinds.set(name, (await outside.loadExport(module, name)) as Kind);
  const worker = new KindWorker(port, kinds);
  // An empty report says that the modules are loaded.
  port.postMessage([]);
  await new Promise<void>((resolve) => {
    port.on("message", (order: KindOrder) => (order.type === "close" ? resolve() : worker.obey(order)));
  });
}
