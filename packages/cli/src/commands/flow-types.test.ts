import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { flows, project } from "../../test/project.js";

const files = {
  "src/main.flow":
    'import "../shared/types.flow"\nflow Main { in Order -> a  agent a = emit(value: msg)  a.out -> out }',
  "shared/types.flow": "type Order = { id: int }",
};

test("--check fails until its fix has been followed, and whenever a flow has changed since", async () => {
  const { cwd, json, follow, read, write } = project(files);
  const stale = await json("flow types src shared --check");
  expect(stale).toMatchObject({ exit: 1, changed: ["src/main.d.flow.ts"] });
  expect(existsSync(join(cwd, "src/main.d.flow.ts"))).toBe(false);
  await follow(stale.error.fix);
  write("src/main.d.flow.ts", read("src/main.d.flow.ts").replaceAll("\n", "\r\n"));
  expect((await json("flow types src --check")).exit).toBe(0);
  write("shared/types.flow", "type Order = { id: string }");
  expect((await json("flow types src --check")).exit).toBe(1);
});

test("a file that the command did not write is kept, and a flow's errors are reported", async () => {
  const { json, read } = project({ ...files, ...flows, "src/main.flow.ts": "// mine" });
  expect((await json("flow types src --module")).error.code).toBe("invalid_argument");
  expect(read("src/main.flow.ts")).toBe("// mine");
  expect(await json("flow types broken.flow --write")).toMatchObject({ exit: 1, changed: [] });
});

test("--module writes a flow that runs with no bundler, from any folder", async () => {
  const { cwd, ain, read, write } = project({
    "package.json": '{ "type": "module" }',
    "src/a.flow": 'kind twice = module("./code.ts")\nflow A { in int -> a  agent a = twice()  a.out -> out }',
    "out/code.js": "export const twice = (n) => n * 2;",
    "out/app.js": `import { run } from "@ain/runtime"; import a from "./a.flow.js";
      console.log((await run(a, { input: 21, allow: { module: true }, journal: false })).outputs.out[0] + "");`,
  });
  symlinkSync(fileURLToPath(new URL("../../../../node_modules", import.meta.url)), join(cwd, "node_modules"));
  await ain("flow types src --module");
  write("out/a.flow.js", transformSync(read("src/a.flow.ts"), { loader: "ts" }).code);
  expect((await execa(process.execPath, ["out/app.js"], { cwd })).stdout).toBe("42");
});

test("--watch follows an import outside the folder, outlives an error, and finds a new flow", async () => {
  const { ain, read, write } = project(files);
  const watching = ain("flow types src --watch");
  onTestFinished(() => void watching.kill());
  let told = "";
  watching.stderr.on("data", (text) => {
    told += text;
  });
  const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 300 });
  await soon(() => expect(read("src/main.d.flow.ts")).toContain("id: number"));
  await soon(() => {
    write("shared/types.flow", "type Order = {");
    expect(told).toContain("error[");
  });
  write("shared/types.flow", "type Order = { id: string }");
  await soon(() => expect(read("src/main.d.flow.ts")).toContain("id: string"));
  write("src/new/echo.flow", flows["echo.flow"]);
  await soon(() => expect(read("src/new/echo.d.flow.ts")).toContain("Echo"));
  watching.kill("SIGINT");
  await watching;
});
