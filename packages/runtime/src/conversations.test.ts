import { describe, expect, test } from "vitest";
import { flow, scratch } from "../test/flows.js";
import { replay, resume, run } from "./index.js";

const find = "effect find in { query: string } out string idempotent";
const calling = (...queries) => ({
  text: "",
  tool_calls: queries.map((query) => ({ id: `c-${query}`, name: "find", input: { query } })),
});
const on = (port, value = null) => JSON.stringify({ port, value });
const lines = (messages) =>
  messages.map(({ role, content, tool_calls }) => `${role}: ${tool_calls?.map(({ id }) => id) ?? content}`);

function scripted(replies) {
  const sent = [];
  const llm = ({ messages }) => sent.push(lines(messages)) && replies.shift();
  return { sent, effects: { llm, find: ({ query }) => `found ${query}` } };
}

async function talk(body, replies, options = {}) {
  const { sent, effects } = scripted(replies);
  const result = await run(flow(`${find}  flow F { ${body} }`), { input: "hi", effects, ...options });
  return { ...result, sent };
}

const desk = (name, ports, prompt = "input") =>
  `agent ${name} = llm(model: "mock-fast", memory: "chat", prompt: ${prompt}, tools: [find]) ${ports}`;

test("a memory keeps tool calls and their results, and no repair", async () => {
  const { sent } = await talk(
    `in string -> a  agent a = llm(model: "mock-fast", prompt: input, tools: [find], memory: true) out int
     a.out -> a max 1 else out`,
    ["many", calling("x"), "<think>Hm.</think>1", "2"],
  );
  expect(sent[3]).toEqual(["user: hi", "assistant: c-x", "tool: found x", "assistant: 1", "user: hi"]);
});

