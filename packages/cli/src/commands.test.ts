import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commonCatalogue } from "@ain/cli-errors";
import { errorCatalogue } from "@ain/spec/model";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { outcomes, unwritable } from "../test/outcomes.js";
import { bin, flows, project } from "../test/project.js";
import { commands } from "./commands.js";

const catalogue = { ...commonCatalogue, ...errorCatalogue };
const seed = scratchFolder(afterAll);

beforeAll(async () => {
  const research = readFileSync(new URL("../../../examples/research.flow", import.meta.url), "utf8");
  const files = {
    ...flows,
    "one.net": "net main(r) { r ~ 1 }",
    "zero.net": "net main(r) { r ~ 1 / 0 }",
    "research.flow": research,
    "edited.flow": research.replace("How do", "Why do"),
    "rows.csv": "n,to\n0,3\n",
    "judge.flow": "flow Judge {\n  in any -> a\n  agent a = emit(value: { good: 0.5 })\n  a.out -> out\n}\n",
    "untidy.flow": "flow   A{agent a=emit(value:1) input a 1}",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(seed, name), text);
  const $ = execa({ cwd: seed, reject: false });
  await $`node ${bin} flow run research.flow --journal done.jsonl`;
  await $`node ${bin} flow run research.flow --journal stopped.jsonl --stop-after 3`;
  await $`node ${bin} flow run ask.flow --journal waiting.jsonl`;
  const done = readFileSync(join(seed, "done.jsonl"), "utf8");
  writeFileSync(join(seed, "damaged.jsonl"), done.replace('"effect"', '"defect"'));
});

function seeded() {
  const fresh = project();
  cpSync(seed, fresh.cwd, { recursive: true });
  mkdirSync(join(fresh.cwd, "blocked"));
  for (const link of [unwritable, "blocked/main.flow"]) symlinkSync("nowhere/file", join(fresh.cwd, link));
  return fresh;
}

async function expectOutcome(line: string, exit: number, code?: string) {
  const args = line.split(" ").filter(Boolean);
  const [text, json] = await Promise.all([seeded().ain(args), seeded().ain(["--json", ...args])]);
  expect([text.exitCode, json.exitCode], text.stdout + text.stderr).toEqual([exit, exit]);
  expect(text.stdout + text.stderr + json.stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
  const { error } = JSON.parse(json.stdout);
  if (!code) return expect(error).toBeUndefined();
  const said = expect.stringMatching(/\S/);
  expect(error).toMatchObject({
    code,
    message: said,
    fix: said,
    transient: catalogue[code].transient ?? false,
  });
  expect(catalogue[code].exit).toBe(exit);
  expect(text.stdout).toMatch(
    new RegExp(`^error\\[${code}\\]: [^]+\n  fix: .+\n  transient: ${error.transient}$`, "m"),
  );
}

test("every command has a row of outcomes", () => {
  expect(Object.keys(outcomes).sort()).toEqual(commands.map(({ name }) => name).sort());
});

describe.each(Object.entries(outcomes))("ain %s", (name, row) => {
  if (row[0] !== null) test("exits 0 when done", () => expectOutcome(`${name} ${row[0]}`, 0));
  for (const exit of [1, 2, 3] as const) {
    const [line, code] = row[exit] ?? [];
    if (code) test(`exits ${exit} with ${code}`, () => expectOutcome(`${name} ${line}`, exit, code));
  }
  test("refuses an unknown option", () =>
    expectOutcome(`${name} ${row[0] ?? ""} --hlep`, 3, "unknown_option"));
});

test("a code that two catalogues share has one meaning", () => {
  const shared = Object.keys(commonCatalogue).filter((code) => code in errorCatalogue);
  for (const code of shared) expect(errorCatalogue[code]).toMatchObject(commonCatalogue[code]);
  expect(shared).toContain("invalid_argument");
});
