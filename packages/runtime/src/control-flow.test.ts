import { describe, expect, test } from "vitest";
import { flow, gate, hanging } from "../test/flows.js";
import { run } from "./index.js";

const declarations = `effect slow idempotent  effect quick idempotent  effect pay  kind own`;
const around = (agent, wiring = "a.out -> out") =>
  flow(`${declarations} flow F { in any -> a  agent a = ${agent}  ${wiring} }`);
const never = () => new Promise(() => {});

async function runOne(agent, { input = 1, effects = {}, wiring = undefined, ...options } = {}) {
  const handlers = { slow: never, quick: (value) => value, pay: () => "paid", ...effects };
  return run(around(agent, wiring), { input, effects: handlers, journal: false, ...options });
}

function failingFirst(times, calls = []) {
  return (value, { key }) => {
    if (calls.push(key) <= times) throw Object.assign(new Error("down"), { code: "E_DOWN" });
    return value;
  };
}

describe("par", () => {
  test("joins once, by name, though a branch is skipped inside", async () => {
    const spec = flow(`
      flow Maybe { in int -> r  agent r = route(big: msg > 5)  agent e = emit(value: msg * 2)  r.big -> e  r.else -> out  e.out -> out }
      flow F { in int -> a  agent a = par { x = Maybe()  y = emit(value: "y") }  a.out -> out }`);
    expect((await run(spec, { input: 1 })).outputs).toEqual({ out: [{ x: 1, y: "y" }] });
  });

  test("a failure cancels every descendant of the other members", async () => {
    const slow = hanging();
    const { error } = await runOne(
      `par { x = timeout(after: 1d) { map(over: [1]) { slow() } }  y = quick() }`,
      {
        effects: { slow: slow.handler, quick: () => slow.called.then(() => Promise.reject(new Error("no"))) },
      },
    );
    expect(error).toMatchObject({ code: "effect_failed", agent: "a/y" });
    await slow.cancelled;
  });

  test("a slow branch holds back no step of another", async () => {
    const done = gate();
    const spec = flow(`${declarations}
      flow Chain { in any -> p  agent p = quick()  agent q = pay()  p.out -> q  q.out -> out }
      flow F { in any -> a  agent a = par { x = slow()  y = Chain() }  a.out -> out }`);
    const effects = { slow: () => done.opened, quick: () => 1, pay: () => done.open("released") };
    expect((await run(spec, { input: 1, effects })).outputs.out).toEqual([{ x: "released", y: null }]);
  });
});

describe("race", () => {
  test("gives the first success, and cancels the rest", async () => {
    const slow = hanging();
    const { outputs } = await runOne(`race { x = slow()  y = fail(code: "no")  z = quick() }`, {
      effects: { slow: slow.handler },
    });
    expect(outputs.out).toEqual([1]);
    await slow.cancelled;
  });

  test("fails as soon as too few members are left", async () => {
    const { error } = await runOne(
      `race(need: 2) { x = slow()  y = fail(code: "no")  z = fail(code: "nor") }`,
    );
    expect(error).toMatchObject({ code: "agent_failed", reason: "nor" });
  });

  test("between mocks has one winner, by virtual time", async () => {
    const models = `race { x = llm(model: "mock-strong")  y = llm(model: "mock-fast") }`;
    const [raced, fast] = await Promise.all([runOne(models), runOne(`llm(model: "mock-fast")`)]);
    expect(raced.outputs).toEqual(fast.outputs);
    expect(raced.ledger.estimated_usd).toBeGreaterThan(0);
  });
});

describe("map", () => {
  test("keeps the order of the items, with no more at once than its concurrency", async () => {
    let [now, most] = [0, 0];
    const quick = async (n) => {
      most = Math.max(most, ++now);
      await new Promise((resolve) => setTimeout(resolve, 5 - n));
      now--;
      return n * 2;
    };
    const { outputs } = await runOne(`map(concurrency: 2) { quick() }`, {
      input: [1, 2, 3, 4],
      effects: { quick },
    });
    expect([outputs.out, most]).toEqual([[[2, 4, 6, 8]], 2]);
  });

  test("gives each item a fresh instance, answers an empty list, and refuses too many items", async () => {
    const own = (_, ctx) => {
      ctx.state.seen = (ctx.state.seen ?? 0) + 1;
      return ctx.state.seen;
    };
    expect((await runOne("map { own() }", { input: [0, 0], kinds: { own } })).outputs.out).toEqual([[1, 1]]);
    expect((await runOne("map { quick() }", { input: [] })).outputs.out).toEqual([[]]);
    expect((await runOne("map(limit: 1) { quick() }", { input: [1, 2] })).error.message).toContain("2 items");
  });
});

describe("timeout", () => {
  test("answers with its fallback, on its port, or with a failure", async () => {
    expect((await runOne(`timeout(after: 1ms, fallback: "late") { slow() }`)).outputs).toEqual({
      out: ["late"],
    });
    const wiring = "a.out -> out  a.timeout -> out.late";
    expect((await runOne("supervise { timeout(after: 1ms) { slow() } }", { wiring })).outputs).toEqual({
      "out.late": [1],
    });
    expect((await runOne("timeout(after: 1ms) { slow() }")).error.code).toBe("timeout");
  });

  test.each([false, true])("ends a pure loop and a kind that never answers (mock: %s)", async (mock) => {
    const spec = flow(`kind own
      flow Spin { in any -> s  agent s = route(done: false)  s.else -> s max 1_000_000_000_000  s.done -> out }
      flow F { in any -> a  agent a = timeout(after: 20ms, fallback: 0) { Spin() }
        agent b = timeout(after: 20ms, fallback: "both") { own() }  a.out -> b  b.out -> out }`);
    expect((await run(spec, { input: 1, mock, kinds: { own: never } })).outputs.out).toEqual(["both"]);
  });

  test("leaves a write that it cut off in doubt, and no fallback or supervise gets round that", async () => {
    let calls = 0;
    const pay = () => never(calls++);
    const result = await runOne(`supervise(fallback: 0) { timeout(after: 5ms) { pay() } }`, {
      effects: { pay },
    });
    expect(result).toMatchObject({
      status: "waiting",
      error: { code: "effect_in_doubt" },
    });
    expect(result.outputs).toEqual({});
    expect([result.in_doubt, calls]).toEqual([[{ id: "0/a/timeout/pay:0", effect: "pay", request: 1 }], 1]);
  });
});