describe("a shared memory", () => {
  const desks = `in string -> a
    ${desk("a", "out say: string  out b: null  out note: { why: string }")}
    ${desk("b", "out say: string  out a: null")}
    a.b -> b  a.note -> b  b.a -> a max 3  a.say -> out  b.say -> out`;

  test("takes a prompt once, however many handoffs follow", async () => {
    const { sent, outputs } = await talk(desks, [
      on("b"),
      calling("x"),
      on("a"),
      on("b"),
      on("say", "Done."),
    ]);
    expect(sent[1]).toEqual(["user: hi"]);
    expect(sent[4]).toEqual(["user: hi", "assistant: c-x", "tool: found x"]);
    expect(outputs.out).toEqual(["Done."]);
  });

  test("shows what a handoff says, and never ends in the model's own words", async () => {
    const { sent } = await talk(desks, [on("note", { why: "money" }), on("say", "Done.")]);
    expect(sent[1]).toEqual([
      "user: hi",
      'assistant: note: {"why":"money"}',
      expect.stringMatching(/^user: \(/),
    ]);
  });

  test("takes a prompt once, though only the first agent sends its files", async () => {
    const body = desks.replace("prompt: input", 'prompt: input, files: ["a.png"]');
    expect((await talk(body, [on("b"), on("say", "Done.")])).sent[1]).toEqual(["user: hi"]);
  });

  test("adds no prompt for the null of a port", async () => {
    const body = `in string -> a  ${desk("a", "out b: null  out say: string", "msg")}
      agent b = llm(model: "mock-fast", memory: "chat")  a.b -> b  a.say -> out  b.out -> out`;
    expect((await talk(body, [on("b"), "Done."])).sent[1]).toEqual(["user: hi"]);
  });

  const chat = (name = "chat") =>
    flow(
      `${find}  flow F { in any -> ask  agent ask = human(prompt: "?") out string  agent who = route(b: (a.b ?? 1) == 0)
      ${desk("a", "out say: string  out b: null", "ask.out")}  ${desk("b", "out say: string", "ask.out")}
      ask.out -> who  who.b -> b  who.else -> a  a.b -> b  a.say -> ask max 9  b.say -> ask max 9 }`.replaceAll(
        '"chat"',
        JSON.stringify(name),
      ),
    );

  test("keeps plain words and a repeated prompt across resumes, and replays", async () => {
    const journal = scratch()("run.jsonl");
    const { sent, effects } = scripted([on("b"), "Sure?", on("say", "Done.")]);
    let result = await run(chat(), { input: null, effects, journal });
    for (const _ of [1, 2])
      result = await resume(journal, { effects, answers: { [result.waiting[0].id]: "yes" } });
    expect(sent).toEqual([["user: yes"], ["user: yes"], ["user: yes", "assistant: Sure?", "user: yes"]]);
    expect((await replay(journal)).state_hash).toBe(result.state_hash);

    await expect(resume(journal, { spec: chat("other"), migrate: true, effects })).rejects.toMatchObject({
      code: "flow_mismatch",
      fix: expect.stringContaining('Keep `memory: "chat"`'),
    });
  });

  test("is taken in turn by the inputs of a run, and is fresh for each call of a flow", async () => {
    const two = `agent a = llm(model: "mock-fast", memory: "m")  agent b = llm(model: "mock-fast", memory: "m")`;
    const inputs = await talk(`${two}  input a "one"  input b "two"`, ["1", "2"], { input: undefined });
    expect(inputs.sent[1]).toEqual(["user: one", "assistant: 1", "user: two"]);

    const { sent, effects } = scripted(["1", "2", "3", "4"]);
    const spec = flow(`flow Inner { in string -> a  ${two}  a.out -> b  b.out -> out }
      flow F { in string[] -> each  agent each = map(concurrency: 1) { Inner() } }`);
    await run(spec, { input: ["x", "y"], effects });
    expect(sent.map((each) => each.length)).toEqual([1, 3, 1, 3]);
  });

  test("keeps nothing of an answer that could not be sent on", async () => {
    const journal = scratch()("run.jsonl");
    const source = (max) => flow(`${find}  flow F { ${desks.replace("max 3", `max ${max}`)} }`);
    const { sent, effects } = scripted([on("b"), calling("x"), on("a"), on("say", "Done.")]);
    const { error } = await run(source(0), { input: "hi", effects, journal });
    const { outputs } = await resume(journal, { spec: source(1), migrate: true, retry: [error.id], effects });
    expect([outputs.out, sent.at(-1)]).toEqual([["Done."], ["user: hi", "assistant: c-x", "tool: found x"]]);
  });
});

test("a listener hears a handler's answer as a person would read it, and may stop the run without losing it", async () => {
  const stop = new AbortController();
  const heard = [];
  const onEvent = (event) => event.type === "text" && heard.push(event) && stop.abort();
  const body = `in string -> a  ${desk("a", "out say: string  out b: null")}`;
  const { outputs } = await talk(body, [`<think>Hm.</think>${on("say", "Hello.")}`], {
    onEvent,
    signal: stop.signal,
  });
  expect(heard).toMatchObject([{ id: "0/a:0", agent: "a", port: "say", text: "Hello." }]);
  expect(outputs["a.say"]).toEqual(["Hello."]);
});

describe("a transcript", () => {
  const digging = `llm(model: "mock-fast", tools: [find], max_turns: 2, history: [{ role: "user", content: "old" }])`;
  const summing = (history) =>
    `agent b = llm(model: "mock-fast", history: ${history}, prompt: "Sum up")  b.out -> out`;
  const dug = ["user: hi", "assistant: c-x", "tool: found x"];

  test.each([digging, `supervise { timeout(after: 1m) { ${digging} } }`])(
    "is a history: %s",
    async (agent) => {
      const answered = `in string -> a  agent a = ${agent}  ${summing("a.transcript")}  a.out -> b`;
      expect((await talk(answered, [calling("x"), "It is x.", "x"])).sent[2]).toEqual([
        ...dug,
        "assistant: It is x.",
        "user: Sum up",
      ]);
      const cut = `in string -> a  agent a = ${agent}  ${summing("msg")}  a.out -> out  a.unfinished -> b`;
      expect((await talk(cut, [calling("x"), calling("y"), "x"])).sent[2]).toEqual([...dug, "user: Sum up"]);
    },
  );

  test("is empty where the model never answered", async () => {
    const body = `in string -> a  agent a = supervise(retries: 0, fallback: "") { ${digging} }
      agent b = emit(value: a.transcript)  a.out -> b  b.out -> out`;
    expect((await talk(body, [{ text: "", finish: "refusal" }])).outputs.out).toEqual([[]]);
  });

  test("gives way to ports of the same names", async () => {
    const body = `in string -> a  agent a = ${digging} out transcript: string  out unfinished: int
      agent b = emit(value: a.transcript)  a.transcript -> b  b.out -> out  a.unfinished -> out`;
    expect((await talk(body, [on("transcript", "mine")])).outputs.out).toEqual(["mine"]);
    expect((await talk(body, [calling("x"), calling("y")])).error.code).toBe("agent_failed");
  });

  test.each([
    ["slice(a.transcript, 0, 2)", ["user: hi", "assistant: (empty)"]],
    ["slice(a.transcript, 0, 3)", ["user: hi", "assistant: c-x", "tool: found x"]],
    ["slice(a.transcript, 3, 4)", ["user: A result of find: found y"]],
  ])("leaves no call or result alone in %s", async (history, expected) => {
    const body = `in string -> a  agent a = ${digging}  ${summing(history)}  a.out -> b`;
    expect((await talk(body, [calling("x", "y"), "Both.", "ok"])).sent[2]).toEqual([
      ...expected,
      "user: Sum up",
    ]);
  });

  test("holds no file and nothing of a provider's, and a history takes neither", async () => {
    const body = `in any -> a  agent a = llm(model: "mock-fast", history: input, prompt: "Look", files: ["a.png"])
      agent b = emit(value: a.transcript)  a.out -> b  b.out -> out`;
    const input = [
      { role: "user", content: "x", files: ["notes.txt"] },
      { role: "assistant", content: "y", native: 1, tool_calls: [{ id: "1", type: "function" }] },
    ];
    let given = [];
    const llm = ({ messages }) => {
      given = messages;
      return { text: "Seen.", native: { n: 1 } };
    };
    const { outputs } = await run(flow(`flow F { ${body} }`), { input, effects: { llm } });
    expect(given.slice(0, 2)).toEqual(input.map(({ role, content }) => ({ role, content })));
    expect(outputs.out[0]).toEqual([
      { role: "user", content: "Look" },
      { role: "assistant", content: "Seen." },
    ]);
  });
});
