import { inputTokenBound } from "@ain/spec/model";
import { expect, test } from "vitest";
import { flow, scratch } from "../test/flows.js";
import { replay, resume, run } from "./index.js";

const read = "effect read in { page: int } out string idempotent";
const tooLong = Object.assign(new Error("too long"), { code: "context_length_exceeded" });
const NOTICE = /oldest messages/;

/** A model that takes `window` bytes, and reads so many pages before it answers. */
function model({ window = Infinity, pages = 0, pageBytes = 0, answer = "done" }) {
  const seen = { requests: [], refused: 0, events: [] };
  const llm = (request) => {
    if (inputTokenBound(request) > window) {
      seen.refused++;
      throw tooLong;
    }
    const page = seen.requests.push(request);
    const usage = { input_tokens: Math.ceil(inputTokenBound(request) / 4), output_tokens: 10 };
    if (page > pages) return { text: `${answer} ${page}`, usage };
    return { text: "", tool_calls: [{ id: `c${page}`, name: "read", input: { page } }], usage };
  };
  const effects = { llm, read: ({ page }) => `page ${page} ${"😀 line\n".repeat(pageBytes / 10)} the end` };
  return { seen, options: { input: "Go", effects, mock: true, onEvent: (event) => seen.events.push(event) } };
}

const reader = (name, more = "") =>
  flow(
    `${read}  flow F { ${more}  in string -> a  agent a = llm(model: ${JSON.stringify(name)}, tools: [read], max_turns: 99) }`,
  );

/** Those that do not just extend the one before, so that a provider's cache cannot serve them. */
const breaks = (requests) =>
  requests
    .slice(1)
    .filter(({ messages }, at) =>
      requests[at].messages.some((each, place) => each.content !== messages[place]?.content),
    );

test("a result is cut to a listed window before anything is refused, and the journal keeps the whole", async () => {
  const journal = scratch()("run.jsonl");
  const { seen, options } = model({ window: 128_000 * 3, pages: 1, pageBytes: 1e6 });
  const result = await run(reader("openai/gpt-4o"), { ...options, journal });
  expect([result.status, seen.refused]).toEqual(["done", 0]);
  expect(seen.requests[1].messages.at(-1).content).toMatch(/^page 1 .*left out.* the end$/s);
  expect(seen.events.filter(({ type }) => type === "trim")).toMatchObject([
    { id: "0/a:2", agent: "a", to_fit: "window", left_out: 0, cut: 1 },
  ]);
  expect(
    seen.events.find(({ type, id }) => type === "result" && id === "0/a:1").value.length,
  ).toBeGreaterThan(7e5);
  expect((await replay(journal)).state_hash).toBe(result.state_hash);
});

test("an unlisted window is learnt from a few refusals, which cost nothing, and cuts are few", async () => {
  const journal = scratch()("run.jsonl");
  const { seen, options } = model({ window: 100_000, pages: 80, pageBytes: 4000 });
  const result = await run(reader("mock-fast"), { ...options, journal });
  expect([result.status, seen.refused, result.ledger.effects]).toEqual(["done", 1, 161]);
  expect(breaks(seen.requests).length).toBeLessThan(10);
  expect(seen.requests.at(-1)).toMatchObject({ system: expect.stringMatching(NOTICE) });
  expect(seen.requests.at(-1).messages[0].content).toBe("Go");
  expect((await replay(journal)).state_hash).toBe(result.state_hash);
});

test("a model to fall back to is sent what the one before had no room for", async () => {
  const { seen, options } = model({ pages: 1, pageBytes: 500_000 });
  const { llm } = options.effects;
  options.effects.llm = (request) => (request.trimmed ? Promise.reject(new Error("down")) : llm(request));
  expect((await run(reader(["openai/gpt-4o", "mock-fast"]), options)).status).toBe("done");
  expect(seen.requests.at(-1).messages.at(-1).content).not.toContain("left out");
});

