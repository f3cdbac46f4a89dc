import { setTimeout as sleep } from "node:timers/promises";
import { typeSchema } from "@ain/spec/model";
import { MockLanguageModelV3 } from "ai/test";
import { describe, expect, test } from "vitest";
import { ask, handlers } from "../../test/calls.js";
import { providerEnv, type Responder, serve, startAimock, until } from "../../test/servers.js";
import { answer, anthropic, events, openai, responses } from "../../test/streams.js";

async function against(respond: Responder, options = {}) {
  const server = await serve(respond);
  const sent = (index = 0) => JSON.parse(server.seen[index]?.body ?? "");
  return { ...server, sent, ...handlers({ env: providerEnv(server.url), ...options }) };
}

async function outcomeOf(model: string, chunks: object[], request = {}) {
  const { perform } = await against((response) => events(response, chunks).end());
  return perform("llm", ask(model, request));
}

describe.each(["openai/gpt-4o", "anthropic/claude-sonnet-5-5"])("%s against aimock", (model) => {
  const usage = { prompt_tokens: 21, completion_tokens: 8, input_tokens: 21, output_tokens: 8 };

  async function withAimock() {
    const mock = await startAimock();
    return { mock, ...handlers({ env: providerEnv(mock.url) }) };
  }

  test("text streams, and usage is the server's, streamed or not", async () => {
    const { mock, perform } = await withAimock();
    const text = "A fairly long answer, which arrives in several chunks.";
    mock.onMessage("Hello", { content: text, usage });
    const pieces: string[] = [];
    const outcome = await perform("llm", ask(model), { onText: (piece) => pieces.push(piece) });
    expect(outcome).toEqual({
      value: { text, finish: "stop" },
      usage: { input_tokens: 21, output_tokens: 8 },
    });
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join("")).toBe(text);
    expect(await perform("llm", ask(model))).toEqual(outcome);
  });

  test("tool names are adapted and restored, in calls and in the history", async () => {
    const { mock, perform } = await withAimock();
    const names = ["files.read", "files_read", "खोज", "x".repeat(100)];
    const tools = names.map((name) => ({ name, input: { type: "object" } }));
    mock.on({ hasToolResult: true }, { content: "Done" });
    mock.onMessage("Hello", ({ tools = [] }) => ({
      toolCalls: tools.map((tool, index) => ({
        name: tool.function.name,
        arguments: `{"n":${index}}`,
        id: `c${index}`,
      })),
    }));
    const tool_calls = names.map((name, n) => ({ id: `c${n}`, name, input: { n } }));
    expect((await perform("llm", ask(model, { tools }))).value).toEqual({
      text: "",
      finish: "stop",
      tool_calls,
    });
    const results = tool_calls.map(({ id, name }) => ({ role: "tool", id, name, content: "ok" }));
    const messages = [...ask(model).messages, { role: "assistant", content: "", tool_calls }, ...results];
    expect((await perform("llm", ask(model, { tools, messages }))).value).toMatchObject({ text: "Done" });
    const sent = JSON.stringify(mock.getLastRequest()?.body).match(/(?<="name":")[^"]*/g) ?? [];
    expect(new Set(sent).size).toBe(4);
    for (const name of sent) expect(name).toMatch(/^[\w-]{1,64}$/);
  });

  test("a list with optional fields is unwrapped", async () => {
    const { mock, perform } = await withAimock();
    mock.onMessage("Hello", { content: '{"value":[{"a":null},{"a":1}]}' });
    const schema = typeSchema({ list: { fields: [{ name: "a", type: "int", optional: true }] } }, {});
    expect((await perform("llm", ask(model, { schema }))).value).toMatchObject({ text: '[{},{"a":1}]' });
  });
});

describe("the output limit", () => {
  const reserved = { input_tokens: 500, output_tokens: 7 };

  test.each([
    ["openai/llama3", { max_tokens: 7 }],
    ["openai/o3-mini", { max_completion_tokens: 7 }],
    ["openai/gpt-5", { max_completion_tokens: 7 }],
    ["anthropic/claude-sonnet-5-5", { max_tokens: 7 }],
  ])("%s is sent the reservation as %j", async (model, limit) => {
    const { perform, sent } = await against((response) => response.end());
    await perform("llm", ask(model), { reserved });
    expect(Object.entries(sent()).filter(([name]) => name.startsWith("max_"))).toEqual(Object.entries(limit));
  });
});

