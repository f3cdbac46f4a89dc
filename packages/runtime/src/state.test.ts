import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { begin, flow, scratch } from "../test/flows.js";
import { replay, resume, run } from "./index.js";

const outputs = async (source, input?) => (await run(flow(source), { input, journal: false })).outputs;

describe("state", () => {
  test("`set` reads the old values and the message that crosses, and applies on `else` too", async () => {
    const source = `flow F { in int -> next
      state a: int = 0  state b: int = 1  state seen: int[] = []
      agent next = emit(value: a + b)  agent done = emit(value: { a: a, b: b, seen: seen })
      next.out -> next max input else done set { a: b, b: msg, seen: seen + [a, next.out] }
      done.out -> out }`;
    expect(await outputs(source, 2)).toEqual({ out: [{ a: 2, b: 3, seen: [0, 1, 1, 2, 1, 3] }] });
  });

  test("each input and each subflow call has its own, and members read it", async () => {
    const source = `flow Sum(from: int) { in int -> add
        state total: int = from + input
        agent add = emit(value: total + 1)  add.out -> add max from else out set { total: msg } }
      flow F { input first 1  input first 5
        state n: int = input * 10
        agent first = emit(value: [1, 2])  agent each = map { Sum(from: n) }
        first.out -> each set { n: n / 10 > 1 ? 3 : 0 }  each.out -> out }`;
    expect(await outputs(source)).toEqual({
      out: [
        [2, 3],
        [8, 9],
      ],
    });
  });

  test("events tell what changed, also on an edge to `out`, and a checkpoint holds the last values", async () => {
    const source = `flow F { in string -> a  state log: string = ">"  state all: string[] = []  state n: int = 0
      agent a = emit(value: msg)  a.out -> out set { log: log + msg, all: all + [msg], n: 1 } }`;
    const events = [];
    const result = await run(flow(source), {
      input: "x",
      journal: false,
      onEvent: (each) => events.push(each),
    });
    expect(result.status).toBe("done");
    expect(events.find(({ type }) => type === "send")).toMatchObject({
      set: { n: 1 },
      added: { log: "x", all: ["x"] },
    });
  });

  const counting = (type, more = "") => `effect tick out int
    flow F { in any -> a  state seen: int[] = []  state n: ${type} = 0  ${more}
      agent a = tick()  agent done = emit(value: { seen: seen, n: n })
      a.out -> a max 3 else done set { seen: seen + [msg], n: n + 1 }  done.out -> out }`;

  test("a value of the wrong type changes nothing, and the run goes on once the flow is mended", async () => {
    let ticks = 0;
    const { first, goOn } = await begin(counting("int(0..2)"), {
      input: null,
      effects: { tick: () => ++ticks },
    });
    expect(first.error).toMatchObject({ code: "invalid_message", id: "0/a.3" });
    expect(first.error.message).toContain("state `n` cannot take this value: n must be 2 or less, and is 3");
    expect((await goOn({ retry: [first.error.id] })).error.id).toBe("0/a.3");
    const mended = await goOn({ spec: flow(counting("int")), migrate: true, retry: [first.error.id] });
    expect([mended.outputs, ticks]).toEqual([{ out: [{ seen: [1, 2, 3, 4], n: 4 }] }, 4]);
  });

  test("an item of the wrong type is not added to a list", async () => {
    const source = `flow F { in any -> a  state all: int(0..1)[] = []  agent a = emit(value: input)
      a.out -> a max 5 else out set { all: all + msg } }`;
    const { error } = await run(flow(source), { input: [0, 2], journal: false });
    expect(error.message).toContain("all[1] must be 1 or less");
  });

  test("an initial value that fails does so before any call, and can be mended", async () => {
    const source = (value) => `effect tick out int
      flow F { in any -> a  state n: int = ${value}  agent a = tick()  a.out -> out set { n: n + msg } }`;
    const { first, goOn } = await begin(source("input.n"), {
      input: { n: "one" },
      effects: { tick: () => 1 },
    });
    expect([first.error.code, first.ledger.effects]).toEqual(["invalid_message", 0]);
    expect((await goOn({ spec: flow(source("1")), migrate: true })).outputs).toEqual({ out: [1] });
  });

  test("in a migration a live value must fit its new type, and a new variable takes its initial value", async () => {
    const source = (state, answer) => `flow F { in int -> a  ${state}
      agent a = emit(value: msg)  agent ask = human(prompt: "Go on?")  agent done = emit(value: ${answer})
      a.out -> ask set { n: 7 }  ask.out -> done  done.out -> out }`;
    const { first, goOn } = await begin(source("state n: int = 0", "n"), { input: 2 });
    const answers = { [first.waiting[0].id]: true };
    const to = (...parts) => goOn({ spec: flow(source(...parts)), migrate: true, answers });
    await expect(to("state n: 7 = 7  state m: int(5..9) = input", "n")).rejects.toMatchObject({
      code: "flow_mismatch",
      message: expect.stringContaining("m must be 5 or more"),
    });
    const narrower = flow(source("state n: int(0..5) = 0", "n").replace("n: 7", "n: 5"));
    await expect(goOn({ spec: narrower, migrate: true })).rejects.toThrow("n must be 5 or less, and is 7");
    expect((await to("state n: int = 1  state m: int = input * 2", "[n, m]")).outputs).toEqual({
      out: [[7, 4]],
    });
  });

  const note = (round) => createHash("shake256", { outputLength: 75 }).update(`${round}`).digest("base64");

  test.each([
    ["string[]", "[]", "notes + [msg]"],
    ["string[]", "[]", 'msg == "" ? notes : notes + [msg]'],
    ["{ text: string }[]", "[]", "notes + [{ text: msg }]"],
    ["{ all: string[] }", "{ all: [] }", "{ all: notes.all + [msg] }"],
    ["string", '""', "notes + msg"],
  ])("a %s that grows as `%s`, `%s` takes room in step with its length", async (type, initial, grown) => {
    const source = `flow F { in int -> a  state notes: ${type} = ${initial}
      agent a = llm(model: "mock-fast", prompt: "Note")  a.out -> a max input else out set { notes: ${grown} } }`;
    const bytes = async (rounds) => {
      const journal = scratch()("run.jsonl");
      let round = 0;
      const options = {
        effects: { llm: () => ({ text: note(round++), usage: { input_tokens: 1, output_tokens: 1 } }) },
      };
      let result = await run(flow(source), { input: rounds, journal, stopAfter: rounds / 4, ...options });
      while (result.status === "stopped")
        result = await resume(journal, { stopAfter: result.steps + rounds / 4, ...options });
      expect([result.status, (await replay(journal)).state_hash]).toEqual(["done", result.state_hash]);
      return statSync(journal).size;
    };
    expect((await bytes(400)) / (await bytes(40))).toBeLessThan(12);
  });
});

describe("`max` from data", () => {
  const source = `flow F { in any -> a  state n: int = 0  agent a = emit(value: n)
    a.out -> a max input.rounds else out set { n: n + 1 } }`;

  test.each([
    [3, 3],
    [0, 0],
    [-1, 0],
  ])("a bound of %d lets the edge be crossed %d times", async (rounds, crossed) => {
    expect(await outputs(source, { rounds })).toEqual({ out: [crossed] });
  });

  test.each([1.5, "3", null])("%j is no bound", async (rounds) => {
    const { error } = await run(flow(source), { input: { rounds }, journal: false });
    expect(error.message).toContain("the `max` of `a.out -> a` must be a whole number");
  });
});