test("a prompt is never cut: one that cannot fit fails at once", async () => {
  const { seen, options } = model({ window: 1000 });
  const { status } = await run(reader("mock-fast"), { ...options, input: "x".repeat(5000) });
  expect([status, seen.refused]).toEqual(["failed", 1]);
});

test.each(["usd: 0.05", "tokens: 200000", "llm: { usd: 0.05 }"])(
  "a result leaves room to work in a budget of %s",
  async (limit) => {
    const { seen, options } = model({ pages: 4, pageBytes: 1e6 });
    expect((await run(reader("mock-fast", `budget { ${limit} }`), options)).status).toBe("done");
    expect(seen.events.find(({ type }) => type === "trim").to_fit).toBe("budget");
  },
);

test("a call that its budget refused is trimmed afresh under a larger one", async () => {
  const journal = scratch()("run.jsonl");
  const { seen, options } = model({ pages: 1, pageBytes: 50_000 });
  const { input, ...others } = options;
  const first = await run(reader("mock-fast", "budget { tokens: 3000 }"), { ...options, journal });
  expect(first.error.code).toBe("budget_exceeded");
  await resume(journal, { ...others, budget: { tokens: 1e6 } });
  expect(seen.requests.at(-1).messages.at(-1).content).not.toContain("left out");
});

test.each(["true", '"chat"'])(
  "memory: %s holds no more than is sent, however long it goes on",
  async (memory) => {
    const path = scratch();
    const { seen, options } = model({ window: 60_000, answer: "word ".repeat(200) });
    const spec = flow(`flow F { in string -> a
    agent a = llm(model: "mock-fast", system: "Chat.", prompt: "More", memory: ${memory})  a.out -> a max 299 else out }`);
    const journal = path("run.jsonl");
    const { input, ...others } = options;
    await run(spec, { ...options, journal, stopAfter: 400 });
    const result = await resume(journal, others);
    const { system, messages } = seen.requests.at(-1);
    expect([result.status, seen.refused, seen.requests.length]).toEqual(["done", 1, 300]);
    expect(system).toMatch(/^Chat\.\n\nSome of the oldest messages[^\n]*$/);
    expect(messages.map(({ role }) => role).join()).toMatch(/^(user,assistant,)+user$/);
    expect(messages.at(-2).content).toMatch(/ 299$/);
    expect(seen.events.filter(({ type }) => type === "trim").length).toBeLessThan(20);
    expect((await replay(journal)).state_hash).toBe(result.state_hash);
  },
);

test("a history that is given afresh for each turn is cut at the same place for many turns", async () => {
  const { seen, options } = model({ answer: "word ".repeat(2000) });
  const spec = flow(`flow F { in string -> a
    agent a = llm(model: "openai/gpt-4o", history: log.out ?? [], prompt: "More")
    agent log = emit(value: (log.out ?? []) + a.transcript)
    a.out -> log  log.out -> a max 99 else out }`);
  expect((await run(spec, options)).status).toBe("done");
  expect(breaks(seen.requests).length).toBeGreaterThan(0);
  expect(breaks(seen.requests).length).toBeLessThan(7);
});

test("a transcript that is too long keeps its prompt and its latest findings", async () => {
  const { seen, options } = model({ window: 50_000, pages: 30, pageBytes: 5000 });
  const spec = flow(`${read}  flow F { in string -> a
    agent a = llm(model: "mock-fast", tools: [read], max_turns: 30)
    agent b = llm(model: "mock-strong", history: msg, prompt: "Sum up") with budget { tokens: 30000 }
    a.out -> out  a.unfinished -> b  b.out -> out }`);
  expect((await run(spec, options)).status).toBe("done");
  const contents = seen.requests.at(-1).messages.map(({ content }) => content.slice(0, 7));
  expect([contents[0], ...contents.slice(-2)]).toEqual(["Go", "page 29", "Sum up"]);
});
