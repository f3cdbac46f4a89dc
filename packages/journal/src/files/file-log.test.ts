import type { RunEvent } from "@ain/spec/model";
import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice.js";
import { commit } from "../../test/conformance.js";
import { all, noise, send, start } from "../../test/events.js";
import { LossyDisk } from "../../test/lossy-disk.js";
import { decodeJournal } from "../codec.js";
import { createLog, openLog } from "./file-log.js";

/** Owners die in mid-commit, by a kill or a power cut. Each must find all that any earlier one was told is safe. */
async function simulate(seed: number, skipSync?: "commit" | "open"): Promise<void> {
  const roll = new Dice(seed).below;
  let disk = new LossyDisk(roll);
  let log = await commit(createLog(disk), [start()]);
  let written: RunEvent[] = [start()];
  let safe = 1;
  const skipping = async <T>(when: string, action: () => Promise<T>): Promise<T> => {
    if (skipSync === when) disk.sync = async () => {};
    return action().finally(() => Reflect.deleteProperty(disk, "sync"));
  };
  const commitSome = () => {
    const events = Array.from({ length: 1 + roll(4) }, () => send(noise(roll(5), roll(400)), roll(99)));
    written.push(...events);
    return commit(log, events);
  };
  for (let owner = 0; owner < 8; owner++) {
    for (let n = roll(3); n > 0; n--) {
      await skipping("commit", commitSome);
      safe = written.length;
    }
    if (roll(4) === 0) {
      disk.failNextSync = "EIO";
      await commitSome().catch(() => {});
    } else if (roll(2)) {
      await new Promise<void>((killed) => {
        disk.sync = () => new Promise(() => killed());
        void commitSome();
      });
      Reflect.deleteProperty(disk, "sync");
    }
    if (roll(2)) disk = disk.afterPowerCut();
    log = openLog(disk);
    const found = await skipping("open", () => all(log.events()));
    expect(JSON.stringify(found.map(summary))).toBe(
      JSON.stringify(written.slice(0, Math.max(safe, found.length)).map(summary)),
    );
    [written, safe] = [found, found.length];
  }
}

const summary = (event: RunEvent) => [event.at, "value" in event && event.value];

async function simulateMany(skipSync?: "commit" | "open"): Promise<void> {
  for (let seed = 0; seed < 300; seed++) await simulate(seed, skipSync);
}

test("no crash, lost write or failed sync takes away an event that was confirmed", () => simulateMany());

test.each(["commit", "open"] as const)("the simulation fails without the sync on %s", async (which) => {
  await expect(simulateMany(which)).rejects.toThrow();
});

test.each([
  ["ENOSPC", "disk_full"],
  ["EDQUOT", "disk_full"],
  ["EIO", "storage_failed"],
])("a sync that fails with %s is %s, and no later one is believed", async (cause, code) => {
  const disk = new LossyDisk(new Dice(1).below);
  const log = await commit(createLog(disk), [start()]);
  disk.failNextSync = cause;
  await expect(commit(log, [send(1)])).rejects.toMatchObject({ code });
  await expect(log.sync()).rejects.toMatchObject({ code });
  await expect(commit(log, [send(2)])).rejects.toMatchObject({ code });
  await log.close();
  expect(disk.syncs).toBe(2);
  expect(decodeJournal(disk.cached)).toEqual([start()]);
});

test("syncs that overlap share a commit, and one with nothing new costs none", async () => {
  const disk = new LossyDisk(new Dice(1).below);
  const log = createLog(disk);
  await Promise.all([start(), send(1), send(2)].map((event) => commit(log, [event])));
  await log.sync();
  expect(disk.syncs).toBe(1);
});

test("an event that is not JSON fails the log, and spoils nothing", async () => {
  const disk = new LossyDisk(new Dice(1).below);
  const log = await commit(createLog(disk), [start()]);
  await expect(commit(log, [send(1n as never), send(2)])).rejects.toMatchObject({ code: "storage_failed" });
  expect(decodeJournal(disk.cached)).toEqual([start()]);
});
