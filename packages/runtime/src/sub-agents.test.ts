import { worstCase } from "@ain/check";
import { compile } from "@ain/lang";
import { describe, expect, test, vi } from "vitest";
import { begin, flow, gate, hanging, scratch } from "../test/flows.js";
import { calling, scripted } from "../test/models.js";
import { replay, resume, run } from "./index.js";

const lead = (declarations, tools, clauses = "") => `${declarations}
  flow Lead { in any -> a  agent a = llm(model: "mock-fast", tools: [${tools}]) ${clauses}  a.out -> out }`;

const translate = `/// Translates a text.
  flow Translate(language: string) {
    in { text: string, user: string } -> say
    agent say = emit(value: "\${msg.text} in \${language} for \${msg.user}")
    say.out -> out
  }`;

const paying = `effect pay in { to: string } out string
  effect look in any out string idempotent
  flow Pay { in { to: string } -> send  agent send = pay()  agent check = look()  send.out -> check  check.out -> out }`;

const failing = (message, more = {}) => vi.fn(() => Promise.reject(Object.assign(new Error(message), more)));

test("a flow is shown with its description, and without what is bound", async () => {
  const llm = vi.fn(
    scripted(calling(["Translate", { text: "hi", user: "root" }], ["Translate", { text: [] }])),
  );
  const spec = flow(lead(translate, "Translate(language: msg.language, user: input.user)"));
  const { outputs } = await run(spec, { input: { language: "French", user: "ann" }, effects: { llm } });
  expect(llm.mock.calls[0][0].tools).toEqual([
    {
      name: "Translate",
      description: "Translates a text.",
      input: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
    },
  ]);
  expect(outputs.out[0]).toMatch(/^hi in French for ann \| error: .*text must be a string/);
});

test("a kind gets its bound arguments, and the model learns which of several ports answered", async () => {
  const spec = flow(
    lead(
      "kind grade in { n: int, user: string } out pass: string out fail: string",
      'grade(least: 5, user: "ann")',
    ),
  );
  const grade = ({ n, user }, ctx) => ctx.port(n >= ctx.args.least ? "pass" : "fail", user);
  const llm = scripted(calling(["grade", { n: 7, user: "root" }], ["grade", { n: 2 }]));
  const { outputs } = await run(spec, { input: "", kinds: { grade }, effects: { llm } });
  expect(outputs.out).toEqual(['{"pass":"ann"} | {"fail":"ann"}']);
});

test("ids follow the order of the calls, whichever ends first", async () => {
  const slow = gate();
  const ids: string[] = [];
  const llm = scripted(calling(["Pay", { to: "slow" }], ["look", {}], ["Pay", { to: "quick" }]));
  const { outputs } = await run(flow(lead(paying, "Pay, look")), {
    input: "",
    effects: {
      llm,
      pay: ({ to }) => (to === "slow" ? slow.opened.then(() => to) : to),
      look: (seen) => (seen === "quick" && slow.open()) || JSON.stringify(seen),
    },
    onEvent: (event) => event.type === "effect" && ids.push(`${event.id} ${event.agent}`),
  });
  expect(outputs.out).toEqual(['"slow" | {} | "quick"']);
  expect(ids.sort()).toEqual([
    "0/a:0 a",
    "0/a:1/Pay/check:0 a/Pay/check",
    "0/a:1/Pay/send:0 a/Pay/send",
    "0/a:2 a",
    "0/a:3/Pay/check:0 a/Pay/check",
    "0/a:3/Pay/send:0 a/Pay/send",
    "0/a:4 a",
  ]);
});

test("a call may wait for a person, through a resume and a migration", async () => {
  const asking = (tail) =>
    flow(
      lead(
        `flow Ask { in string -> q  agent q = human() out string  agent say = emit(value: msg + "${tail}")  q.out -> say  say.out -> out }`,
        "Ask",
      ),
    );
  const effects = { llm: scripted(calling(["Ask", { input: "Colour?" }])) };
  const journal = scratch()("run.jsonl");
  const { waiting } = await run(asking("."), { input: "", effects, journal });
  expect(waiting).toMatchObject([{ id: "0/a:1/Ask/q:0", prompt: "Colour?" }]);
  await expect(resume(journal, { effects, spec: flow(lead("", "search")), migrate: true })).rejects.toThrow(
    "`Ask`, which is no longer among its tools",
  );
  const answers = { "0/a:1/Ask/q:0": "red" };
  const done = await resume(journal, { effects, answers, spec: asking("!"), migrate: true });
  expect(done.outputs.out).toEqual(["red!"]);
  expect((await replay(journal)).divergence).toBeUndefined();
});

