import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { example, flow, scratch } from "../test/flows.js";
import { run } from "./index.js";

test("a label that the port never sends ends the run with a protocol violation", async () => {
  const result = await run(
    flow(`flow F {
      agent a = researcher(model: "mock-fast")  agent b = critic(model: "mock-fast")
      a.out -> b : final  input a "Why?" }`),
  );
  expect(result).toMatchObject({ status: "failed", error: { code: "protocol_violation" }, outputs: {} });
  expect(result.ledger.effects).toBe(2);
});

test.each(["fail(code: msg)", "timeout(after: 1s) { fail(code: msg) }"])(
  "a supervisor of %s may have an edge from `out`",
  async (member) => {
    const spec = flow(`flow F {
      in string -> a  agent a = supervise(retries: 1) { ${member} }  agent b = emit(value: msg)
      a.out -> b  b.out -> out  a.error -> out.failed }`);
    const { outputs } = await run(spec, { input: "flaky" });
    expect(outputs).toEqual({ "out.failed": [{ code: "flaky", message: "flaky" }] });
  },
);

test.each(["fail(message: msg)", "Doomed()"])("%s may have an edge from `out`", async (agent) => {
  const spec = flow(`flow Doomed { in string -> a  agent a = fail(message: msg) }
    flow F { in string -> a  agent a = ${agent}  a.out -> out }`);
  expect((await run(spec, { input: "No" })).error.code).toBe("agent_failed");
});

test("the message of a failure names the flow's own code", async () => {
  const { error } = await run(flow('flow F { agent a = fail(code: "too_big", message: "No") input a 1 }'));
  expect(error.message).toBe("No (code `too_big`, in agent `a`)");
});

test("a prompt may be a record or a list, which is shown as JSON", async () => {
  const spec = flow(`flow F { in { n: int } -> a
    agent a = par { record = human(prompt: msg)  list = human(prompt: [msg.n]) } }`);
  const { waiting } = await run(spec, { input: { n: 1 }, journal: false });
  expect(waiting.map(({ prompt }) => prompt)).toEqual(['{"n":1}', "[1]"]);
});

test.each(["researcher", "critic", "writer"])("a declared kind may be called %s", async (name) => {
  const spec = flow(`kind ${name}  flow F { agent a = ${name}(model: "openai/any")  input a 1 }`);
  const result = await run(spec, { kinds: { [name]: (msg, { args }) => [msg, args.model] } });
  expect(result.outputs).toEqual({ "a.out": [[1, "openai/any"]] });
});

test("a checkpoint lists every agent of the flow, idle ones too", async () => {
  const checkpoint = scratch()("run.json");
  await run(await example("research.flow"), { stopAfter: 3, checkpoint });
  expect(JSON.parse(readFileSync(checkpoint, "utf8")).agents).toEqual({
    researcher: { state: null, inbox: [] },
    critic: { state: null, inbox: [expect.objectContaining({ tag: "draft" })] },
    writer: { state: null, inbox: [] },
  });
});
