import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cancel } from "@ain/runtime";
import { describe, expect, test, vi } from "vitest";
import { flows, project } from "../../test/project.js";

const range = (length) => Array.from({ length }, (_, n) => n);
const linesOf = (text) => text.split("\n").slice(0, -1);
const results = ({ read }) => linesOf(read("out.jsonl")).map((line) => JSON.parse(line));
const batch = (flow, more = "") =>
  `flow batch ${flow} --inputs rows.csv --out out.jsonl --workers 2 ${more}`.trim();

const tools = `import { appendFileSync, existsSync } from "node:fs";
export async function pay({ n }) { appendFileSync("paid", n + "\\n"); return { n }; }
export async function send({ n }) {
  appendFileSync("sent", n + "\\n");
  if (n >= 2 && !existsSync("open")) await new Promise(() => setInterval(() => {}, 1000));
  return n;
}`;

/** From the third row on, `send` hangs until there is a file named `open`. */
function shop(send) {
  const made = project({
    "tools.mjs": tools,
    "shop.flow": `effect pay = module("./tools.mjs") cost 1
      effect send = module("./tools.mjs") ${send}
      flow Shop { in { n: int } -> a  agent a = pay()  agent b = send()  a.out -> b  b.out -> out }`,
    "rows.csv": `n\n${range(6).join("\n")}\n`,
  });
  const noted = (name) =>
    existsSync(join(made.cwd, name)) ? linesOf(made.read(name)).map(Number).sort() : [];
  const until = (isMet) => vi.waitUntil(isMet, { timeout: 100_000 });
  const hung = (sent) => until(() => noted("sent").length === sent && results(made).length === 2);
  return { ...made, noted, hung, line: batch("shop.flow", "--allow-module") };
}

test("killed and started again, it pays for nothing twice, and one batch at a time owns the results", async () => {
  const made = shop("idempotent");
  const first = made.ain(made.line);
  await made.hung(6);
  expect(await made.json(made.line)).toMatchObject({ exit: 1, error: { code: "run_locked" } });
  first.kill("SIGKILL");
  await first;
  made.write("open", "");
  made.write("out.jsonl", `${made.read("out.jsonl")}{"row":3,"li`);
  expect(await made.json(made.line)).toMatchObject({
    exit: 0,
    rows: 6,
    done: 6,
    kept: 2,
    ledger: { usd: 6 },
  });
  expect(results(made).map(({ row, line, outputs }) => [row, line, outputs.out[0]])).toEqual(
    range(6).map((n) => [n + 1, n + 2, n]),
  );
  expect(made.noted("paid")).toEqual(range(6));

  const finished = made.read("out.jsonl");
  rmSync(join(made.cwd, "out.jsonl"));
  await made.ain(made.line);
  expect([made.read("out.jsonl"), made.noted("paid")]).toEqual([finished, range(6)]);
});

test("a write that was in flight at the kill stops its row, and is not sent again", async () => {
  const made = shop("");
  const first = made.ain(made.line);
  await made.hung(6);
  first.kill("SIGKILL");
  await first;
  made.write("open", "");
  const second = await made.json(made.line);
  expect(second).toMatchObject({ exit: 2, done: 2, waiting: 4, error: { code: "effect_in_doubt" } });
  const [{ journal, in_doubt }] = second.problems;
  await made.ain(`flow resume ${journal} --allow-module --answer ${in_doubt[0].id}=2`);
  expect(await made.json(made.line)).toMatchObject({ exit: 2, done: 3, waiting: 3 });
  expect(made.noted("sent")).toEqual(range(6));
});

test("the total holds across a kill, with a lost call booked at its price", async () => {
  const made = shop("cost 1 idempotent");
  const line = `${made.line} --budget usd=6`;
  const first = made.ain(line);
  await made.hung(3);
  first.kill("SIGKILL");
  await first;
  made.write("open", "");
  const second = await made.json(line);
  expect(second).toMatchObject({ exit: 1, done: 2, ledger: { usd: 6 }, error: { code: "budget_exceeded" } });
  expect([made.noted("paid"), made.noted("sent")]).toEqual([range(3), range(3)]);
  expect(await made.follow(second.error.fix)).toMatchObject({ exit: 0, done: 6, ledger: { usd: 13 } });
  expect(made.noted("paid")).toEqual(range(6));
});