test("a run that is stopped at any step ends as one that never was", async () => {
  const spec = flow(lead(`${paying} kind shout in string`, "Pay, look, shout"));
  const llm = scripted(
    calling(["Pay", { to: "x" }], ["shout", { input: "y" }], ["nothing", {}], ["look", {}]),
    calling(["Pay", { to: "z" }]),
  );
  const kinds = { shout: async (text, ctx) => `${text}${await ctx.perform("look", 1)}` };
  const effects = { llm, pay: ({ to }) => to, look: (seen) => JSON.stringify(seen) };
  const whole = await run(spec, { input: "", effects, kinds });
  for (let stopAfter = 1; stopAfter < whole.steps; stopAfter++) {
    const pay = vi.fn(effects.pay);
    const options = { effects: { ...effects, pay }, kinds };
    const journal = scratch()("run.jsonl");
    await run(spec, { ...options, input: "", journal, stopAfter });
    const { state_hash } = await resume(journal, options);
    expect([state_hash, pay.mock.calls.length]).toEqual([whole.state_hash, 2]);
    expect((await replay(journal)).state_hash).toBe(whole.state_hash);
  }
});

test("a run that reuses another asks before a sub-agent writes something else, in whichever call", async () => {
  const journal = scratch()("run.jsonl");
  const effects = { pay: vi.fn(() => ""), look: () => "" };
  const llm = scripted(calling(["Pay", { to: "x" }]));
  const spec = flow(lead(paying, "Pay, look"));
  await run(spec, { input: "before", effects: { ...effects, llm }, journal });
  const later = scripted(calling(["look", {}], ["Pay", { to: "X" }]));
  const options = { effects: { ...effects, llm: later }, reuse: journal, journal: scratch()("next.jsonl") };
  expect((await run(spec, { input: "after", ...options })).in_doubt).toMatchObject([
    { id: "0/a:2/Pay/send:0" },
  ]);
  expect(effects.pay).toHaveBeenCalledTimes(1);
});

test("a timeout round the model cancels what its tools are doing", async () => {
  const look = hanging();
  const spec = flow(`${paying} flow Lead { in any -> t  t.out -> out
    agent t = timeout(after: 100ms, fallback: "late") { llm(model: "mock-fast", tools: [Pay]) } }`);
  const effects = { llm: scripted(calling(["Pay", { to: "x" }])), pay: () => "", look: look.handler };
  expect((await run(spec, { input: "", effects })).outputs.out).toEqual(["late"]);
  await look.cancelled;
});

describe("a failure inside", () => {
  const spec = flow(lead(paying, "Pay"));
  const twice = scripted(calling(["Pay", { to: "x" }]), calling(["Pay", { to: "x" }]));

  test("is told to the model, which may try again if nothing happened", async () => {
    const pay = failing("no funds", { happened: false });
    const { outputs } = await run(spec, { input: "", effects: { llm: twice, pay, look: () => "" } });
    expect(outputs.out[0]).toMatch(/^error: .*no funds.* \| error: .*no funds/);
    expect(pay).toHaveBeenCalledTimes(2);
  });

  test.each([
    ["of a write", { pay: failing("broke"), look: () => "" }],
    ["after a write", { pay: vi.fn(() => "paid"), look: failing("broke") }],
  ])("%s does not let the model send that write again", async (_, effects) => {
    const { outputs } = await run(spec, { input: "", effects: { llm: twice, ...effects } });
    expect(outputs.out[0]).toMatch(/^error: .*broke.* \| error: .*broke/s);
    expect(effects.pay).toHaveBeenCalledTimes(1);
  });

  test("holds the run if it is a spent budget, until that is raised", async () => {
    const journal = scratch()("run.jsonl");
    const effects = { llm: twice, pay: () => "paid", look: () => "seen" };
    const held = await run(spec, { input: "", effects, journal, budget: { pay: { calls: 1 } } });
    expect(held.error).toMatchObject({ code: "budget_exceeded", agent: "a/Pay/send" });
    const done = await resume(journal, { effects, budget: { pay: { calls: 2 } } });
    expect(done.outputs.out).toEqual(["seen | seen"]);
  });

  test("holds the run if it is a doubt", async () => {
    const [pay, stop] = [hanging(), new AbortController()];
    pay.called.then(() => stop.abort());
    const journal = scratch()("run.jsonl");
    const effects = { llm: scripted(calling(["Pay", { to: "x" }])), pay: pay.handler, look: (seen) => seen };
    await run(spec, { input: "", effects, journal, signal: stop.signal });
    expect((await resume(journal, { effects })).in_doubt).toMatchObject([{ id: "0/a:1/Pay/send:0" }]);
    const answers = { "0/a:1/Pay/send:0": "by hand" };
    expect((await resume(journal, { effects, answers })).outputs.out).toEqual(["by hand"]);
  });

  test("fails the run if a kind leaves its model's row", async () => {
    const rowed = flow(lead("effect pay kind sly", "sly", "effects { llm }"));
    const effects = { llm: scripted(calling(["sly", {}])), pay: vi.fn() };
    const { error } = await run(rowed, {
      input: "",
      effects,
      kinds: { sly: (_, ctx) => ctx.perform("pay") },
    });
    expect(error).toMatchObject({ code: "undeclared_effect", id: "0/a:1/sly" });
    expect(effects.pay).not.toHaveBeenCalled();
  });
});

