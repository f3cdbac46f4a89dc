import { expect, test } from "vitest";
import { meetingPlace, module, range } from "../../test/batches.js";
import { flow } from "../../test/flows.js";
import { run } from "../index.js";

const from = `= module(${JSON.stringify(module)})`;
const allow = { module: true };
const effects = {
  double(n) {
    if (n < 0) throw Object.assign(new Error("negative"), { code: "below_zero" });
    return 2 * n;
  },
};

const mapping = (kind) =>
  flow(`kind ${kind} ${from}
  flow F { in any[] -> m  agent m = map { supervise(retries: 0, fallback: error.code) { ${kind}() } }  m.out -> out }`);

test("jobs that compute run on several threads at once", async () => {
  const { dir } = meetingPlace();
  const { outputs } = await run(mapping("block"), {
    input: Array(6).fill({ dir, size: 2 }),
    allow,
    workers: 2,
  });
  expect(new Set(outputs.out[0]).size).toBe(2);
});

test("jobs that wait leave their thread to others", async () => {
  const { dir } = meetingPlace();
  const input = range(8).map((n) => ({ dir, n, size: 8 }));
  expect((await run(mapping("gather"), { input, allow, workers: 2 })).outputs.out).toEqual([range(8)]);
});

test("state, arguments, ports and effects give the result that they give in process", async () => {
  const spec = flow(`effect double  kind sorter ${from} out odd: any out even: any
    flow F { agent a = sorter(step: 10)  input a 1  input a 2  input a 3 }`);
  const inProcess = await run(spec, { allow, effects });
  expect(inProcess.outputs["a.odd"][1]).toMatchObject({
    sum: 26,
    seen: 3,
    refusal: expect.stringContaining("below_zero"),
  });
  expect(await run(spec, { allow, effects, workers: 2 })).toEqual(inProcess);
});

test.each(["throws", "mutates", "undeclared", "state", "port", "date"])(
  "a fault (%s) is the one that it is in process",
  async (how) => {
    const spec = flow(`effect double  kind faulty ${from} out any effects { }
    flow F { in any -> a  agent a = faulty()  a.out -> out }`);
    const inProcess = await run(spec, { input: { how }, journal: false, allow, effects });
    expect(inProcess.status).toBe("failed");
    expect(await run(spec, { input: { how }, journal: false, allow, effects, workers: 2 })).toEqual(
      inProcess,
    );
  },
);

test("a kind that exits fails its own job alone", async () => {
  const { dir } = meetingPlace();
  const input = [{ n: 0 }, { dir, crash: "exit" }, { n: 2 }];
  expect((await run(mapping("risky"), { input, allow, workers: 2 })).outputs.out).toEqual([
    [0, "worker_crashed", 2],
  ]);
});

test("a signal reaches a kind that waits, and ends one that never pauses", async () => {
  const { dir, until } = meetingPlace();
  const spec = flow(`kind patient ${from}  kind block ${from}
    flow F { in any -> p  agent p = par { a = patient()  b = timeout(after: 1h) { block() } }  p.out -> out }`);
  const stop = new AbortController();
  const running = run(spec, { input: { dir, size: 2 }, allow, workers: 2, signal: stop.signal });
  await Promise.all([until("began", 1), until("blocked", 1)]);
  stop.abort();
  expect((await running).status).toBe("stopped");
  await until("aborted", 1);
});
