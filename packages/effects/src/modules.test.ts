import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { createOutside } from "./index.js";

function folderWith(files: Record<string, string>) {
  const baseDir = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(baseDir, name), text);
  const load = (path: string, name: string, module = true) =>
    createOutside({ baseDir, allow: { module } }).loadExport(path, name);
  return { baseDir, load };
}

test("a TypeScript module loads once for all runs", async () => {
  const { load } = folderWith({
    "step.ts": "export enum Step { One = 1 }",
    "count.ts":
      'import { Step } from "./step.js"; let n: number = 0; export const count = () => (n += Step.One);',
  });
  expect([(await load("./count.ts", "count"))(), (await load("count.ts", "count"))()]).toEqual([1, 2]);
});

test("no code runs without permission", async () => {
  const { baseDir, load } = folderWith({
    "a.ts": 'require("node:fs").writeFileSync(__dirname + "/ran", "")',
  });
  await expect(load("a.ts", "a", false)).rejects.toMatchObject({ code: "not_allowed" });
  expect(existsSync(join(baseDir, "ran"))).toBe(false);
});

test.each([
  ["gone.ts", "save", "file_not_found", "does not exist"],
  ["bad.ts", "save", "missing_handler", "failed to load"],
  ["a.ts", "saves", "missing_handler", "did you mean `save`?"],
  ["a.ts", "limit", "missing_handler", "no function"],
  ["a.ts", "constructor", "missing_handler", "no function"],
])("%s with %s is %s", async (path, name, code, words) => {
  const { load } = folderWith({
    "a.ts": "export const limit = 1; export function save() {}",
    "bad.ts": "export (",
  });
  await expect(load(path, name)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});