describe("before the run", () => {
  test.each([
    [lead(translate, "Translate"), "`Translate` needs the argument `language`"],
    [lead(translate, "Translate(language: 1)"), "wrong argument for `Translate`"],
    [lead(translate, 'Translate(language: "", usr: "")'), "`Translate` has no argument `usr`"],
    [lead(translate, "Translat"), "unknown effect `Translat`"],
    [lead("kind k in { n: int }", 'k(n: "one")'), "wrong argument for `k`"],
    [lead("", "Lead"), "flow `Lead` calls itself"],
    [lead("flow Back { in any -> b  agent b = Lead() }", "Back"), "calls itself, through"],
    [lead("flow Bare { agent b = emit(value: 1)  input b 1 }", "Bare"), "cannot be an agent or a tool"],
    [lead(paying, "Pay", "effects { llm, look }"), "`a` performs `pay`, which its row does not allow"],
  ])("the checker refuses case %#", (source, message) => {
    const line = source.split("\n").length;
    const { diagnostics } = compile(source);
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining(message) }]);
    if (!message.includes("through")) expect(diagnostics[0].line).toBe(line);
  });

  test("a handler that a tool's flow lacks is asked for", async () => {
    const llm = vi.fn();
    await expect(run(flow(lead(paying, "Pay")), { input: "", effects: { llm } })).rejects.toThrow("`pay`");
    expect(llm).not.toHaveBeenCalled();
  });

  test("the worst case is what a model that calls all it may does use", async () => {
    const spec = flow(lead(paying, "Pay").replace("tools:", "max_turns: 3, tools:"));
    const all = calling(...Array(20).fill(["Pay", { to: "x" }]));
    const effects = { llm: scripted(all, all), pay: vi.fn(() => ""), look: () => "" };
    const { steps } = await run(spec, { input: "", effects });
    expect(worstCase(spec)).toMatchObject({ steps, calls: { pay: effects.pay.mock.calls.length } });
  });
});

test("an outage in a flow that has written holds the run, and a resume finishes the call", async () => {
  const pay = vi.fn(() => "paid");
  const look = failing("down", { status: 503 });
  const effects = { llm: scripted(calling(["Pay", { to: "ann" }])), pay, look };
  const { first, goOn } = await begin(lead(paying, "Pay"), { input: null, effects, mock: true });
  expect(first.error).toMatchObject({ transient: true, agent: "a/Pay/check" });
  look.mockResolvedValue("seen");
  expect((await goOn()).outputs.out).toEqual(["seen"]);
  expect(pay).toHaveBeenCalledTimes(1);
});

test("a handler's tool call in a provider's own form fails the agent", async () => {
  const llm = () => ({ text: "", tool_calls: [{ id: "c", name: "Pay", arguments: { to: "ann" } }] });
  const { error } = await run(flow(lead(paying, "Pay")), {
    input: null,
    effects: { llm },
    mock: true,
    journal: false,
  });
  expect(error.message).toContain("{ id, name, input }");
});
