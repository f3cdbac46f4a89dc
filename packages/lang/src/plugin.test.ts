import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, context } from "esbuild";
import { execa } from "execa";
import { createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { flows, withFlows } from "./plugin.js";

function project(files) {
  const folder = scratchFolder();
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  symlinkSync(fileURLToPath(new URL("../../../node_modules", import.meta.url)), join(folder, "node_modules"));
  const options = {
    absWorkingDir: folder,
    entryPoints: ["app.js"],
    bundle: true,
    platform: "node",
    logLevel: "silent",
    plugins: [flows.esbuild()],
  };
  return { folder, write, options };
}

const greeting = {
  "app.js": 'export { default } from "./flows/main.flow";',
  "flows/main.flow": 'import "./parts.flow"\nflow Main { in string -> a  agent a = Greet()  a.out -> out }',
  "flows/parts.flow":
    'flow Greet { in string -> a  agent a = emit(value: include("./hi.prompt"))  a.out -> out }',
  "flows/hi.prompt": "Hello ${msg}",
};

test("a flow's declarations are written beside it, and only when they change", async () => {
  const { folder, options } = project(greeting);
  const path = join(folder, "flows/main.d.flow.ts");
  await build({ ...options, write: false, plugins: [flows.esbuild({ declarations: false })] });
  expect(existsSync(path)).toBe(false);
  await build({ ...options, write: false });
  expect(readFileSync(path, "utf8")).toContain("export type Input = string;");
  const { mtimeMs } = statSync(path);
  await build({ ...options, write: false });
  expect(statSync(path).mtimeMs).toBe(mtimeMs);
});

test("a mistake in an imported file is a build error at its place there", async () => {
  const { options } = project({ ...greeting, "flows/parts.flow": "flow Greet {\n  in string -> nobody\n}" });
  const { errors } = await build({ ...options, write: false }).catch((failure) => failure);
  expect(errors).toMatchObject([
    {
      text: expect.stringContaining("nobody"),
      location: { file: expect.stringMatching(/parts\.flow$/), line: 2, column: 15 },
    },
  ]);
});

test("esbuild builds again when an included file appears, or changes", async () => {
  const { folder, write, options } = project(greeting);
  rmSync(join(folder, "flows/hi.prompt"));
  let built = "";
  const spy = {
    name: "spy",
    setup: ({ onEnd }) =>
      onEnd(({ errors, outputFiles }) => {
        built = errors[0]?.text ?? outputFiles[0].text;
      }),
  };
  const watching = await context({ ...options, write: false, plugins: [flows.esbuild(), spy] });
  onTestFinished(() => watching.dispose());
  await watching.watch();
  await vi.waitFor(() => expect(built).toContain("error["), 60_000);
  for (const text of ["First words", "Other words, later"]) {
    write("flows/hi.prompt", text);
    await vi.waitFor(() => expect(built).toContain(text), 60_000);
  }
});

test("Vite loads a flow again when a file that it imports or includes changes", async () => {
  const { folder, write } = project(greeting);
  const server = await createServer({
    root: folder,
    cacheDir: join(folder, ".cache"),
    configFile: false,
    logLevel: "silent",
    plugins: [flows.vite()],
    server: { middlewareMode: true, ws: false },
  });
  onTestFinished(() => server.close());
  const loaded = async () => JSON.stringify((await server.ssrLoadModule("/app.js")).default);
  expect(await loaded()).toContain("Hello");
  const shows = (name, text, expected) =>
    vi.waitFor(
      async () => {
        if (!(await loaded()).includes(expected)) write(name, text);
        expect(await loaded()).toContain(expected);
      },
      { timeout: 60_000, interval: 300 },
    );
  await shows("flows/hi.prompt", "Welcome", "Welcome");
  await shows(
    "flows/parts.flow",
    greeting["flows/parts.flow"].replace("value: ", 'value: "Oh! " + '),
    "Oh! ",
  );
});

test.each([
  ["esm", "app.mjs"],
  ["cjs", "app.cjs"],
])("a bundle as %s brings a flow's modules and nets, and needs no file", async (format, name) => {
  const { folder, options } = project({
    "app.js": `import { resume, run } from "@ain/runtime";
      import spec from "./flows/main.flow";
      const options = { allow: { module: true }, workers: 1 };
      const say = (told) => console.log(JSON.stringify(told.outputs ?? told.code));
      (async () => {
        await run(spec, { input: 1, journal: false }).catch(say);
        await run(spec, { ...options, input: 20, journal: "run.jsonl", stopAfter: 1 });
        await resume("run.jsonl", options).catch(say);
        say(await resume("run.jsonl", { ...options, spec }));
      })();`,
    "flows/main.flow": `import "./lib/parts.flow"
      flow Main {
        in int -> a
        agent a = twice()  agent b = next()  agent c = net(file: "plus.net")
        a.out -> b  b.out -> c  c.out -> out
      }`,
    "flows/lib/parts.flow":
      'kind twice = module("./code.ts") in int out int\neffect next = module("code.ts") in int out int',
    "flows/lib/code.ts":
      "export const twice = (n: number) => n * 2;\nexport const next = (n: number) => n + 1;",
    "flows/plus.net": "net main(r, n) { r ~ n }",
  });
  const elsewhere = scratchFolder();
  await build({ ...options, format, outfile: join(elsewhere, name) });
  rmSync(join(folder, "flows"), { recursive: true });
  const { stdout } = await execa(process.execPath, [name], {
    cwd: elsewhere,
    env: { NODE_PATH: "" },
    lines: true,
  });
  expect(stdout).toEqual(['"not_allowed"', '"file_not_found"', '{"out":[41]}']);
});

test("the bundle of a plain flow holds no parser, loader of modules or pool of threads", async () => {
  const { options } = project({
    ...greeting,
    "app.js": `${greeting["app.js"]} export * from "@ain/runtime";`,
  });
  const { metafile } = await build({ ...options, format: "esm", write: false, metafile: true });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs.filter((path) => /packages\/runtime/.test(path))).not.toEqual([]);
  expect(inputs.filter((path) => /packages\/(lang|net)\/|ohm-js|jiti|piscina|@ai-sdk/.test(path))).toEqual(
    [],
  );
});

test("a Next.js configuration keeps its own rules and its own `webpack`", () => {
  const own = {
    turbopack: { root: "/app", rules: { "*.svg": ["svgr"] } },
    webpack: (config) => ({ ...config, own: true }),
  };
  const { turbopack, webpack } = withFlows(own);
  expect([turbopack.root, Object.keys(turbopack.rules)]).toEqual(["/app", ["*.svg", "*.flow"]]);
  expect(webpack({ plugins: [] })).toMatchObject({ own: true, plugins: [{ apply: expect.any(Function) }] });
});