describe("supervise", () => {
  test("restarts its member, and an idempotent effect keeps its key", async () => {
    const keys = [];
    const { outputs } = await runOne("supervise(retries: 2, backoff: 1ms) { quick() }", {
      effects: { quick: failingFirst(2, keys) },
    });
    expect([outputs.out, keys.length, new Set(keys).size]).toEqual([[1], 3, 1]);
  });

  test("gives up to its fallback or its port, and passes on the codes that `on` leaves out", async () => {
    const effects = () => ({ quick: failingFirst(9) });
    expect(
      (await runOne("supervise(retries: 1, fallback: error.code) { quick() }", { effects: effects() }))
        .outputs.out,
    ).toEqual(["E_DOWN"]);
    const wiring = "a.out -> out  a.error -> out.failed";
    expect(
      (await runOne("supervise { quick() }", { effects: effects(), wiring })).outputs["out.failed"],
    ).toEqual([{ code: "E_DOWN", message: "`quick` failed: down" }]);
    expect(
      (await runOne(`supervise(on: ["timeout"], fallback: 0) { quick() }`, { effects: effects() })).error
        .code,
    ).toBe("effect_failed");
  });

  test("does not restart a member that has written", async () => {
    let payments = 0;
    const own = (msg, ctx) => ctx.perform("pay", msg).then(() => Promise.reject(new Error("after paying")));
    const { error } = await runOne("supervise(retries: 5) { own() }", {
      kinds: { own },
      effects: { pay: () => payments++ },
    });
    expect([error.code, payments]).toEqual(["agent_failed", 1]);
  });

  test("a dropped connection puts a host's write in doubt", async () => {
    const pay = () => Promise.reject(new TypeError("fetch failed", { cause: { code: "UND_ERR_SOCKET" } }));
    expect((await runOne("supervise { pay() }", { effects: { pay } })).in_doubt).toHaveLength(1);
  });
});

test("an edge's max counts for each token, then leads to its else or to LoopLimit", async () => {
  const loop = (otherwise) =>
    flow(`flow F { agent a = emit(value: msg + 1)  agent z = emit(value: msg)
    a.out -> a max 3 ${otherwise}  input a 0  input a 10  input z 0 }`);
  expect((await run(loop("else z"))).outputs["z.out"]).toEqual([4, 14, 0]);
  expect((await run(loop(""))).error.code).toBe("loop_limit");
});

describe("a channel", () => {
  const spec = flow(`
    type Ping = { tag: "ping" }  type Pong = { tag: "pong" }  type Done = { tag: "done" }
    session S = !Ping . (?Pong . S | ?Done . end)
    kind left  kind right
    flow F { in any -> l  agent l = left()  agent r = right()  l <-> r : S max 6  l.out -> out }`);
  const left = (msg, ctx) => (msg.tag === "done" ? "over" : ctx.port("peer", { tag: "ping" }));
  const replying = (...tags) =>
    run(spec, { input: 1, kinds: { left, right: (_, ctx) => ctx.port("peer", { tag: tags.shift() }) } });

  test("is monitored", async () => {
    expect((await replying("pong", "done")).outputs.out).toEqual(["over"]);
    expect((await replying("ping")).error).toMatchObject({ code: "protocol_violation", agent: "r" });
    expect((await replying("pong", "pong", "pong")).error.code).toBe("loop_limit");
  });
});

test("expressions fail their agent and never coerce", async () => {
  const valueFor = async (expr, input) => {
    const { outputs, error } = await runOne(`emit(value: ${expr})`, { input });
    return error ? error.message : outputs.out[0];
  };
  expect(await valueFor("1 / msg", 0)).toContain("divides by zero");
  expect(await valueFor("msg[2]", [1])).toContain("`msg[2]` is missing");
  expect(await valueFor("msg.a.b[0] ?? 5", {})).toBe(5);
  expect(await valueFor("msg.constructor ?? 5", {})).toBe(5);
  expect(await valueFor("msg + 1", "1")).toContain("needs a string");
  expect(await valueFor("msg * msg", 2 ** 30)).toContain("past 2^53");
  expect(await valueFor('"<${msg}>"', "${input}")).toBe("<${input}>");
  expect(await valueFor("[len(msg), slice(msg, -2)]", "a😀b")).toEqual([3, "😀b"]);
});

test.each([
  ["{ inner: msg }", "nested"],
  ["[msg, msg]", "size limit"],
])("a loop that grows its message by %s meets a limit", async (value, limit) => {
  const spec = flow(
    `flow F { in any -> a  agent a = emit(value: ${value})  a.out -> a max 100_000 else out }`,
  );
  expect((await run(spec, { input: "x" })).error).toMatchObject({
    code: "invalid_message",
    message: expect.stringContaining(limit),
  });
});
