import { inputTokenBound, type ModelRequest, typeSchema } from "@ain/spec/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ask } from "../../test/calls.js";
import { afterCalls, type Body, lookup, provider, total } from "../../test/provider.js";
import { blocks, openai, responses } from "../../test/streams.js";
import { types, typesOver } from "../../test/types.js";
import { pastThinking } from "./response/think-tag.js";

const delta = (fields: object) => ({ choices: [{ delta: fields }] });
const signed = { extra_content: { google: { thought_signature: "OPAQUE" } } };
const reasoning = { type: "reasoning", id: "rs", summary: [], encrypted_content: "OPAQUE" };
const thinking = { type: "thinking", thinking: "Hm.", signature: "OPAQUE" };
const chatCall = { id: "c", type: "function", function: { name: "lookup", arguments: "{}" } };
const item = { type: "function_call", id: "fc", call_id: "c", name: "lookup", arguments: "{}" };
const use = { type: "tool_use", id: "c", name: "lookup", input: {} };

const loops: [string, object[], object[]][] = [
  [
    "openai/gemini-3.5-flash",
    [delta({ tool_calls: [{ ...chatCall, ...signed }] }), openai.finish()],
    [{ role: "assistant", content: null, tool_calls: [{ ...chatCall, ...signed }] }],
  ],
  [
    "openai/deepseek-v4-pro",
    [
      delta({ reasoning_content: "OPA" }),
      delta({ reasoning_content: "QUE", tool_calls: [chatCall] }),
      openai.finish(),
    ],
    [{ role: "assistant", content: null, reasoning_content: "OPAQUE", tool_calls: [chatCall] }],
  ],
  [
    "openai/gpt-6-astra",
    [responses.item(reasoning), responses.item(item), responses.end()],
    [reasoning, item],
  ],
  [
    "anthropic/claude-sonnet-5-5",
    blocks(
      [{ type: "text", text: "" }, { text: "Wait" }],
      [{ type: "thinking", thinking: "" }, { thinking: "Hm." }, { signature: "OPAQUE" }],
      [{ type: "text", text: "" }, { text: "\n\n" }],
      [use],
    ),
    [{ role: "assistant", content: [{ type: "text", text: "Wait" }, thinking, use] }],
  ],
];

test.each(loops)("%s gets its reasoning back, and no other model does", async (model, stream, turn) => {
  const { call, bodies, seen } = await provider(() => bodies.length === 1 && stream);
  const request = ask(model, { tools: [lookup] });
  const next = afterCalls(request, (await call(request)).value);
  await call(next);
  expect((bodies[1].messages ?? bodies[1].input).slice(1, -1)).toEqual(turn);
  expect(seen[1]?.body.startsWith(seen[0]?.body.slice(0, -2) as string)).toBe(true);
  for (const [other] of loops)
    if (other !== model) expect((await call({ ...next, model: other })).error).toBeUndefined();
  expect(JSON.stringify(bodies.slice(2))).not.toContain("OPAQUE");
});

test("Gemini is told that another model's call has no signature", async () => {
  const { call, bodies } = await provider();
  await call(
    afterCalls(ask("openai/gemini-3.5-flash"), {
      text: "",
      tool_calls: [{ id: "c", name: "lookup", input: {} }],
    }),
  );
  expect(JSON.stringify(bodies[0].messages[1])).toContain("skip_thought_signature_validator");
});

test("Claude is sent no blank block, and no id twice", async () => {
  const { call, bodies } = await provider();
  const reply = { text: " ", tool_calls: [{ id: "f.x:0", name: "lookup", input: "{" }] };
  const messages = [
    { role: "user", content: "" },
    { role: "assistant", content: "" },
    { role: "system", content: "Be brief" },
  ];
  await call(
    afterCalls(afterCalls(ask("anthropic/m", { system: " ", messages, tools: [lookup] }), reply), reply),
  );
  const sent = bodies[0].messages.flatMap(({ content }: Body) => content);
  expect(sent.map((block: Body) => block.text ?? block.id ?? block.tool_use_id)).toEqual([
    "(empty)",
    "Be brief",
    "f_x_0",
    "f_x_0",
    "f_x_0_1",
    "f_x_0_1",
  ]);
  expect(bodies[0].system).toBeUndefined();
});

test("Claude's arguments get plain names, and their own back", async () => {
  const input = { type: "object", properties: { $filter: {}, नाम: {}, id: {} }, required: ["नाम"] };
  const { call, bodies } = await provider(({ tools }) =>
    blocks([
      {
        ...use,
        input: Object.fromEntries(Object.keys(tools[0].input_schema.properties).map((name, n) => [name, n])),
      },
    ]),
  );
  const request = ask("anthropic/claude-sonnet-5-5", { tools: [{ name: "lookup", input }] });
  const { value } = await call(request);
  expect(value.tool_calls[0].input).toEqual({ $filter: 0, नाम: 1, id: 2 });
  await call(afterCalls(request, value));
  const names = Object.keys(bodies[1].tools[0].input_schema.properties);
  expect(Object.keys(bodies[1].messages[1].content[0].input)).toEqual(names);
  expect(names.join("")).toMatch(/^\w+$/);
});

