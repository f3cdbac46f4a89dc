/** A claim on a journal is an empty file whose name says who made it, so it can never be half written. */
import { type BigIntStats, readlinkSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import crc32 from "crc-32";
import { systemCode, unless } from "../store/errors.js";

/** How long a claim holds without being renewed, where its process cannot be examined. */
export const LEASE_MS = 15_000;

let cachedSpace: string | undefined;

/** Names the set of processes whose ids mean something here: a machine, or a container. */
function processSpace(): string {
  cachedSpace ??= (crc32.str(`${hostname()} ${pidNamespace()}`) >>> 0).toString(36);
  return cachedSpace;
}

function pidNamespace(): string | undefined {
  return unless(["ENOENT", "EACCES", "EPERM"], () => readlinkSync("/proc/self/ns/pid"));
}

/** `fd` is the claimant's descriptor of the journal. */
export function claimName(fd: number): string {
  return [process.pid, fd, processSpace(), Math.random().toString(36).slice(2)].join("-");
}

export function claimantOf(name: string): string {
  const [pid, , space] = name.split("-");
  return space === processSpace() ? `process ${pid}` : `process ${pid} of another machine or container`;
}

/** `own` is the asker's descriptor of the journal, if it has one. */
export function isLive(folder: string, name: string, journal: BigIntStats, own?: number): boolean {
  const [, pid, fd, space] = /^([1-9]\d*)-(\d+)-(\w+)-\w*$/.exec(name) ?? [];
  if (pid === undefined) return false;
  if (space === processSpace()) {
    if (Number(pid) === process.pid && Number(fd) === own) return false;
    const holds = holdsFile(Number(pid), Number(fd), journal);
    if (holds !== undefined) return holds;
  }
  const renewed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - renewed < LEASE_MS;
}

/** Linux shows a process's open files, which sees through a reused id, a zombie and a dead worker thread. */
function holdsFile(pid: number, fd: number, journal: BigIntStats): boolean | undefined {
  try {
    process.kill(pid, 0);
    if (pidNamespace() === undefined) return undefined;
    const held = statSync(`/proc/${pid}/fd/${fd}`, { bigint: true });
    return held.ino === journal.ino && held.dev === journal.dev;
  } catch (error) {
    return systemCode(error) === "ESRCH" || systemCode(error) === "ENOENT" ? false : undefined;
  }
}
