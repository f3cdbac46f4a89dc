import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";
import { callOf, handlers, secretAt } from "../../test/calls.js";
import { isAlive, until } from "../../test/servers.js";

const TOKEN = "canary-4711-token";

function setUp(env = {}) {
  const baseDir = scratchFolder();
  const allow = { shell: ["sh", "env", "no-such-program"], env: ["TOKEN"] };
  const { perform } = handlers({ baseDir, allow, env: { TOKEN, OPENAI_API_KEY: "sk-0123456789", ...env } });
  const sh = (script: string, request = {}, more = {}) =>
    perform("shell", { cmd: "sh", args: ["-c", script], ...request }, more);
  const file = join(baseDir, "pid");
  const grandchild = () => (existsSync(file) ? Number(readFileSync(file, "utf8")) : 0);
  return { baseDir, perform, sh, grandchild };
}

const background = "sleep 600 & echo $! > pid";

test("no shell reads the arguments, and echo needs no permission", async () => {
  const outcome = await handlers().perform("shell", { cmd: "echo", args: ["$HOME; `id` *"] });
  expect(outcome).toEqual({ value: { status: 0, stdout: "$HOME; `id` *\n", stderr: "" } });
});

test.each([
  [{ cmd: "touch", args: ["x"] }, "not_allowed"],
  [{ cmd: "./echo" }, "not_allowed"],
  [{ cmd: "no-such-program" }, "effect_failed"],
  [{ cmd: "echo", cwd: "nowhere" }, "effect_failed"],
  [{ cmd: "echo", args: ["\0"] }, "effect_failed"],
])("%j does not start", async (request, code) => {
  expect((await setUp().perform("shell", request)).error).toMatchObject({ code, delivery: "none" });
});

test("the folder does not choose the program", async () => {
  const { baseDir, perform } = setUp({ PATH: `.:${process.env.PATH}` });
  mkdirSync(join(baseDir, "sub"));
  writeFileSync(join(baseDir, "sub", "echo"), "#!/bin/sh\nprintf impostor", { mode: 0o755 });
  expect(await perform("shell", { cmd: "echo", args: ["real"], cwd: "sub", expect: "text" })).toEqual({
    value: "real\n",
  });
});

test("any status is a result, unless output of a type is expected", async () => {
  const { sh } = setUp();
  expect((await sh("echo oops >&2; exit 3")).value).toEqual({ status: 3, stdout: "", stderr: "oops\n" });
  expect((await sh("kill -9 $$")).value).toMatchObject({ status: 137 });
  const error = { delivery: "answered", message: '"sh" exited with status 3: oops' };
  expect(await sh("echo oops >&2; exit 3", { expect: "body" })).toMatchObject({ error });
  expect(await sh("cat; echo [1]", { expect: "body" })).toEqual({ value: [1] });
});

test("a command inherits no secret, and cannot print one that it was given", async () => {
  const { perform } = setUp();
  expect((await perform("shell", { cmd: "env", expect: "text" })).value).not.toMatch(/TOKEN|OPENAI|VITEST/);
  const args = ["-c", 'echo ${#0} "$0"; echo "$0" | base64 >&2', ""];
  const { value } = await perform("shell", { cmd: "sh", args, secrets: secretAt(["args", 2]) });
  expect(value).toMatchObject({ stdout: "17 [redacted]\n", stderr: expect.stringContaining("[redacted]") });
});

test("endless output ends the command", async () => {
  expect((await setUp().sh("yes")).error).toMatchObject({
    message: expect.stringContaining("16 MiB"),
    delivery: "answered",
  });
});

test("a timeout ends grandchildren too", async () => {
  const { sh, grandchild } = setUp();
  // On a loaded machine a short timeout may come before the grandchild does.
  for (let timeout = 200; !grandchild(); timeout *= 2) {
    const error = { message: expect.stringContaining("timeout"), delivery: "answered" };
    expect(await sh(`trap "" TERM; ${background}; wait`, { timeout })).toMatchObject({ error });
  }
  await until(() => !isAlive(grandchild()));
});

test("a cancel ends grandchildren too", async () => {
  const { sh, grandchild } = setUp();
  const stop = new AbortController();
  const outcome = sh(`${background}; wait`, {}, { signal: stop.signal });
  expect(isAlive(await until(grandchild))).toBe(true);
  stop.abort();
  expect((await outcome).error?.delivery).toBe("unknown");
  await until(() => !isAlive(grandchild()));
});

test("what a command leaves running is ended with it", async () => {
  const { sh, grandchild } = setUp();
  expect((await sh(background)).value).toMatchObject({ status: 0 });
  await until(() => !isAlive(grandchild()));
});

test("the group ends when our own process is killed", async () => {
  const { baseDir, grandchild } = setUp();
  // The command's input closes once it is guarded.
  const call = callOf("shell", { cmd: "sh", args: ["-c", `cat; ${background}; wait`] });
  const program = `
    import { createOutside } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url))};
    createOutside({ allow: { shell: ["sh"] } }).perform(${JSON.stringify(call)}, new AbortController());`;
  const host = execa(process.execPath, ["--input-type=module", "-e", program], {
    cwd: baseDir,
    reject: false,
  });
  expect(isAlive(await until(grandchild))).toBe(true);
  host.kill("SIGKILL");
  await until(() => !isAlive(grandchild()));
});

test.each([
  ["its group", "sleep 600 &"],
  [
    "a process that left its group",
    `"$0" -e 'child_process.spawn("sleep", ["3"], { detached: true, stdio: "inherit" }).unref()' &`,
  ],
])("with `killed`, a timeout gives what was printed, though %s holds the pipes", async (_, start) => {
  const { perform } = handlers({ env: { TOKEN: "canary-4711" }, allow: { shell: ["sh"], env: ["TOKEN"] } });
  const args = ["-c", `${start} echo $$ $!; printf 'é canary-4' >&2; sleep 600`, process.execPath];
  const { value } = await perform("shell", { cmd: "sh", args, timeout: 500, killed: true, expect: "body" });
  expect(value).toEqual({
    killed: true,
    stdout: expect.stringMatching(/^\d+ \d+\n$/),
    stderr: "é [redacted]",
  });
  expect((value as { stdout: string }).stdout.split(" ").map(Number).some(isAlive)).toBe(false);
});

test("`killed` changes neither a command that ends in time nor a cancel", async () => {
  const { perform } = handlers({ allow: { shell: ["sleep"] } });
  expect(await perform("shell", { cmd: "echo", args: ["a"], killed: true, expect: "text" })).toEqual({
    value: "a\n",
  });
  const cancelled = perform(
    "shell",
    { cmd: "sleep", args: ["600"], killed: true },
    { signal: AbortSignal.timeout(200) },
  );
  expect((await cancelled).error?.message).toContain("cancelled");
});
