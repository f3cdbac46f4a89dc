/**
 * One run of a generated flow through the real engine, driver and log, in simulated time.
 *
 * The faults: power cuts at any moment, which lose or tear what was not synced; failed syncs; interrupts;
 * effects that are slow, reordered, refused for a while, or lost on the way there or back.
 */

import assert from "node:assert/strict";
import { createLog, openLog } from "@ain/journal/log";
import { CodedError, defaults, JOURNAL_FORMAT, toNanos } from "@ain/spec/model";
import type { Dice } from "../../../../test/support/dice.js";
import { LossyDisk } from "../../../journal/test/lossy-disk.js";
import { isOver } from "../../src/engine/result.js";
import { checkDecisions, Driver, newRun, Replayer, restore, resultOf, snapshotOf } from "../../src/engine.js";
import { sha256 } from "../../src/node/node-world.js";
import { kinds } from "./generate.js";
import { answerTo, Outside } from "./outside.js";
import { Timeline } from "./timeline.js";

export interface Conditions {
  /** How many of its processes meet a fault. */
  readonly faults: number;
  readonly effectFaultPercent: number;
  readonly usd?: number;
  /** Stands for code that leaves out a sync. */
  readonly skipsSync?: boolean;
}

const INPUT = Object.freeze({ n: 3 });

export class Simulation {
  readonly outside: Outside;
  /** What happened, for a test to show that each fault is really met. */
  readonly met = new Set<string>();
  private readonly time = new Timeline();
  private disk: LossyDisk;
  private faultsLeft: number;
  private usd: number | undefined;
  private last;
  private violation: unknown;

  constructor(
    private readonly program,
    private readonly dice: Dice,
    private readonly conditions: Conditions,
  ) {
    this.outside = new Outside(dice, conditions.effectFaultPercent);
    this.disk = new LossyDisk(dice.below);
    this.faultsLeft = conditions.faults;
    this.usd = conditions.usd;
  }

  /** Starts one process after another, as an operator would, until the run is over. */
  async finish() {
    for (let processes = 0; processes < 1000; processes++) {
      const result = await this.process();
      if (this.violation) throw this.violation;
      this.checkBudget();
      this.last = result === "crashed" ? undefined : result;
      if (result === "crashed") continue;
      this.met.add(result.error?.code ?? result.status);
      if (result.error?.code === "budget_exceeded") this.usd *= 2;
      else if (result.status === "done" || result.error?.agent) return this.checkEnd(result);
      if (result.wake_at && !result.waiting)
        this.time.now = Math.max(this.time.now, Date.parse(result.wake_at));
      this.time.now += this.dice.below(50);
    }
    throw new Error("the run never ends");
  }

  private checkBudget() {
    if (this.usd === undefined) return;
    assert(
      this.outside.billedNanos <= toNanos(this.usd),
      `${this.outside.billedNanos} was billed under a budget of ${this.usd}`,
    );
  }

  private async checkEnd(result) {
    assert(toNanos(result.ledger.usd) >= this.outside.billedNanos, "the ledger shows less than was billed");
    assert(this.usd === undefined || result.ledger.usd <= this.usd, "the ledger passes the budget");
    this.disk = this.disk.afterPowerCut();
    const replayer = await this.replay(openLog(this.disk));
    assert(replayer?.finish, "the finished run was not durable");
    assert.deepEqual(resultOf(replayer.run, sha256), result);
    return result;
  }

  private async replay(log) {
    let replayer: Replayer | undefined;
    try {
      for await (const batch of log.events()) {
        for (const event of batch) {
          if (replayer) assert.equal(replayer.apply(event), undefined);
          else replayer = new Replayer(this.program, event, { hash: sha256 });
        }
      }
    } catch (error) {
      if (!(error instanceof CodedError && error.details.reason === "no_run")) throw error;
    }
    assert.equal(replayer?.flush(), undefined);
    return replayer;
  }

