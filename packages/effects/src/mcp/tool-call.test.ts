import { describe, expect, test } from "vitest";
import { bareServer } from "../../test/mcp.js";

const id = "725653563933458433";
const text = (value: string) => ({ type: "text", text: value });

test("an odd tool costs no other, and is itself offered if it can be", async () => {
  const deep = JSON.parse(`${'{"not":'.repeat(1000)}{}${"}".repeat(1000)}`);
  const { list, call } = await bareServer({
    tools: [
      null,
      { inputSchema: {} },
      { name: "deep", inputSchema: deep },
      {
        name: "work",
        description: null,
        inputSchema: { properties: [], required: null },
        outputSchema: { type: "array" },
      },
      { name: "text", annotations: null, inputSchema: '{"required":["a"]}' },
      {
        name: "int64",
        inputSchema: { properties: { maximum: { minimum: 0, maximum: "9223372036854775807n" } } },
      },
    ],
  });
  expect(await list()).toEqual({
    value: [
      { name: "work", input: { type: "object" } },
      { name: "text", input: { type: "object", required: ["a"] } },
      { name: "int64", input: { type: "object", properties: { maximum: { minimum: 0 } } } },
    ],
  });
  expect(await call()).toEqual({ value: "ok" });
});

describe("arguments", () => {
  const pair = [{ type: "number" }, { type: "number" }];
  const at = (schema: object) => ({ properties: { at: schema } });
  const draft7 = "http://json-schema.org/draft-07/schema#";

  test.each([
    [
      at({ prefixItems: pair, items: false }),
      { at: [1, 2] },
      { at: [1, 2, 3] },
      "input/at must NOT have more",
    ],
    [
      { $schema: draft7, ...at({ items: pair }) },
      { at: [1, 2] },
      { at: [1, "2"] },
      "input/at/1 must be number",
    ],
    [{ $ref: "#/$defs/a", $defs: { a: at({ enum: ["x"] }) } }, { at: "x", more: 1 }, { at: "y" }, '["x"]'],
    [{ oneOf: [{ required: ["a"] }, { required: ["b"] }] }, { b: 1 }, {}, "oneOf"],
    [{ allOf: [at({})], unevaluatedProperties: false }, { at: 1 }, { at: 1, typo: 2 }, '"typo"'],
    [
      at({ type: "string", format: "date-time", default: "" }),
      { at: "2026-03-01T09:00" },
      { at: 1 },
      "string",
    ],
  ])("of %j go unchanged, or are refused with the reason", async (inputSchema, good, bad, reason) => {
    const { call, calls } = await bareServer({ tools: [{ name: "work", inputSchema }] });
    expect(await call(good)).toEqual({ value: "ok" });
    expect((await call(bad)).error).toMatchObject({
      message: expect.stringContaining(reason),
      delivery: "none",
    });
    expect(calls().map(({ body }) => JSON.parse(body).params.arguments)).toEqual([good]);
  });

  test.each([
    at({ items: pair }),
    at({ type: "int" }),
    at({ pattern: "(?i)a" }),
    at({ $ref: "other.json" }),
    { $ref: "#" },
  ])("are left to the server if the schema is %j", async (inputSchema) => {
    const { call } = await bareServer({ tools: [{ name: "work", inputSchema }] });
    expect(await call({ at: "x" })).toEqual({ value: "ok" });
  });

  test("are refused only by the newest list", async () => {
    const tools: object[] = [];
    const { list, call } = await bareServer({ tools });
    await list();
    tools.push({ name: "work" });
    expect(await call()).toEqual({ value: "ok" });
  });
});

test("a 64-bit id keeps its digits, there and back", async () => {
  const properties = {
    ids: { items: { anyOf: [{ type: "integer" }, { type: "null" }] } },
    name: { type: "string" },
  };
  const { call, calls } = await bareServer({
    tools: [{ name: "work", inputSchema: { properties } }],
    result: `{"structuredContent":{"id":${id},"small":9007199254740991,"mol":6.02e23}}`,
  });
  expect(await call({ ids: [id, 1], name: id })).toEqual({
    value: { id, small: 2 ** 53 - 1, mol: "6.02e23" },
  });
  expect(calls()[0]?.body).toContain(`{"ids":[${id},1],"name":"${id}"}`);
});

test.each([
  [{ content: [text("1. Oslo")], structuredContent: { hits: 1 } }, { hits: 1 }, '1. Oslo\n{"hits":1}'],
  [
    { content: [text('{ "b": 2, "a": 1 }')], structuredContent: { a: 1, b: 2 } },
    { a: 1, b: 2 },
  ],
  [{ content: [text("a")], structuredContent: { result: "a" } }, { result: "a" }],
  [{ content: null, structuredContent: [1], _meta: null }, [1]],
  [{ content: [{ ...text("a"), annotations: null }], structuredContent: null, isError: null }, "a"],
  [
    {
      content: [
        { type: "chart", n: 1 },
        { type: "image", mimeType: "image/png", data: "?" },
      ],
    },
    '{"type":"chart","n":1}\n[image/png, left out]',
  ],
  [
    {
      content: [
        { type: "resource", resource: { uri: "a:b", text: "c" } },
        { type: "resource_link", uri: "a:b" },
      ],
    },
    "c\na:b",
  ],
  [{ content: "plain" }, "plain"],
  ['{"content":[]},"error":null', ""],
  ["null", ""],
])("the result %j reaches a flow and a model", async (result, value, forModel?) => {
  const { call } = await bareServer({ result });
  expect(await call()).toEqual({ value });
  expect(await call({}, { for_model: true })).toEqual({ value: forModel ?? value });
});
