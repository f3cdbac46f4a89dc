import { readFileSync, writeFileSync } from "node:fs";
import { jsonSchema, tool, zodSchema } from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { begin, flow, scratch } from "../test/flows.js";
import { calling, scripted } from "../test/models.js";
import { run } from "./index.js";

const offering = (declaration, tools = "order") =>
  `${declaration}\nflow F { in string -> a  agent a = llm(model: "mock-fast", tools: [${tools}])  a.out -> out }`;

const input = z.object({ id: z.string().min(2).describe("As on the receipt"), n: z.int().default(1) });
const execute = ({ id, n = 1 }) => `${n} of ${id}`;
const description = "Finds an order.";
const asJson = z.toJSONSchema(input, { io: "input" });

test.each([
  ["an AI SDK tool", tool({ description, inputSchema: input, execute })],
  ["one with `zodSchema`", tool({ description, inputSchema: zodSchema(input), execute })],
  ["one with plain JSON Schema", tool({ description, inputSchema: jsonSchema(asJson), execute })],
  ["one with a lazy schema", tool({ description, inputSchema: () => zodSchema(input), execute })],
  ["a function with a schema", Object.assign((args) => execute(args), { description, inputSchema: input })],
  [
    "a tool that streams",
    tool({
      description,
      inputSchema: input,
      async *execute(args) {
        yield "working";
        yield execute(args);
      },
    }),
  ],
])("%s is shown to the model, validates its calls, and replays", async (_, order) => {
  const llm = vi.fn(scripted(calling(["order", { id: "A7" }], ["order", { id: "A" }])));
  const { first, goOn } = await begin(offering("effect order"), { input: "go", effects: { llm, order } });
  expect(first.outputs.out[0]).toMatch(/^1 of A7 \| error: the input of `order` is not valid: .*id/s);
  expect(llm.mock.calls[0][0].tools).toMatchObject([
    {
      name: "order",
      description,
      input: { type: "object", properties: { id: { description: "As on the receipt" } } },
    },
  ]);
  await goOn();
});

test("a bound argument is hidden from the model and wins, and the flow's description comes first", async () => {
  const llm = vi.fn(scripted(calling(["order", { id: "theirs", n: 2 }])));
  const spec = flow(offering("/// The flow's words.\neffect order", 'order(id: "mine")'));
  const order = tool({ description, inputSchema: input, execute });
  expect((await run(spec, { input: "go", effects: { llm, order } })).outputs.out).toEqual(["2 of mine"]);
  const [offer] = llm.mock.calls[0][0].tools;
  expect([offer.description, Object.keys(offer.input.properties)]).toEqual(["The flow's words.", ["n"]]);
});

test("a schema that is no record is given as `input`, and the tool gets the call's key and signal", async () => {
  const llm = scripted(calling(["order", { input: ["b", "a"] }]));
  const order = tool({
    inputSchema: z.array(z.string()),
    execute: (list, { toolCallId, abortSignal }) => `${list.sort()} ${toolCallId} ${abortSignal.aborted}`,
  });
  const { outputs } = await run(flow(offering("effect order")), {
    input: "go",
    runId: "r",
    effects: { llm, order },
  });
  expect(outputs.out[0]).toMatch(/^a,b r.+ false$/);
});

test("a module may export a tool", async () => {
  const path = scratch();
  const schema = JSON.stringify(asJson);
  writeFileSync(
    path("t.mjs"),
    `export const order = { inputSchema: { jsonSchema: ${schema} }, execute: ({ id }) => id };`,
  );
  const llm = vi.fn(scripted(calling(["order", { id: "A7" }])));
  const options = {
    input: "go",
    effects: { llm },
    baseDir: path("."),
    allow: { module: true },
    journal: path("j"),
  };
  const { outputs } = await run(flow(offering('effect order = module("./t.mjs")')), options);
  expect(outputs.out).toEqual(["A7"]);
  expect(readFileSync(path("j"), "utf8")).toContain("As on the receipt");
});

