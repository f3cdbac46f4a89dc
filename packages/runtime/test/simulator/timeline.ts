import { Agenda } from "../../src/driver/agenda.js";

/** Simulated time. Tasks run one at a time, and promises settle between them. */
export class Timeline {
  now = 1_800_000_000_000;
  private tasks = Timeline.empty();

  private static empty() {
    return new Agenda<{ run?: () => void }>((task) => task.run !== undefined);
  }

  after(delayMs: number, run: () => void): () => void {
    const task: { run?: () => void } = { run };
    this.tasks.add(this.now + delayMs, task);
    return () => {
      task.run = undefined;
    };
  }

  /** Runs until the promise settles, or for so many tasks. What is left then is dropped, as in a crash. */
  async play<T>(promise: Promise<T>, taskLimit: number): Promise<T | "crashed"> {
    let isSettled = false;
    const settle = () => {
      isSettled = true;
    };
    promise.then(settle, settle);
    for (let count = 0; ; count++) {
      await new Promise(setImmediate);
      const next = this.tasks.peek();
      if (isSettled || count === taskLimit) break;
      if (!next) throw new Error("the run hangs");
      const { run } = next.item;
      next.item.run = undefined;
      this.now = Math.max(this.now, next.due);
      run();
    }
    this.tasks = Timeline.empty();
    return isSettled ? promise : "crashed";
  }
}
