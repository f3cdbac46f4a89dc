import { fork } from "node:child_process";
import { once } from "node:events";

export interface Call {
  effect: string;
  args: unknown;
  key: string;
  worker: WorkerProcess;
  cancelled: boolean;
}

export type WorkerProcess = { kill(): Promise<void> };

/** Worker processes, and the calls of `read` and `write` that they get. */
export class Fleet {
  calls: Call[] = [];
  handle: (call: Call) => unknown = () => null;
  private readonly workers: WorkerProcess[] = [];

  async start(options: object): Promise<WorkerProcess> {
    const child = fork(new URL("./worker-process.mjs", import.meta.url), [JSON.stringify(options)], {
      execArgv: [],
    });
    const exited = once(child, "exit");
    const worker = {
      async kill() {
        child.kill("SIGKILL");
        await exited;
      },
    };
    this.workers.push(worker);
    const calls = new Map<number, Call>();
    await Promise.race([
      once(child, "message"),
      exited.then(() => Promise.reject(Error("The worker did not start."))),
    ]);
    child.on("message", async ({ call, ...said }: Call & { call: number }) => {
      if (said.cancelled) return void Object.assign(calls.get(call) ?? {}, said);
      const seen = { ...said, worker, cancelled: false };
      calls.set(call, seen);
      this.calls.push(seen);
      const reply = await (async () => ({ value: await this.handle(seen) }))().catch(({ message }) => ({
        error: message,
      }));
      child.send({ call, ...reply }, () => {});
    });
    return worker;
  }

  callsOf(effect: string): Call[] {
    return this.calls.filter((call) => call.effect === effect);
  }

  async stop(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.kill()));
  }
}
