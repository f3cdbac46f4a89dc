import { expect, test } from "vitest";
import { expectMarked, oneAgent } from "../../test/marked.js";
import { builtinKinds } from "../index.js";

const declarations = `
  effect order in { id: string, deep?: bool } out { total: number }
  effect count in int out int
  effect files = mcp(command: "serve")
  kind rank in string out string effects { order }
  kind free
  flow Sub(lang: string) { in string -> s  agent s = emit(value: lang + msg) }`;

test.each(Object.entries(builtinKinds))("the example of %s checks clean", (_name, { example }) => {
  expectMarked(oneAgent("string", example));
});

test.each([
  'llm(model: ["mock-fast", "mock-strong"], tools: [order(deep: true), search, files, files.read(head: 5)]) effects { llm, order, search, files }',
  'llm(model: "m", tools: [files], tool_choice: { tool: "files.read" }, reasoning: "low", options: { seed: 1 })',
  'llm(model: "mock-fast", history: [{ role: "user", content: msg }], price: { input: 1, output: 2 }, tools: [])',
  "order(id: msg) effects { order }",
  "files.read_file(path: msg)",
  "free(anything: msg) effects { }",
  "Sub(lang: msg)",
  'race { one = fail(code: "no")  two = emit(value: 1) out first: int }',
  'supervise(on: ["timeout"], fallback: error.code) { timeout(after: 1s) { rank() } }',
  "«E-KIND lmm»(whatever: nothing)",
  "«E-KIND files»()",
  "«E-KIND constructor»()",
  "«E-KIND par» { }",
  "«E-ARG llm»()",
  'llm(«E-ARG modle»: "mock-fast")',
  "llm(model: «E-ARG 5», max_tokens: «E-ARG 0», temperature: «E-ARG -1»)",
  'llm(model: "m", history: [{ role: "user", content: «E-ARG 3» }])',
  'llm(model: "m", memory: «E-SCOPE msg» == "")',
  'llm(model: "m", tools: «E-ARG ["order"]»)',
  'llm(model: "m", reasoning: «E-ARG "hard"», retries: «E-ARG -1», options: «E-ARG "fast"»)',
  'llm(model: "m", tool_choice: «E-ARG "required"»)',
  'llm(model: "m", tools: [order], tool_choice: «E-ARG { tool: "ordre" }»)',
  'llm(model: "m", tools: [«E-EFFECT ordre», order(«E-ARG idd»: msg), «E-ARG order», «E-EFFECT count.up»])',
  "http(url: msg, headers: { retries: «E-ARG 3» })",
  'sleep(for: «E-ARG "5s"»)',
  "race(need: «E-ARG 2») { one = emit(value: 1) }",
  "«E-TYPE map» { emit(value: msg.x) }",
  "map(over: [1, 2]) { «E-TYPE rank»() }",
  "par { one = emit(value: 1)  «E-DUP-AGENT one» = emit(value: 2) }",
  "par { one = «E-PORT route»(long: len(msg) > 1) }",
  "route(«E-ARG else»: true, odd: «E-TYPE 1»)",
  "order(id: «E-ARG 1»)",
  "«E-ARG order»(deep: true)",
  "«E-ARG count»(n: 1)",
  "«E-ARG Sub»()",
  "emit(value: { n: «E-TYPE msg» }) out { n: int }",
  "emit(value: 1) out «E-TYPE Nothing»",
  'researcher(model: "m") «E-EFFECT effects { llm }»',
  'llm(model: "m", tools: [order]) «E-EFFECT effects { llm }»',
  'llm(model: "m") effects { «E-EFFECT lmm» }',
  "timeout(after: 1s) { rank() } «E-EFFECT effects { }»",
  "emit(value: 1) with budget { «E-BUDGET-01 dollars»: 1, steps: «E-BUDGET-01 1.5», usd: «E-BUDGET-01 -1» }",
  "emit(value: 1) with budget { llm: «E-BUDGET-01 3», order: { «E-BUDGET-01 call»: 1 } }",
])("%s", (agent) => void expectMarked(oneAgent("string", agent, declarations)));

test.each([
  "type A = int  type «E-NAME A» = string  type «E-NAME string» = int",
  "type «E-TYPE A» = B | int  type B = A",
  "const «E-NAME msg» = 1",
  "effect e = «E-EFFECT htp»(url: 1)",
  "const a = «E-TYPE 1 / 0»  const b = a + 1",
  "effect e = «E-ARG mcp»(args: [])",
  'effect e = mcp(url: "${«E-SCOPE msg»}")',
  'effect e = http(url: "https://x.example/${msg.«E-TYPE town»}") in { city: string }',
  "kind k effects { «E-EFFECT nothing» } session «E-SESSION Nothing»",
])("%s", (faulty) => void expectMarked(oneAgent("string", "emit(value: msg)", faulty)));

test("a wrong message says what was expected, what was found, and where they part", () => {
  const [fault] = expectMarked(`
    type Order = { items: { sku: string, count: int }[] }
    kind ship in Order out string
    flow F {
      in { items: { sku: string, count: number }[] } -> a
      agent a = emit(value: msg)
      agent b = ship()
      a.out -> «E-TYPE b»
    }`);
  expect(fault).toMatchObject({
    message: "`b` cannot take what `a.out` sends: `msg.items[].count` is `number`, not `int`",
    expected: "Order",
    found: "{ items: { sku: string, count: number }[] }",
  });
});

test.each([
  ["int", "number", true],
  ["number", "int", false],
  ["any", "{ a: int }", true],
  ["int[..2]", "number[..3]", true],
  ["int[]", "int[..3]", false],
  ["{ a: int, b: int }", "{ a: int, c?: string }", true],
  ["{ a?: int }", "{ a: int }", false],
  ["bool", "true | false", true],
  ['{ tag: "a" | "b" }', '{ tag: "a" } | { tag: "b" }', true],
  ['{ tag: "a" | "c" }', '{ tag: "a" } | { tag: "b" }', false],
  ["Ints", "Numbers", true],
  ["Numbers", "Ints", false],
])("%s fits %s: %s", (found, expected, fits) => {
  expectMarked(`
    type Ints = null | { head: int, tail: Ints }
    type Numbers = null | { head: number, tail: Numbers }
    flow F { in ${found} -> ${fits ? "a" : "«E-TYPE a»"}  agent a = emit(value: 1) in ${expected} }`);
});
