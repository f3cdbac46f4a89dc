// The ways in which people get the project. These need the npm registry, and work on a private copy of the tree.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { publint } from "publint";
import { afterAll, beforeAll, expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "ain-install-"));
const clone = join(scratch, "clone");
const packed = join(scratch, "tarballs");
const research = join(root, "examples", "research.flow");
const printed =
  /^flow=Research steps=7 state=[0-9a-f]{64}\nledger=\{.*"effects":4,"steps":7\}\noutput writer\.out=/m;

// A user's shell has none of what `npm run` adds, the checkout's own `ain` least of all.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_registry)|NODE_PATH|NODE_ENV|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(":")
    .filter((folder) => !folder.includes("node_modules/.bin"))
    .join(":"),
};
const within = (cwd) => execa({ cwd, env, extendEnv: false, stdin: "ignore" });
const tarballs = () => readdirSync(packed).map((name) => join(packed, name));

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return folder;
}

/** Beside the plain run, this reaches what is loaded late: a TypeScript module, a worker, the viewer's page. */
async function expectWorking(ain, folder) {
  const $ = within(folder);
  expect((await $`${ain} flow run ${research} --journal run.jsonl`).stdout).toMatch(printed);
  await $`${ain} trace view run.jsonl --out run.html`;
  expect(readFileSync(join(folder, "run.html"), "utf8")).toContain("Research");
  writeFileSync(join(folder, "kinds.ts"), "export const twice = (n: number): number => n * 2;");
  writeFileSync(
    join(folder, "twice.flow"),
    'kind twice = module("./kinds.ts") in int out int\nflow Twice { in int -> a  agent a = twice()  a.out -> out }',
  );
  const { stdout } = await $`${ain} flow run twice.flow --input 21 --allow-module --workers 2 --json`;
  expect(JSON.parse(stdout).outputs).toEqual({ out: [42] });
}

let firstStart = "";

beforeAll(async () => {
  const { stdout } = await within(root)`git ls-files -z --cached --others --exclude-standard`;
  for (const file of stdout.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(clone, file));
  }
  const $ = within(clone);
  await $`git init --quiet`;
  await $`git add --all`;
  await $`git -c user.name=test -c user.email=test@example.invalid commit --quiet --message copy`;
  firstStart = (await $`npm start --silent -- flow run examples/research.flow`).stdout;
  await $`npm run build`;
  await $`npx --yes ${packageManager} --filter @ain/* pack --pack-destination ${packed}`;
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("a clean clone sets itself up and runs a flow, with nothing else on stdout", async () => {
  expect(firstStart).toMatch(printed);
  expect(firstStart.split("\n")).toHaveLength(3);
  expect((await within(clone)`node_modules/.bin/ain flow run ${research}`).stdout).toBe(firstStart);
  expect((await within(clone)`git status --porcelain`).stdout).toBe("");
});

test("publint finds nothing in any package", async () => {
  expect(tarballs().length).toBeGreaterThanOrEqual(9);
  for (const file of tarballs()) {
    const tarball = new Uint8Array(readFileSync(file)).buffer;
    const { messages } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages, file).toEqual([]);
  }
});

test("each package carries its licence and its README", async () => {
  for (const file of tarballs()) {
    const { stdout: listed } = await execa("tar", ["tzf", file], { lines: true });
    expect(listed, file).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
  }
});

const app = `
import { compile } from "@ain/lang";
import { run } from "@ain/runtime";

const { spec } = compile("kind add  flow Sum { in int -> a  agent a = add()  a.out -> out }");
if (!spec) throw new Error("the flow has errors");
const result = await run(spec, { input: 1, kinds: { add: async (n: number) => n + 1 } });
// @ts-expect-error: the declarations are real, and not \`any\`
result.status satisfies number;
console.log(result.status, JSON.stringify(result.outputs));
`;

test("the tarballs give a working CLI, and libraries that a TypeScript app can use", async () => {
  const folder = emptyProject("from-tarballs");
  const $ = within(folder);
  const tools = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
  await $`npm install --no-audit --no-fund ${tarballs()} ${tools}`;
  await expectWorking("node_modules/.bin/ain", folder);
  writeFileSync(join(folder, "app.ts"), app);
  await $`node_modules/.bin/tsc --strict --module nodenext --target es2023 --types node app.ts`;
  expect((await $`node app.js`).stdout).toBe('done {"out":[2]}');
});

test("the tarballs install globally", async () => {
  const folder = emptyProject("global-tarballs");
  await within(folder)`npm install --no-audit --no-fund --global --prefix ${folder} ${tarballs()}`;
  await expectWorking("bin/ain", folder);
});

test("a git URL installs in a project", async () => {
  const folder = emptyProject("from-git");
  await within(folder)`npm install --no-audit --no-fund git+file://${clone}`;
  await expectWorking("node_modules/.bin/ain", folder);
});

test("a git URL installs globally", async () => {
  const folder = emptyProject("global-git");
  await within(
    folder,
  )`npm install --no-audit --no-fund --global --install-links --prefix ${folder} git+file://${clone}`;
  await expectWorking("bin/ain", folder);
});