test("an agent whose message the schema refuses fails, and its write is known not to have been done", async () => {
  const order = { inputSchema: input, execute: vi.fn() };
  const source = "effect order\nflow F { in any -> a  agent a = order()  a.out -> out }";
  const { first } = await begin(source, { input: { id: 7 }, effects: { order } });
  expect(first.error).toMatchObject({
    code: "invalid_message",
    message: expect.stringContaining("input.id"),
  });
  expect([first.in_doubt, order.execute.mock.calls]).toEqual([undefined, []]);
});

const tree = z.object({
  get kids() {
    return z.array(tree);
  },
});

async function refusalOf(declaration, order, tools) {
  const llm = vi.fn(() => "done");
  const running = run(flow(offering(declaration, tools)), {
    input: "go",
    effects: { llm, order },
    journal: false,
  });
  const refusal = await running.then(
    () => undefined,
    ({ message }) => message,
  );
  expect(llm).toHaveBeenCalledTimes(refusal ? 0 : 1);
  return refusal;
}

test.each([
  ["{ id: string }", input, undefined],
  ["{ id: string, n?: int(1..5) }", input, undefined],
  ['{ id: "a" | "b" }', z.object({ id: z.enum(["a", "b", "c"]) }), undefined],
  ["{ id: string | null }", z.object({ id: z.string().nullable() }), undefined],
  ["{ id: any }", input, undefined],
  ["{ id: int, more: bool }", z.looseObject({ id: z.number() }), undefined],
  ["{ [string]: int }", z.record(z.string(), z.number()), undefined],
  ["Tree", tree, undefined],
  [
    '{ is: "a", n: int } | { is: "b" }',
    z.union([z.object({ is: z.literal("b") }), z.object({ is: z.literal("a"), n: z.int() })]),
    undefined,
  ],
  ["{ id: int }", input, "`input.id` is integer in the flow, and string in the tool"],
  ["{ id?: string }", input, "`input.id` is optional in the flow, and required in the tool"],
  ["{ n: int }", input, "`input.id` is missing in the flow, and required in the tool"],
  ["{ id: string, note: string }", input, "`input.note` is a field in the flow, and missing in the tool"],
  ["{ id: string, n: number }", input, "`input.n` is number in the flow, and integer in the tool"],
  ["{ id: string | null }", input, "`input.id` is null in the flow"],
  ['{ id: "a" | "z" }', z.object({ id: z.enum(["a", "b"]) }), '"z" in the flow, and "a" or "b" in the tool'],
  ["{ ids: int[] }", z.object({ ids: z.array(z.string()) }), "`input.ids[0]` is integer"],
  ["{ [string]: string }", z.record(z.string(), z.number()), "is string in the flow, and number in the tool"],
])("the flow's %s beside a tool's schema", async (type, inputSchema, conflict) => {
  const declaration = `type Tree = { kids: Tree[] }\neffect order in ${type}`;
  expect(await refusalOf(declaration, { inputSchema, execute })).toEqual(
    conflict && expect.stringContaining(conflict),
  );
});

test.each([
  [
    "effect order out { total: int }",
    { outputSchema: z.object({ total: z.int(), more: z.int() }) },
    undefined,
  ],
  [
    "effect order out { total: int }",
    { outputSchema: z.object({ total: z.string() }) },
    "`result.total` is string in the tool",
  ],
  ["effect order", { needsApproval: true }, "the flow asks for no approval"],
  ["effect order approve", { needsApproval: true }, undefined],
  ["effect order", { needsApproval: true }, undefined, "order approve"],
  ["effect order", { execute: undefined }, "has no `execute`"],
  ["effect order", { inputSchema: asJson.properties }, "has no `inputSchema` that is a schema"],
  ["effect order", { inputSchema: z3.object({}) }, "gives no JSON Schema"],
  ["effect order in { id: string }", { inputSchema: z3.object({}) }, undefined],
])("`%s` with a tool that has %o", async (...[declaration, changes, refusal, tools]) => {
  const order = { inputSchema: input, execute, ...changes };
  expect(await refusalOf(declaration, order, tools)).toEqual(refusal && expect.stringContaining(refusal));
});
