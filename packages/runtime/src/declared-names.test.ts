import { builtinKinds, checkSpec, resolve, worstCase } from "@ain/check";
import { descriptors } from "@ain/effects/descriptors";
import { compile } from "@ain/lang";
import { builtinFunctions } from "@ain/spec/model";
import { expect, onTestFinished, test, vi } from "vitest";
import { flow, scratch } from "../test/flows.js";
import { replay, resume, run } from "./index.js";

/** Gives each name to a built-in kind, effect and function, as a later release might. */
function addBuiltins(names) {
  for (const name of names) {
    const rows = [
      [builtinKinds, { ...builtinKinds.search, effects: [name] }],
      [descriptors, descriptors.search],
      [builtinFunctions, builtinFunctions.lower],
    ];
    for (const [table, row] of rows) {
      table[name] = row;
      onTestFinished(() => void delete table[name]);
    }
  }
}

test("built-ins that take the names of a stored flow strand no run and fail no replay", async () => {
  const spec = flow(`const tidy = "!"
    effect lookup in { id?: string }  effect store  kind rank effects { store }
    flow shout { in string -> s  agent s = emit(value: upper(msg) + tidy)  s.out -> out }
    flow Round {
      in string -> all
      agent all = par { a = shout()  b = store()  c = rank()  d = llm(model: "mock-fast", tools: [lookup()]) }
      all.out -> out
    }
    flow F {
      budget { store: { calls: 4 } }
      in string -> before
      agent before = Round()
      agent ask = human() out string
      agent after = Round()
      before.out -> ask  ask.out -> after  after.out -> out
    }`);
  const file = scratch();
  const effects = { lookup: vi.fn(() => "found"), store: vi.fn((text) => `stored ${text}`) };
  const host = { effects, kinds: { rank: (text, ctx) => ctx.perform("store", `${text} ranked`) } };
  const start = (name) => run(spec, { input: "one", ...host, journal: file(name) });
  const finish = ({ waiting }, name) => resume(file(name), { ...host, answers: { [waiting[0].id]: "two" } });
  const finished = await finish(await start("finished.jsonl"), "finished.jsonl");
  const parked = await start("parked.jsonl");
  expect(finished.outputs.out).toMatchObject([{ a: "TWO!", b: "stored two", c: "stored two ranked" }]);
  expect(effects.lookup).toHaveBeenCalled();

  addBuiltins(["tidy", "lookup", "store", "rank", "shout"]);
  const bare = resolve({ version: 1, main: "F", flows: [] });
  expect([bare.callee("rank").is, bare.effects.get("store")?.via]).toEqual(["builtin", "store"]);

  expect(await replay(file("finished.jsonl"), host)).toEqual(finished);
  const resumed = await finish(parked, "parked.jsonl");
  expect([resumed.status, resumed.outputs]).toEqual([finished.status, finished.outputs]);
  expect(await replay(file("parked.jsonl"), host)).toEqual(resumed);
  expect(checkSpec(structuredClone(spec)).problems).toEqual([]);
});

const alone = (declarations, agent) =>
  `${declarations}  flow F { in any -> a  agent a = ${agent}  a.out -> out }`;

test.each(Object.keys(builtinKinds))("a kind, an effect or a flow may be called `%s`", async (name) => {
  const own = { [name]: (msg) => `own ${msg}` };
  for (const [declaration, host] of [
    [`kind ${name}`, { kinds: own }],
    [`effect ${name}`, { effects: own }],
    [`effect inner  flow ${name} { in any -> i  agent i = inner() }`, { effects: { inner: own[name] } }],
  ]) {
    const { outputs } = await run(flow(alone(declaration, `${name}()`)), { input: "x", ...host });
    expect(outputs.out, declaration).toEqual(["own x"]);
  }
});

test("a declared effect with a built-in's name is permitted, priced and handled as it is declared", async () => {
  const search = flow(alone('effect search = shell(cmd: "git")', "search()"));
  await expect(run(search, { input: "x" })).rejects.toMatchObject({
    details: { flags: ["--allow-shell", "git"] },
  });

  const http = flow(alone('effect http = http(url: "https://shop.example")', "http()"));
  expect((await run(http, { input: "x", effects: { http: (input) => input } })).outputs.out).toEqual(["x"]);

  const llm = flow(alone("effect llm cost 0.25", "llm() with budget { tokens: 0 }"));
  expect(worstCase(llm).usd).toBeGreaterThanOrEqual(0.25);

  const human = flow(alone("effect human", "human()"));
  await expect(run(human, { input: "x" })).rejects.toMatchObject({ code: "missing_handler" });
});

test("an effect may share its name with a field of a budget", async () => {
  const spec = flow(
    `effect time  flow F { budget { time: { calls: 1 } }  in any[] -> a  agent a = map { time() } }`,
  );
  const { error } = await run(spec, { input: [1, 2], effects: { time: () => "noon" } });
  expect(error?.message).toContain("time.calls 1");
});

test("a built-in kind is refused where a declaration has taken the name of its effect", () => {
  const { diagnostics } = compile(alone("effect search", 'researcher(model: "mock-fast")'));
  expect(diagnostics).toMatchObject([{ code: "E-KIND", fix: "Give the effect `search` another name." }]);
});
