import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";
import { commit } from "../../test/conformance.js";
import { all, send, start } from "../../test/events.js";
import { encodeJournal } from "../codec.js";
import { openJournal, readEvents } from "../index.js";
import { claimName, LEASE_MS } from "./claim.js";

const locked = { code: "run_locked", transient: true };

function journal(): string {
  const path = join(scratchFolder(), "run.jsonl");
  fs.writeFileSync(path, encodeJournal([start()]));
  return path;
}

function plantClaim(path: string, name: string, ageMs = 0): void {
  const claim = join(`${path}.lock`, name);
  const time = new Date(Date.now() - ageMs);
  fs.mkdirSync(dirname(claim), { recursive: true });
  fs.writeFileSync(claim, "");
  fs.utimesSync(claim, time, time);
}

async function rival(path: string) {
  const program = fileURLToPath(new URL("../../test/owner.mjs", import.meta.url));
  const child = spawn(process.execPath, [program, path], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  await lines.next();
  return {
    async open() {
      child.stdin.write("\n");
      return (await lines.next()).value;
    },
    async kill() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

test("a second owner is refused, here, through a link and in another process, until the first lets go", async () => {
  const path = journal();
  const link = join(scratchFolder(), "link.jsonl");
  fs.symlinkSync(path, link);
  const other = await rival(link);
  const log = await openJournal(path);
  await expect(openJournal(path)).rejects.toMatchObject(locked);
  await expect(openJournal(link)).rejects.toMatchObject(locked);
  expect(await other.open()).toBe("run_locked");
  expect(await all(readEvents(path))).toEqual([start()]);
  await log.close();
  expect(fs.readdirSync(dirname(path))).toEqual(["run.jsonl"]);
  expect(await other.open()).toBe("owner");
  await expect(openJournal(path)).rejects.toMatchObject(locked);
});

test("of the processes that race for a killed owner's journal, exactly one gets it", async () => {
  const path = journal();
  const rivals = await Promise.all(Array.from({ length: 6 }, () => rival(path)));
  while (rivals.length > 0) {
    const outcomes = await Promise.all(rivals.map((each) => each.open()));
    expect(outcomes.toSorted()).toEqual(["owner", ...rivals.slice(1).map(() => "run_locked")]);
    await rivals.splice(outcomes.indexOf("owner"), 1)[0].kill();
  }
});

test("a dead owner's id does not block, though a live process has it now", async () => {
  const path = journal();
  // Only Linux shows at once that the process is not the owner.
  const ageMs = process.platform === "linux" ? 0 : 2 * LEASE_MS;
  for (let fd = 0; fd < 64; fd++) {
    plantClaim(path, claimName(fd), ageMs);
    plantClaim(path, claimName(fd).replace(/^\d+/, String(process.ppid)), ageMs);
  }
  await (await openJournal(path)).close();
  expect(fs.existsSync(`${path}.lock`)).toBe(false);
});

test("an owner in another container holds the run for as long as it renews its claim", async () => {
  const path = journal();
  plantClaim(path, "1-20-elsewhere-x", -3_600_000);
  await expect(openJournal(path)).rejects.toThrow(/another machine or container/);
  plantClaim(path, "1-20-elsewhere-x", 2 * LEASE_MS);
  await (await openJournal(path)).close();
});

test("an owner that wakes to find its claim gone writes nothing", async () => {
  const path = journal();
  const log = await openJournal(path);
  await all(log.events());
  fs.rmSync(`${path}.lock`, { recursive: true });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + LEASE_MS });
  onTestFinished(() => void vi.useRealTimers());
  await expect(commit(log, [send(1)])).rejects.toMatchObject(locked);
  await log.close();
  expect(await all(readEvents(path))).toEqual([start()]);
});
