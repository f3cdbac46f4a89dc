import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { refusingUrl } from "../../../effects/test/servers.js";
import { startDevServer } from "../../../temporal/test/dev-server.mjs";
import { documentOf, flows, project } from "../../test/project.js";

vi.setConfig({ testTimeout: 300_000 });

let server: Awaited<ReturnType<typeof startDevServer>>;
beforeAll(async () => {
  server = await startDevServer();
});
afterAll(() => server?.stop());

const files = {
  ...flows,
  "git.flow": 'flow Git { agent a = shell(cmd: "git")  input a 1 }',
  "sub/shout.flow": 'kind shout = module("./kinds.mjs")\nflow Shout { agent a = shout()  input a "hi" }',
  "sub/kinds.mjs": "export const shout = (text) => text.toUpperCase();",
  "rows.flow": `flow Rows {
    in int -> big
    agent big = route(yes: msg > 1)  agent ask = human() out bool
    big.yes -> ask  big.else -> out  ask.out -> out
  }`,
  "rows.jsonl": "1\n2\n0\n",
};

test("a worker serves run, resume and batch, and every fix can be followed", async () => {
  const { ain, json, follow, read, write } = project(files);
  const on = `--temporal ${server.address}`;
  const worker = ain(`worker ${on} --allow-module --json`);
  onTestFinished(() => void worker.kill("SIGKILL"));
  await new Promise((resolve) => worker.stderr.on("data", (text) => /^serving/m.test(text) && resolve(text)));

  const { state_hash } = await json("flow run research.flow");
  expect(await json(`flow run research.flow ${on} --journal run.jsonl`)).toMatchObject({
    exit: 0,
    state_hash,
  });
  expect(await json("flow replay run.jsonl")).toMatchObject({ exit: 0, state_hash });
  expect(await json(`flow run sub/shout.flow ${on}`)).toMatchObject({
    exit: 0,
    outputs: { "a.out": ["HI"] },
  });
  expect(await json(`flow run git.flow ${on}`)).toMatchObject({
    exit: 2,
    error: { code: "not_allowed", fix: expect.stringContaining(`ain worker ${on} --allow-shell git`) },
  });

  const short = await json(`flow run research.flow ${on} --mock --budget steps=4`);
  expect(short).toMatchObject({ exit: 1, error: { code: "budget_exceeded" } });
  expect(await follow(short.error.fix)).toMatchObject({ exit: 0, state_hash, run_id: short.run_id });

  const answered = (fix) => fix.replace(/<[^>]*>/, "true");
  const asking = await json(`flow run ask.flow ${on}`);
  expect(asking).toMatchObject({ exit: 2, error: { code: "input_required" } });
  expect(await follow(answered(asking.error.fix))).toMatchObject({ exit: 0, run_id: asking.run_id });

  const unwanted = await json(`flow run ask.flow ${on}`);
  expect(await json(`runs cancel ${unwanted.run_id} ${on}`)).toMatchObject({ exit: 0, status: "cancelled" });
  expect((await follow(answered(unwanted.error.fix))).error.code).toBe("run_cancelled");

  const failed = await json(`flow run fails.flow ${on}`);
  write("fails.flow", "flow Fails { agent a = emit(value: 2)  input a 1 }");
  expect(await follow(/`(ain [^`]*)`/.exec(failed.error.fix)[1])).toMatchObject({
    exit: 0,
    run_id: failed.run_id,
  });

  const batch = await json(`flow batch rows.flow --inputs rows.jsonl --out out.jsonl ${on}`);
  expect(batch).toMatchObject({ exit: 2, done: 2, waiting: 1 });
  expect(await follow(answered(batch.error.fix))).toMatchObject({ exit: 0, done: 3, kept: 2 });
  const rows = read("out.jsonl").trim().split("\n");
  expect(rows.map((row) => JSON.parse(row).outputs.out)).toEqual([[1], [expect.any(Boolean)], [0]]);

  worker.kill("SIGTERM");
  expect(documentOf(await worker)).toEqual({ exit: 0, ok: true });
});

test("a queue with no worker, and a server that is down, are told apart", async () => {
  const { json } = project();
  const down = `--temporal ${new URL(await refusingUrl()).host}`;
  const idle = `--temporal ${server.address} --task-queue idle`;
  const lines = [`flow run research.flow ${idle}`, `flow run research.flow ${down}`, `worker ${down}`];
  expect(await Promise.all(lines.map((line) => json(line)))).toMatchObject([
    { exit: 2, error: { code: "missing_worker", fix: `ain worker ${idle} --json` } },
    { exit: 1, error: { code: "store_unavailable" } },
    { exit: 1, error: { code: "store_unavailable" } },
  ]);
});

test("the programs in the manual run", async () => {
  const root = fileURLToPath(new URL("../../../..", import.meta.url));
  const blocks = readFileSync(join(root, "docs/temporal.md"), "utf8").matchAll(
    /```js file=(\S+)\n(.*?)```/gs,
  );
  const { cwd, json } = project(Object.fromEntries([...blocks].map(([, name, text]) => [name, text])));
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  const node = (file) =>
    execa(process.execPath, [file], { cwd, env: { TEMPORAL_ADDRESS: server.address }, reject: false });
  const worker = node("worker.mjs");
  onTestFinished(() => void worker.kill("SIGKILL"));
  expect(await node("client.mjs")).toMatchObject({ exitCode: 0, stdout: "Notes is out" });
  expect(await json("flow replay post-7.jsonl")).toMatchObject({ exit: 0, status: "done" });
});
