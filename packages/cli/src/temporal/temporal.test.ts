import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { documentOf, flows, project, words } from "../../test/project.js";

const cli = fileURLToPath(new URL("../..", import.meta.url));
// Every line here is refused before the command connects.
const on = "--temporal temporal.invalid:7233";
const files = { ...flows, "rows.jsonl": "1\n", "taken.jsonl": "" };

/** The command as it is installed globally: far from the project, and without Temporal beside it. */
function installedApart() {
  const [global, here] = [project(), project(files)];
  for (const part of ["bin", "dist", "package.json"])
    cpSync(join(cli, part), join(global.cwd, part), { recursive: true });
  symlinkSync(join(cli, "node_modules"), join(global.cwd, "node_modules"));
  const options = { cwd: here.cwd, extendEnv: false, reject: false };
  const json = async (line) =>
    documentOf(
      await execa(process.execPath, [join(global.cwd, "bin/ain.js"), ...words(line), "--json"], options),
    );
  return { ...here, json };
}

test.each([
  "worker",
  "flow run research.flow",
  "flow resume some-run",
  "flow batch echo.flow --inputs rows.jsonl --out out.jsonl",
])("ain %s says how to install the package", async (line) => {
  expect(await installedApart().json(`${line} ${on}`)).toMatchObject({
    exit: 2,
    error: { code: "missing_package", fix: "npm install @ain/temporal", transient: false },
  });
});

test("the package is found in the project, when it is not beside the command", async () => {
  const { json, write } = installedApart();
  write(
    "node_modules/@ain/temporal/package.json",
    '{ "type": "module", "exports": { "./worker": "./worker.js" } }',
  );
  write(
    "node_modules/@ain/temporal/worker.js",
    "export const runWorker = ({ taskQueue }) => { throw Error(`asked for ${taskQueue}`) }",
  );
  expect((await json(`worker --task-queue mine ${on}`)).error.message).toContain("asked for mine");
});

test.each([
  [
    `flow run research.flow ${on} --real-effects --allow-env KEY`,
    "invalid_argument",
    /--real-effects, --allow-env must be given to `ain worker`/,
  ],
  [`flow run research.flow ${on} --checkpoint c.json`, "invalid_argument", /--checkpoint cannot/],
  [`flow run research.flow ${on} --journal taken.jsonl`, "journal_exists", /taken.jsonl/],
  ["flow run research.flow --task-queue mine", "invalid_argument", /without --temporal/],
  ["flow run research.flow --temporal host:99999", "invalid_argument", /HOST:PORT/],
  [`flow resume research.flow some-run ${on}`, "invalid_argument", /its id alone/],
  [
    `flow batch echo.flow --inputs rows.jsonl --out out.jsonl --budget usd=1 ${on}`,
    "invalid_argument",
    /one --budget for all/,
  ],
])("ain %s is refused", async (line, code, message) => {
  expect(await project(files).json(line)).toMatchObject({
    exit: 3,
    error: { code, message: expect.stringMatching(message) },
  });
});
