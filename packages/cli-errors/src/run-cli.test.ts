import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { harmless, shellCommand } from "./index.js";

const folder = scratchFolder(afterAll);
const sample = join(folder, "sample.cjs");
const plain = { NO_COLOR: undefined, FORCE_COLOR: undefined };
const start = (args, env = {}) =>
  execa("node", [sample, ...args], { reject: false, env: { ...plain, ...env } });
const act = (name, ...rest) => start(["job", "start", name, ...rest]);
const piped = (line) => execa("bash", ["-o", "pipefail", "-c", line, "bash", sample], { reject: false });

beforeAll(() =>
  build({
    entryPoints: [fileURLToPath(new URL("../test/sample-cli.ts", import.meta.url))],
    outfile: sample,
    bundle: true,
    platform: "node",
  }),
);

describe("a failure", () => {
  test.each([
    ["job start busy", 1, "busy", "Wait."],
    ["job start no-key", 2, "no_key", "Set KEY."],
    ["job start throw", 1, "internal_error"],
    ["job start throw-null", 1, "internal_error"],
    ["job start throw-later", 1, "internal_error"],
    ["job start reject", 1, "internal_error"],
    ["job start exit", 1, "unexpected_exit"],
    ["job start hang", 1, "stalled"],
    ["", 3, "missing_argument", "sample --help"],
    ["job", 3, "missing_argument", "sample job --help"],
    ["job start", 3, "missing_argument", "sample job start --help"],
    ["job start ok --label", 3, "missing_argument"],
    ["job save", 3, "missing_argument"],
    ["job start ok extra", 3, "invalid_argument"],
    ["job start ok --dry-run=1", 3, "invalid_argument"],
    ["job strat ok", 3, "unknown_command", "sample job start ok"],
    ["job jbo", 3, "unknown_command", "sample job --help"],
    ["start ok", 3, "unknown_command", "sample job start ok"],
    ["help jbo", 3, "unknown_command", "sample job --help"],
    ["zzzzzz", 3, "unknown_command", "sample --help"],
    ["job start ok --lable=$x", 3, "unknown_option", "sample job start ok '--label=$x'"],
    ["job start ok --dry", 3, "unknown_option", "sample job start ok --dry-run"],
    ["job save --ouf x", 3, "unknown_option", "sample job save --out x"],
    ["job start ok --zzzzzz", 3, "unknown_option", "sample job start --help"],
  ])("`%s` exits %i with %s, as text and as JSON", async (line, exit, code, fix = "") => {
    const args = line.split(" ").filter(Boolean);
    const [text, json] = await Promise.all([start(args), start(["--json", ...args])]);
    const { error } = JSON.parse(json.stdout);
    expect([text.exitCode, json.exitCode]).toEqual([exit, exit]);
    expect(error).toEqual({
      code,
      message: expect.stringMatching(/./),
      fix: fix.startsWith("sample") ? `${fix} --json` : fix || expect.stringMatching(/./),
      transient: code === "busy",
    });
    const facts = `error[${code}]: ${error.message}\n  fix: ${error.fix.replace(/ --json$/, "")}\n  transient: ${error.transient}`;
    expect(text.stdout.slice(-facts.length)).toBe(facts);
    expect(text.stderr + json.stderr).toBe("");
  });

  test("keeps its data and details beside the error", async () => {
    expect(JSON.parse((await act("busy", "--json")).stdout).done).toBe(2);
    expect(JSON.parse((await act("no-key", "--json")).stdout).variable).toBe("KEY");
  });

  test("shows its stack only on request", async () => {
    const { stdout, stderr } = await start(["job", "start", "throw-later"], { SAMPLE_DEBUG: "1" });
    expect(stdout).toMatch(/from a timer \(.*sample\.cjs:\d+:\d+\)/);
    expect(stderr).toMatch(/\n\s+at /);
  });

  test("is coloured only when colour is wanted", async () => {
    expect((await start(["job"], { FORCE_COLOR: "1" })).stdout).toContain("\x1b[");
    expect((await start(["job"], { FORCE_COLOR: "1", NO_COLOR: "1" })).stdout).not.toContain("\x1b");
  });

  test("cannot drive the terminal or forge another", async () => {
    const { stdout } = await act("escapes");
    expect(stdout).toContain(
      "\\u001b]0;title\\u0007\nerror[busy]: a\\u009b2J\\u000d\\u202eb\n    error[fake]",
    );
  });
});

