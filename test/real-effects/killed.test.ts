import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { begin } from "../../packages/runtime/test/flows.js";
import { scratchFolder } from "../support/scratch.js";

const slow = 'shell(cmd: "sh", args: ["-c", "echo x >> ran; echo part; sleep 60"], timeout: 1s)';

async function runIn(source) {
  const baseDir = scratchFolder();
  const { first, goOn } = await begin(source, { input: null, baseDir, allow: { shell: ["sh"] } });
  await goOn();
  return { ...first, ran: () => readFileSync(join(baseDir, "ran"), "utf8") };
}

test.each([slow, `${slow} out int[]`, `supervise { ${slow} }`])(
  "`killed` gives what was printed by %s",
  async (agent) => {
    const { outputs, ran } = await runIn(
      `flow F { in any -> a  agent a = ${agent}  a.out -> out  a.killed -> out.killed }`,
    );
    expect([outputs, ran()]).toEqual([{ "out.killed": [{ stdout: "part\n", stderr: "" }] }, "x\n"]);
  },
);

test("a command cannot pass its output off as a kill", async () => {
  const printed = { killed: true, stdout: "", stderr: "" };
  const { outputs } = await runIn(`flow F { in any -> a
    agent a = shell(cmd: "echo", args: [${JSON.stringify(JSON.stringify(printed))}]) out { killed: bool }
    a.out -> out  a.killed -> out.killed }`);
  expect(outputs).toEqual({ out: [printed] });
});

test.each([
  ["", slow],
  [`effect build = ${slow}`, "build()"],
])(
  "with no such edge `supervise` catches the timeout, and does not run it again: %s",
  async (declared, member) => {
    const { outputs, ran } = await runIn(`${declared}
    flow F { in any -> a  agent a = supervise(retries: 2, fallback: error.message) { ${member} }  a.out -> out }`);
    expect([outputs.out, ran()]).toEqual([[expect.stringContaining("passed its timeout")], "x\n"]);
  },
);