test("a write that was waiting for the total at a kill is neither booked nor in doubt", async () => {
  const made = project({
    "tools.mjs": tools,
    "rows.csv": "n\n1\n",
    "wide.flow": `effect send = module("./tools.mjs") cost 1
      flow Wide { in { n: int } -> a  agent a = emit(value: [{ n: 2 }, { n: 0 }, { n: 1 }])
        agent m = map { send() }  a.out -> m  m.out -> out }`,
  });
  const line = batch("wide.flow", "--allow-module --budget usd=");
  const first = made.ain(`${line}1`);
  await vi.waitUntil(() => existsSync(join(made.cwd, "sent")), { timeout: 100_000 });
  first.kill("SIGKILL");
  await first;
  const { problems, ledger, error } = await made.json(`${line}3`);
  expect([problems[0].in_doubt.map(({ request }) => request), ledger.usd]).toEqual([[{ n: 2 }], 1]);
  const [, answer, again] = /If it did, run `(.*)`\. Then run `(.*)`/.exec(error.fix);
  await made.follow(answer.replace("<its result as JSON>", "2"));
  expect(await made.follow(again)).toMatchObject({ exit: 0, ledger: { usd: 3 } });
  expect(made.read("sent")).toBe("2\n0\n1\n");
});

describe("a row that fails after it has paid", () => {
  const flow = `effect pay = module("./tools.mjs")
    effect look = module("./look.mjs") idempotent
    flow F { in { n: int } -> a  agent a = pay()  agent b = look()  a.out -> b  b.out -> out }`;
  const line = batch("f.flow", "--allow-module");
  const lastCommand = (fix) => /`([^`]*)`\.$/.exec(fix)[1];
  function failing(error) {
    const look = `import { existsSync } from "node:fs";
      export function look(row) { if (row.n > 0 && !existsSync("open")) throw ${error}; return row; }`;
    return project({ "tools.mjs": tools, "look.mjs": look, "f.flow": flow, "rows.csv": "n\n0\n1\n2\n" });
  }
  const paid = ({ read }) => linesOf(read("paid")).sort().join();

  test("in an outage is taken up by the same command", async () => {
    const made = failing('Object.assign(Error("down"), { code: "ECONNREFUSED" })');
    const { error } = await made.json(line);
    made.write("open", "");
    expect([(await made.follow(error.fix)).done, paid(made)]).toEqual([3, "0,1,2"]);
  });

  test("is kept until it is retried, alone or with the batch's fix", async () => {
    const made = failing('Error("bug")');
    const { error, problems } = await made.json(line);
    made.write("open", "");
    expect(await made.json(line)).toMatchObject({ done: 1, failed: 2, kept: 3 });
    await made.ain(`flow resume ${problems[0].journal} --allow-module --retry ${problems[0].error.id}`);
    expect(await made.json(line)).toMatchObject({ done: 2, failed: 1 });
    expect([(await made.follow(lastCommand(error.fix))).done, paid(made)]).toEqual([3, "0,1,2"]);
  });

  test("follows an edited flow in its own journal", async () => {
    const made = failing('Error("bug")');
    await made.ain(line);
    made.write("f.flow", flow.replace("b = look()", "b = emit(value: msg)"));
    const { error } = await made.json(line);
    expect(error.code).toBe("flow_mismatch");
    expect(await made.follow(error.fix)).toMatchObject({ exit: 0, done: 3, kept: 1 });
    expect([(await made.json(line)).kept, paid(made)]).toEqual([3, "0,1,2"]);
    expect((await made.json(`${line} --migrate --mock`)).error.code).toBe("flow_mismatch");
  });

  test("is not run afresh if its journal is gone", async () => {
    const made = failing('Error("bug")');
    await made.ain(line);
    rmSync(join(made.cwd, "out.jsonl.batch/rows"), { recursive: true });
    for (const _ of range(2))
      expect((await made.json(`${line} --retry-failed`)).error.code).toBe("journal_missing");
    expect(paid(made)).toBe("0,1,2");
  });
});

test("Ctrl-C says how to go on", async () => {
  const made = shop("idempotent");
  const first = made.ain(`${made.line} --json`);
  await made.hung(6);
  first.kill("SIGINT");
  const { error, ...counts } = JSON.parse((await first).stdout);
  expect([error.code, counts.done, counts.left]).toEqual(["interrupted", 2, 4]);
  made.write("open", "");
  expect(await made.follow(error.fix)).toMatchObject({ exit: 0, done: 6 });
  expect(made.noted("paid")).toEqual(range(6));
});

test("a bad row is named by its line and may be mended, but a row that ran may not change, nor the flow", async () => {
  const made = project({ ...flows, "rows.csv": "n;to\n0;3\n\n0;many\n0;5\n" });
  const first = await made.json(batch("count.flow"));
  expect(first).toMatchObject({
    exit: 3,
    done: 2,
    error: { code: "invalid_input", message: expect.stringContaining("rows.csv line 4: column `to`") },
  });
  const before = made.read("out.jsonl");
  expect(await made.json(batch("echo.flow"))).toMatchObject({ exit: 3, error: { code: "flow_mismatch" } });
  made.write("rows.csv", "n;to\n0;3\n\n0;4\n0;6\n");
  expect((await made.json(batch("count.flow"))).error.message).toContain("row 3 of the inputs has changed");
  expect(made.read("out.jsonl")).toBe(before);

  made.write("rows.csv", "n,to\n0,3\n0,4\n0,5\n");
  expect(await made.json(batch("count.flow"))).toMatchObject({ exit: 0, done: 3, kept: 2 });
  const alone = await made.json('flow run count.flow --input {"n":0,"to":4}');
  expect(results(made).map(({ outputs }) => outputs.out[0].n)).toEqual([3, 4, 5]);
  expect(results(made)[1].state_hash).toBe(alone.state_hash);
  expect(existsSync(join(made.cwd, "out.jsonl.batch/rows"))).toBe(false);
});

test("a file that is not its own is never overwritten", async () => {
  const made = project({ "rows.csv": "n,to\n0,1\n", "out.jsonl": "my notes" });
  const expectRefusal = async () => {
    expect(await made.json(batch("count.flow"))).toMatchObject({
      exit: 3,
      error: { code: "invalid_argument" },
    });
    expect(made.read("out.jsonl")).toBe("my notes");
  };
  await expectRefusal();
  made.write("out.jsonl", "");
  expect((await made.json(batch("count.flow"))).exit).toBe(0);
  made.write("out.jsonl", "my notes");
  await expectRefusal();
});

test("a row that waits for a person is reported with its journal", async () => {
  const made = project({
    "rows.csv": "item\nlamp\n",
    "ask.flow": 'flow Ask { in string -> a  agent a = human(prompt: "Ship it?") out bool  a.out -> out }',
  });
  const { exit, error, problems } = await made.json(batch("ask.flow"));
  expect([exit, error.code, problems[0].waiting[0].prompt]).toEqual([2, "input_required", "Ship it?"]);
  await made.ain(`flow resume ${problems[0].journal} --answer ${problems[0].waiting[0].id}=true`);
  expect(await made.json(batch("ask.flow"))).toMatchObject({ exit: 0, done: 1 });
});

test("a cancelled row stays so, and is told of", async () => {
  const made = project({
    "rows.csv": "item\nlamp\n",
    "ask.flow": 'flow Ask { in string -> a  agent a = human(prompt: "Ship it?") out bool  a.out -> out }',
  });
  await cancel(join(made.cwd, (await made.json(batch("ask.flow"))).problems[0].journal));
  expect(await made.json(batch("ask.flow", "--retry-failed"))).toMatchObject({
    exit: 1,
    failed: 1,
    error: { code: "run_cancelled" },
  });
});

test("bench reports the one hash of a plain run", async () => {
  const { json } = project();
  const [bench, alone] = await Promise.all([
    json("flow bench research.flow --repeat 20 --workers 2"),
    json("flow run research.flow"),
  ]);
  expect(bench).toMatchObject({
    exit: 0,
    runs: 20,
    runs_per_second: expect.any(Number),
    state_hashes: [alone.state_hash],
  });
});
