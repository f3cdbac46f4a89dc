import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";

const cli = join(import.meta.dirname, "../..");
const APP = `import { createApp, createHandler } from "@ain/server";
  import echo from "./echo.flow";
  const owner: string = process.env.OWNER!;
  const app = createApp({ flows: { echo } });
  export const { GET, POST } = createHandler(app, { authorize: () => ({ owner }), chat: { flow: "echo" } });`;
const ECHO = 'flow Echo { in string -> a  agent a = emit(value: "re: " + msg)  a.out -> out }';

function serve(files, ...flags) {
  const cwd = scratchFolder();
  symlinkSync(join(cli, "node_modules"), join(cwd, "node_modules"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const server = execa(
    "node",
    [join(cli, "bin/ain.js"), "serve", "app.ts", "--port", "0", "--json", ...flags],
    { cwd, reject: false },
  );
  onTestFinished(() => void server.kill("SIGKILL"));
  return server;
}

test("it serves a TypeScript module that imports a flow, and ends well at a signal", async () => {
  const server = serve({ "app.ts": APP, "echo.flow": ECHO, ".env": "OWNER=ann" }, "--env-file", ".env");
  const [url] = /http\S+/.exec(String(await once(server.stderr, "data")));
  const body = JSON.stringify({
    id: "c",
    messages: [{ id: "m", role: "user", parts: [{ type: "text", text: "hi" }] }],
  });
  const response = await fetch(`${url}/api/chat`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  expect(await response.text()).toContain('"delta":"re: hi"');
  server.kill("SIGTERM");
  expect((await server).exitCode).toBe(0);
});

test.each([
  [
    "a flow with an error",
    { "app.ts": APP, "echo.flow": ECHO.replace("emit", "emitt") },
    "check_failed",
    "E-KIND",
  ],
  ["no handler", { "app.ts": "export const app = 1;" }, "missing_handler", "exports no handler"],
  [
    "no `authorize`",
    { "app.ts": APP.replace(/authorize.*?\), /, ""), "echo.flow": ECHO },
    "invalid_argument",
    "authorize",
  ],
])("a module with %s is refused", async (_, files, code, words) => {
  expect(JSON.parse((await serve(files)).stdout).error).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});