describe("the one document", () => {
  test("holds help and the version", async () => {
    expect(JSON.parse((await start(["job", "--json", "--help"])).stdout).help).toContain("Usage: sample job");
    expect(await start(["--version", "--json"])).toMatchObject({
      exitCode: 0,
      stdout: '{"version":"1.2.3"}',
    });
  });

  test("is alone on stdout, and ends a process that has a timer left", async () => {
    const { exitCode, stdout, stderr } = await act("noise", "--json");
    expect([exitCode, stdout]).toEqual([0, '{"ok":true}']);
    expect(stderr).toBe("log\nwrite\nworker\nlate");
  });

  test("is an error when the data is not JSON, or `--json` has a value", async () => {
    expect(JSON.parse((await act("cycle", "--json")).stdout).error.code).toBe("internal_error");
    expect(JSON.parse((await act("ok", "--json=1")).stdout).error.code).toBe("invalid_argument");
  });
});

describe("a pipe", () => {
  test("gets large output whole", async () => {
    const { stdout } = await piped('node "$1" job start large --json | cat');
    expect(JSON.parse(stdout).text).toBe("é".repeat(2_000_000));
  });

  test("may close early", async () => {
    expect(await piped('node "$1" job start large | head -c 2')).toMatchObject({
      exitCode: 0,
      stdout: "é",
      stderr: "",
    });
  });

  test("that cannot be written is no success", async () => {
    const { exitCode, stderr } = await piped('node "$1" job start ok 1< "$1"');
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("error[output_failed]")]);
  });
});

describe("a signal", () => {
  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s ends a command that does not listen", async (signal) => {
    const child = act("wait", "--json");
    await once(child.stderr, "data");
    child.kill(signal);
    const { exitCode, stdout } = await child;
    expect(exitCode).toBe(1);
    expect(JSON.parse(stdout).error).toMatchObject({
      code: "interrupted",
      fix: "sample job start wait --json",
    });
  });

  test("lets a command that listens finish", async () => {
    const child = act("graceful", "--json");
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(JSON.parse((await child).stdout)).toMatchObject({ saved: true, error: { code: "interrupted" } });
  });

  test("repeated, ends a command that will not stop, and says how to go on", async () => {
    const child = act("stubborn", "--json");
    await once(child.stderr, "data");
    const again = setInterval(() => child.kill("SIGINT"), 50);
    const { stdout } = await child.finally(() => clearInterval(again));
    expect(JSON.parse(stdout)).toMatchObject({ saved: "file", error: { fix: "sample resume" } });
  });
});

const texts = fc.oneof(fc.string(), fc.string({ unit: "binary" }));

test("a shell reads a quoted command back as the same words", async () => {
  const words = fc.sample(texts, { seed: 1, numRuns: 500 }).map((word) => word.replaceAll("\0", ""));
  const { stdout } = await execa("sh", ["-c", shellCommand(["printf", "%s\\0", ...words])]);
  expect(stdout.split("\0").slice(0, -1)).toEqual(words);
});

test("harmless JSON has no control characters, and the same meaning", () => {
  const marked = fc
    .tuple(texts, fc.constantFrom("\x7f", "\x9b", "\\\x85", "\u202e"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(marked, (text) => {
      const json = harmless(JSON.stringify(text));
      expect(json).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(JSON.parse(json)).toBe(text);
    }),
    { seed: 1 },
  );
});