test("parallel calls stay apart, whatever their indexes and ids", async () => {
  const piece = (id: string | undefined, input: string) =>
    delta({ tool_calls: [{ id, function: { name: "lookup", arguments: input } }] });
  const { call } = await provider(() => [
    piece("a", '{"id":1}'),
    piece("b", '{"id"'),
    piece("b", ":2}"),
    piece(undefined, '{"id":3}'),
    openai.finish(),
  ]);
  const { tool_calls } = (await call(ask("openai/m", { tools: [lookup] }))).value;
  expect(tool_calls.map(({ id, input }: Body) => [id, input.id])).toEqual([
    ["a", 1],
    ["b", 2],
    ["call_1_2", 3],
  ]);
});

test("Claude is asked to cache only what will be sent again", async () => {
  const { call, seen } = await provider();
  const system = "A policy that this test alone sends.";
  for (const more of [{ system }, { system }, { system: "Other", tools: [lookup] }])
    await call(ask("anthropic/m", more));
  expect(seen.map(({ body }) => body.split("cache_control").length - 1)).toEqual([0, 1, 2]);
});

test("beside tools, a typed answer comes by a tool of its own", async () => {
  const { call, bodies } = await provider(({ tools }) => [
    openai.call(tools[1].function.name, '{"value":[1]}'),
    openai.finish(),
  ]);
  const request = ask("openai/m", {
    tools: [{ ...lookup, name: "final_answer" }],
    schema: { type: "array", items: {} },
  });
  expect((await call(request)).value).toEqual({ text: "[1]", finish: "stop" });
  expect([bodies[0].response_format, bodies[0].tool_choice]).toEqual([undefined, "required"]);
});

test("an answer beside other calls is asked for again, and the second time alone", async () => {
  const both = [
    openai.call("final_answer", '{"total":999}'),
    openai.call("lookup", "{}", 1),
    openai.finish(),
  ];
  const { call, bodies } = await provider(({ tools }) =>
    tools ? both : [openai.text('{"total":12}'), openai.finish()],
  );
  let request = ask("openai/m", { tools: [lookup], schema: total });
  for (let turn = 0; turn < 2; turn++) request = afterCalls(request, (await call(request)).value);
  expect((await call(request)).value.text).toBe('{"total":12}');
  expect(bodies.map((body) => body.response_format?.type)).toEqual([undefined, undefined, "json_schema"]);
  expect(JSON.stringify(bodies)).not.toContain("999");
});

test("a request is never sent with more bytes than tokens were reserved", async () => {
  const { call, seen } = await provider();
  const models = fc.constantFrom(
    "openai/m",
    "openai/gpt-5.2-pro",
    "anthropic/claude-sonnet-5-5",
    "openai/gemini-3.5-flash",
  );
  const wide = {
    type: "object",
    properties: Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`f${n}`, { type: "boolean" }])),
    required: [],
  };
  const schemas = fc.oneof(
    typesOver(["लेख", "Tree"]).map((type) => typeSchema(type, { types })),
    fc.constant(wide),
  );
  const property = fc.asyncProperty(models, schemas, fc.boolean(), async (model, schema, withTools) => {
    const request = ask(model, { schema, tools: withTools ? [lookup] : undefined });
    const reserved = { input_tokens: inputTokenBound(request as ModelRequest), output_tokens: 100 };
    reserved.input_tokens += (await call(request, { reserved })).error?.needs_input_tokens ?? 0;
    expect((await call(request, { reserved })).error).toBeUndefined();
    // A tokenizer sees the prompt's quotes without their escapes.
    expect(Buffer.byteLength(String(seen.at(-1)?.body).replaceAll('\\"', '"'))).toBeLessThanOrEqual(
      reserved.input_tokens,
    );
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
});

test("a stream never shows a leading think tag, however it is cut", () => {
  const texts = fc.constantFrom(
    ["\n<think>a</b></think>\n\nYes <think>", "Yes <think>"],
    ["<think>a", ""],
    [" <thin", " <thin"],
  );
  const property = fc.property(texts, fc.integer({ min: 1, max: 12 }), ([text, expected], size) => {
    let shown = "";
    const write = pastThinking((piece) => (shown += piece));
    for (let at = 0; at < text.length; at += size) write(text.slice(at, at + size));
    write("");
    expect(shown).toBe(expected);
  });
  fc.assert(property, { seed: 1 });
});