  private async process() {
    const { dice } = this;
    // A process that was killed in mid-sync left its stand-in behind.
    Reflect.deleteProperty(this.disk, "sync");
    let log = openLog(this.disk);
    const replayer = await this.replay(log);
    if (!replayer) {
      this.disk = new LossyDisk(dice.below);
      log = createLog(this.disk);
    }
    if (replayer?.finish && isOver(replayer.run)) return resultOf(replayer.run, sha256);
    const fault =
      this.faultsLeft-- > 0
        ? dice.pick(["power cut", "power cut", "kill", "failed sync", "interrupt"])
        : undefined;
    // Going through a snapshot shows that one holds all of the state.
    const run = !replayer
      ? newRun(this.program, this.time.now)
      : dice.percent(30)
        ? restore(this.program, snapshotOf(replayer.run))
        : replayer.run;
    const driver = new Driver(run, this.world(), {
      log: {
        append: (event) => log.append(event),
        write: () => log.write(),
        sync: () => this.sync(log, fault === "failed sync"),
      },
      onEvent: (event) =>
        event.type === "result" && event.value?.finish !== "length" && this.outside.finished.add(event.id),
    });
    const settings = this.usd === undefined ? {} : { budget: { usd: this.usd } };
    if (replayer) this.resume(driver, replayer, settings);
    else
      driver.start(settings, INPUT, {
        type: "start",
        at: run.now,
        format: JOURNAL_FORMAT,
        defaults,
        run_id: "run",
        spec: this.program.spec,
        input: INPUT,
        ...settings,
      });

    if (fault === "interrupt") this.time.after(dice.below(150), () => driver.interrupt());
    const result = await this.time.play(
      driver.result,
      fault === "power cut" || fault === "kill" ? 1 + dice.below(30) : 1e6,
    );
    if (result === "crashed") this.met.add(fault ?? assert.fail("the run never rests"));
    if (fault !== "kill") this.disk = this.disk.afterPowerCut();
    return result;
  }

  private async sync(log, mayFail: boolean) {
    const wait = () => new Promise<void>((resolve) => this.time.after(this.dice.below(3), resolve));
    await wait();
    if (mayFail && this.dice.percent(20)) this.disk.failNextSync = this.dice.pick(["EIO", "ENOSPC"]);
    // The write and the sync are apart in time, so that a crash can fall between them.
    const { disk } = this;
    disk.sync = async () => {
      await wait();
      if (!this.conditions.skipsSync) await LossyDisk.prototype.sync.call(disk);
    };
    try {
      await log.sync();
    } finally {
      Reflect.deleteProperty(disk, "sync");
    }
  }

  /** The operator answers what the last process reported, and settles doubts from the servers' books. */
  private resume(driver, replayer, settings) {
    const answers = {};
    const retry = [];
    const isTrusted = !["disk_full", "storage_failed"].includes(this.last?.error?.code);
    for (const { id } of (isTrusted && this.last?.waiting) || []) answers[id] = answerTo(id);
    for (const { id } of (isTrusted && this.last?.in_doubt) || []) {
      if (this.outside.writes.has(id)) answers[id] = this.outside.writes.get(id);
      else retry.push(id);
    }
    driver.resume(settings, checkDecisions(driver.run, { answers, retry }, replayer.answers));
  }

  private world() {
    const { time, dice } = this;
    return {
      virtualTime: false,
      hash: sha256,
      runId: () => "run",
      now: () => time.now,
      defer: (task) => time.after(0, task),
      setTimer: (delayMs, task) => time.after(delayMs, task),
      kind: (node) => kinds[node.spec.kind],
      simulate: () => undefined,
      lookUp: async () => ({ value: null }),
      perform: (call) =>
        new Promise((resolve) => {
          try {
            const outcome = this.outside.receive(call);
            time.after(dice.below(dice.pick([2, 30, 600])), () => resolve(outcome));
          } catch (error) {
            this.violation ??= error;
            resolve({ error: { code: "effect_failed", message: "violation", delivery: "answered" } });
          }
        }),
    };
  }
}