describe("structured output", () => {
  test("each protocol is sent a strict schema", async () => {
    const { perform, sent } = await against((response) => response.end());
    await perform("llm", ask("openai/m", { schema: { type: "integer" } }));
    await perform("llm", ask("anthropic/m", { schema: { type: "integer" } }));
    const schema = { properties: { value: { type: "integer" } }, additionalProperties: false };
    expect(sent(0).response_format.json_schema).toMatchObject({ strict: true, schema });
    expect(sent(1).output_config.format).toMatchObject({ schema });
  });

  test("a type with no strict form is asked for in the prompt", async () => {
    const { perform, sent } = await against((response) => answer(response, "```json\n[1, null]\n```"));
    const schema = { type: "array", items: {} };
    expect((await perform("llm", ask("openai/gemini-3.5-flash", { schema }))).value).toMatchObject({
      text: "[1,null]",
    });
    expect(sent().response_format).toBeUndefined();
    expect(sent().messages[0].content).toContain(JSON.stringify(schema));
  });

  test.each(["Sorry, no.", '{"value":12345678901234567891}', '{"value":1e999}'])(
    "%s is left as it is",
    async (text) => {
      const chunks = [openai.text(text), openai.finish()];
      expect((await outcomeOf("openai/m", chunks, { schema: { type: "number" } })).value).toMatchObject({
        text,
      });
    },
  );
});

describe("how an answer ends", () => {
  test.each([
    ["length", "length"],
    ["content_filter", "refusal"],
    ["model_length", "length"],
    ["abort", "unknown"],
  ])("OpenAI's %s is %s, and its tool calls are dropped", async (reason, finish) => {
    const outcome = await outcomeOf("openai/m", [
      openai.call("pay", "{}"),
      openai.finish(reason),
      openai.usage(),
    ]);
    expect(outcome).toEqual({ value: { text: "", finish }, usage: { input_tokens: 10, output_tokens: 5 } });
  });

  test.each([
    ["max_tokens", "length"],
    ["model_context_window_exceeded", "length"],
    ["refusal", "refusal"],
    ["pause_turn", "unknown"],
    ["schema_enforcement_failed", "unknown"],
  ])("Anthropic's %s is %s", async (reason, finish) => {
    expect((await outcomeOf("anthropic/m", anthropic("Half", reason))).value).toEqual({
      text: "Half",
      finish,
    });
  });

  test("OpenAI's refusal field is a refusal", async () => {
    const chunks = [{ choices: [{ delta: { refusal: "No." } }] }, openai.finish()];
    expect((await outcomeOf("openai/m", chunks)).value).toEqual({ text: "No.", finish: "refusal" });
  });

  test.each([
    ["openai/m", [openai.call("pay", '{"amount":1}')]],
    ["anthropic/m", anthropic("Half").slice(0, 3)],
  ])("%s: a stream that just stops is a failure", async (model, chunks) => {
    const error = { code: "provider_unavailable", transient: true, delivery: "unknown" };
    expect(await outcomeOf(model, chunks)).toEqual({ error: expect.objectContaining(error) });
  });

  test("arguments that are not JSON are passed on as text", async () => {
    const outcome = await outcomeOf("openai/m", [
      openai.call("pay", '{"amount":'),
      openai.finish("tool_calls"),
    ]);
    expect(outcome.value).toMatchObject({ tool_calls: [{ name: "pay", input: '{"amount":' }] });
  });
});

