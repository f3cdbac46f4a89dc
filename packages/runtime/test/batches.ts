import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { scratch } from "./flows.js";

export const module = fileURLToPath(new URL("../fixtures/batch-kinds.mjs", import.meta.url));

/** A folder in which the module's kinds leave notes, and which holds the batch's journals. */
export function meetingPlace() {
  const file = scratch();
  const notes = (name) =>
    existsSync(file(name)) ? readFileSync(file(name), "utf8").split("\n").slice(0, -1) : [];
  return {
    file,
    dir: dirname(file("x")),
    folder: file("rows"),
    notes,
    until: (name, count) => vi.waitUntil(() => notes(name).length >= count, { timeout: 100_000 }),
  };
}

export const range = (length) => Array.from({ length }, (_, n) => n);

export const endings = (results) => results.map(({ status, error }) => error?.code ?? status);
