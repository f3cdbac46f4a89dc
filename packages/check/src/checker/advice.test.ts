import { compile } from "@ain/lang";
import { expect, test } from "vitest";

const model = 'llm(model: "mock-fast")';
const asking = (prompt) => `agent a = llm(model: "mock-fast", prompt: "${prompt}")`;
const diagnosticsOf = (body) => compile(`kind rank  flow F { in { n: int[] } -> a  ${body} }`).diagnostics;

test.each([
  ["agent a = emit(value: msg.n[-1])", "E-TYPE", "`slice(msg.n, -1)[0]`"],
  ["agent a = emit(value: msg + { b: 1 })", "E-TYPE", "`{ ...a, ...b }`"],
  ["agent a = emit(value: [k for k in msg])", "E-TYPE", "`keys(msg)`"],
  ["agent a = emit(value: { ...msg.n })", "E-TYPE", "`value: msg.n`"],
  ["agent a = emit(value: shuffle(msg))", "E-SCOPE", "flatten"],
  [`agent a = ${model}  agent b = ${model}  a.out -> b.in`, "E-EDGE-TARGET", "Write `b`."],
  [`agent a = ${model}  input out 1`, "E-INPUT-TARGET", "`agent.port -> out`"],
  [`agent a = par { ${model}  ${model} }`, "E-DUP-AGENT", "`first = llm(...)`"],
  [`agent b = ${model}  agent a = par { x = b }`, "E-KIND", "Write its kind and arguments here"],
  [`agent a = ${model} out yes: int out ignore`, "E-TYPE", "`out ignore: null`"],
  ["agent a = map(over: msg.n) { emit(value: item) }", "E-SCOPE", "each item as `msg`"],
  [asking("Add {msg.n} to ${msg.n}"), "W-PLACEHOLDER", "Write `${msg.n}`."],
  [asking("Add {{ input }}"), "W-PLACEHOLDER", "Write `${input}`."],
])("%s gets advice that can be followed", (body, code, advice) => {
  expect(diagnosticsOf(body)).toMatchObject([{ code, fix: expect.stringContaining(advice) }]);
});

test.each(["Explain \\${msg}", "Reply as {name}", "Reply as { input: 1 }"])(
  "%s is no placeholder",
  (prompt) => {
    expect(diagnosticsOf(asking(prompt))).toEqual([]);
  },
);

test("an edge from the side of a channel that never answers is sent to its peer", () => {
  const source = (from) =>
    `session S = !string . end  flow F { in any -> a  agent a = ${model}  agent b = ${model}  a <-> b : S  ${from}.out -> out }`;
  expect(compile(source("a")).diagnostics).toContainEqual(
    expect.objectContaining({ code: "E-PORT", fix: expect.stringContaining("at its peer") }),
  );
  expect(compile(source("b")).diagnostics).toEqual([]);
});

test.each([
  ['{ tool: "a", city: string } | { tool: "b" }', 'msg.tool == "a"'],
  ["{ ok: false } | { ok: true, city: string }", "msg.ok == true"],
  ["{ city: string } | null", "msg != null"],
  ["{ city: string } | { town: string }", undefined],
])("a field that only some of %s have is reached by the test that the fix gives", (type, condition) => {
  const problems = (value) =>
    compile(`flow F { in ${type} -> a  agent a = emit(value: ${value}) }`).diagnostics;
  expect(/^Test `(.*?)` first/.exec(problems("msg.city")[0].fix)?.[1]).toBe(condition);
  expect(problems(condition ? `${condition} ? msg.city : ""` : 'msg.city ?? ""')).toEqual([]);
});