describe("a server's own ways", () => {
  const line = (chunk: object) => `data: ${JSON.stringify(chunk)}\n\n`;
  const [text, finish, usage] = [openai.text("Hi"), openai.finish("eos"), openai.usage()].map(line);

  test.each<[string, Responder]>([
    [
      "comments, CRLF and no last blank line",
      (response) =>
        response.end(`\n: wait\n\n${text}data: ping\n\n${finish}`.trimEnd().replaceAll("\n", "\r\n")),
    ],
    [
      "no stream at all",
      (response) =>
        response.end(JSON.stringify({ choices: [{ message: { content: "Hi" }, finish_reason: "stop" }] })),
    ],
    ["no reason, but usage and a proper end", (response) => response.end(`${text}${usage}data: [DONE]\n\n`)],
    ["a connection left open", (response) => response.write(`${text}${finish}data: [DONE]\n\n`)],
    [
      "a connection lost after the answer",
      (response) => response.write(`${text}${finish}`, () => response.destroy()),
    ],
  ])("%s", async (_, respond) => {
    const { perform } = await against(respond);
    expect((await perform("llm", ask("openai/m"))).value).toEqual({ text: "Hi", finish: "stop" });
  });

  test("a pooled connection that the server has given up costs no attempt", async () => {
    const used = new Set();
    const { perform, seen } = await against((response) =>
      used.has(response.socket) ? response.destroy() : used.add(response.socket) && answer(response, "Hi"),
    );
    for (let turn = 0; turn < 2; turn++)
      expect((await perform("llm", ask("openai/m"))).value).toMatchObject({ text: "Hi" });
    expect(seen).toHaveLength(3);
  });

  test("comments keep a call alive past the idle limit", async () => {
    const { perform } = await against(
      async (response) => {
        for (let beat = 0; beat < 60; beat++) await sleep(20, response.write(": wait\n\n"));
        response.end(`${text}${finish}`);
      },
      { idleTimeoutMs: 1000 },
    );
    expect((await perform("llm", ask("openai/m"))).value).toMatchObject({ text: "Hi" });
  });

  test.each([
    [responses.end("incomplete", { incomplete_details: { reason: "max_output_tokens" } }), "length"],
    [responses.end("incomplete", { incomplete_details: { reason: "content_filter" } }), "refusal"],
    [responses.end("completed", { usage: { input_tokens: 10, output_tokens: 100 } }), "length"],
  ])("Responses' %j is %s", async (end, finish) => {
    expect((await outcomeOf("openai/gpt-5-pro", [end])).value).toEqual({ text: "", finish });
  });
});

describe("usage", () => {
  test.each([
    [{ total_tokens: 900 }, { output_tokens: 800 }],
    [{ completion_tokens_details: { reasoning_tokens: 500 } }, { output_tokens: 540 }],
    [{ prompt_tokens_details: { cache_write_tokens: 90 } }, { cache_write_tokens: 90 }],
    [{ prompt_cache_hit_tokens: 64 }, { cache_read_tokens: 64 }],
    [
      { cache_creation_input_tokens: 900, total_tokens: 1040 },
      { input_tokens: 1000, cache_write_tokens: 900 },
    ],
  ])("%j beside 100 and 40 tokens is booked as %j", async (more, booked) => {
    const { usage } = await outcomeOf("openai/m", [
      openai.text("Hi"),
      openai.finish(),
      openai.usage(100, 40, more),
    ]);
    expect(usage).toEqual({ input_tokens: 100, output_tokens: 40, ...booked });
  });

  test("cached and reasoning tokens are counted once", async () => {
    const details = {
      prompt_tokens_details: { cached_tokens: 60 },
      completion_tokens_details: { reasoning_tokens: 30 },
    };
    const first = await outcomeOf("openai/m", [
      openai.text("Hi"),
      openai.finish(),
      openai.usage(100, 40, details),
    ]);
    expect(first.usage).toEqual({ input_tokens: 100, output_tokens: 40, cache_read_tokens: 60 });
    const cache = { cache_read_input_tokens: 200, cache_creation_input_tokens: 3000 };
    const second = await outcomeOf("anthropic/m", anthropic("Hi", "end_turn", cache));
    expect(second.usage).toEqual({
      input_tokens: 3210,
      output_tokens: 5,
      cache_read_tokens: 200,
      cache_write_tokens: 3000,
    });
  });

  test.each([
    [[]],
    [[openai.usage(0, 0)]],
    [[{ choices: [], usage: { prompt_tokens: 9 } }]],
    [[openai.usage(9, -1)]],
  ])("%j is no usage at all", async (usage) => {
    const outcome = await outcomeOf("openai/m", [openai.text("Hi"), openai.finish(), ...usage]);
    expect(outcome).toEqual({ value: { text: "Hi", finish: "stop" } });
  });
});

describe.each(["openai/m", "anthropic/m"])("a call to %s that does not end", (model) => {
  const opening = model === "openai/m" ? [openai.text("Well ")] : anthropic("Well ").slice(0, 3);

  test("closes its socket when cancelled", async () => {
    const { perform, seen } = await against((response) => events(response, opening));
    const stop = new AbortController();
    const outcome = await perform("llm", ask(model), { signal: stop.signal, onText: () => stop.abort() });
    expect(outcome.error).toMatchObject({ delivery: "unknown" });
    await until(() => seen[0]?.closed);
  });

  test("fails once it has been silent for too long", async () => {
    const { perform, seen } = await against((response) => events(response, opening), { idleTimeoutMs: 100 });
    expect((await perform("llm", ask(model))).error).toMatchObject({
      code: "provider_unavailable",
      transient: true,
    });
    await until(() => seen.every(({ closed }) => closed));
  });
});

