import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { onTestFinished } from "vitest";

export const LEASE_MS = 4000;

/** The processes of an app, behind a balancer that sends a request again if it gets no answer. */
export class Members {
  /** Those that are sent requests. */
  serving = [];
  /** What their `onError` heard. */
  reports = [];
  private count = 0;

  constructor(
    private readonly store,
    private readonly outside,
    private readonly dice,
  ) {}

  async add(field) {
    const name = `p${++this.count}`;
    const settings = { store: this.store, outside: `${this.outside}/${name}`, field, leaseMs: LEASE_MS };
    const child = fork(new URL("member.mjs", import.meta.url), [JSON.stringify(settings)], { execArgv: [] });
    onTestFinished(() => void child.kill("SIGKILL"));
    const replies = [];
    child.on("message", (message) =>
      message.report ? this.reports.push(message) : replies[message.number](message),
    );
    const ask = (name, args) =>
      new Promise((resolve) => child.send({ number: replies.push(resolve) - 1, name, args }, () => {}));
    const { error } = await ask("list", []);
    if (error) throw new Error(error.message);
    this.serving.push({ name, child, ask, waiting: new Set() });
  }

  /** The requests that it has not answered go to the others, though it may yet act on them. */
  remove(member) {
    this.serving = this.serving.filter((each) => each !== member);
    for (const giveUp of member.waiting) giveUp({ error: { code: "store_unavailable" } });
  }

  async kill(member) {
    this.remove(member);
    member.child.kill("SIGKILL");
    await once(member.child, "exit");
  }

  async call(name, ...args) {
    for (; ; await delay(100)) {
      const member = this.dice.pick(this.serving);
      const { value, error } = await new Promise((resolve) => {
        member.waiting.add(resolve);
        member.ask(name, args).then((reply) => member.waiting.delete(resolve) && resolve(reply));
      });
      if (!error) return value;
      if (error.code !== "store_unavailable")
        throw Object.assign(new Error(`${name}: ${error.message}`), error);
    }
  }
}