test("a key that the model echoes across chunks is in neither the stream nor the reply", async () => {
  const pieces = ["It is sk-te", "st-01234", "56789, I think"];
  const { perform } = await against((response) =>
    events(response, [...pieces.map(openai.text), openai.finish()]).end(),
  );
  let streamed = "";
  const outcome = await perform("llm", ask("openai/m"), { onText: (text) => (streamed += text) });
  expect(streamed).toBe("It is [redacted], I think");
  expect(outcome.value).toMatchObject({ text: streamed });
});

describe("an AI SDK model", () => {
  const content = [{ type: "text", text: "Hi" }] as const;
  const expected = { value: { text: "Hi", finish: "stop" }, usage: { input_tokens: 3, output_tokens: 2 } };
  const through = (model: { provider: string; modelId: string }) =>
    handlers({ realEffects: false, models: { "mock-fast": model } }).perform("llm", ask("mock-fast"));

  test("needs no flag, and may implement doGenerate alone", async () => {
    const usage = { inputTokens: { total: 3 }, outputTokens: { total: 2 } };
    const doGenerate = { content, finishReason: { unified: "stop" }, usage, warnings: [] } as never;
    expect(await through(new MockLanguageModelV3({ doGenerate }))).toEqual(expected);
  });

  test("may be of specification 2", async () => {
    const stream = new ReadableStream({
      start(parts) {
        parts.enqueue({ type: "text-delta", id: "0", delta: "Hi" });
        parts.enqueue({ type: "finish", finishReason: "stop", usage: { inputTokens: 3, outputTokens: 2 } });
        parts.close();
      },
    });
    const model = {
      specificationVersion: "v2",
      provider: "p",
      modelId: "m",
      doStream: async () => ({ stream }),
    };
    expect(await through(model)).toEqual(expected);
  });

  test("that throws is not retried", async () => {
    const { error } = await through(
      new MockLanguageModelV3({ doStream: () => Promise.reject(new Error("broken")) }),
    );
    expect(error).toEqual({ code: "effect_failed", message: "mock-fast: broken", delivery: "unknown" });
  });
});

test.each([
  [{ realEffects: false }, "openai/m", "real_effects_disabled"],
  [{}, "gemini", "missing_handler"],
])("with %j, the model %s from data is refused", async (options, model, code) => {
  const { perform, seen } = await against((response) => response.end(), options);
  expect((await perform("llm", ask(model))).error).toMatchObject({ code, delivery: "none" });
  expect(seen).toEqual([]);
});

describe("another agent's tool calls", () => {
  const messages = [
    { role: "user", content: "Dig" },
    { role: "assistant", content: "", tool_calls: [{ id: "c1", name: "find", input: { q: "x" } }] },
    { role: "tool", id: "c1", name: "find", content: "gold" },
    { role: "user", content: "Sum up" },
  ];

  test("go as text over Messages, where the request has no tools", async () => {
    const { perform, sent } = await against((response) => response.writeHead(400).end());
    await perform("llm", ask("anthropic/m", { messages }));
    expect(sent().messages.map(({ content }) => content.map(({ text }) => text))).toEqual([
      ["Dig"],
      ['[Called find: {"q":"x"}]'],
      ["[find gave] gold", "Sum up"],
    ]);
  });

  test("are followed by a turn of the model's, for a server that insists", async () => {
    const { perform, sent } = await against((response, _, index) =>
      index === 0
        ? response.writeHead(400).end(JSON.stringify({ message: "Unexpected role 'user' after role 'tool'" }))
        : answer(response, "Gold."),
    );
    const tools = [{ name: "find", input: { type: "object" } }];
    expect(await perform("llm", ask("openai/m", { messages, tools }))).toMatchObject({
      value: { text: "Gold." },
    });
    expect(sent(1).messages.map(({ role }) => role)).toEqual([
      "user",
      "assistant",
      "tool",
      "assistant",
      "user",
    ]);
  });
});
