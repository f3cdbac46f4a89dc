import { worstCase } from "@ain/check";
import { expect, test } from "vitest";
import { mended, rendered } from "../test/sources.js";
import { examine } from "./compile.js";
import { compile, compileJson } from "./index.js";

const flow = (agent, before = "") =>
  `${before}\nflow F { in { ok?: bool, n?: int, text: string } -> a  agent a = ${agent} }`;
const emit = (value) => flow(`emit(value: ${value})`);
const get = (args, before) => flow(`http(url: "https://shop.example", ${args})`, before);
const history = (value, before) => flow(`llm(model: "mock-fast", history: ${value})`, before);
const catching = (codes, before, member = 'fail(code: "refused")') =>
  flow(`supervise(on: ${codes}) { ${member} }`, before);

const withReplacement = [
  [emit("msg.ok ?? false && len(msg.text) < 9"), "(msg.ok ?? false)"],
  [emit("len(msg.text) < 9 || msg.ok ?? msg.ok ?? true ? 1 : 2"), "(msg.ok ?? msg.ok ?? true)"],
  [emit("msg.n ?? 0 > 5"), "(msg.n ?? 0)"],
  [flow("sleep(for: 30)"), "30ms"],
  [flow("sleep(for: msg.n ?? 5 * 60)"), "300ms"],
  [flow("sleep(for: wait)", "const wait = 30"), "30ms"],
  [flow("emit(value: 1) with budget { time: 60 }"), "60ms"],
  [flow('llm(model: "mock-fast", tools: [http(timeout: 5)])'), "5ms"],
  [flow("e()", 'effect e = shell(cmd: "ls", timeout: 5)'), "5ms"],
  [get('method: "PSOT"'), '"POST"'],
  [get('method: msg.text == "" ? "get" : "PUTT"'), '"PUT"'],
  [flow('http(url: "shop.example/x")'), '"https://shop.example/x"'],
  [history('[{ role: "human", content: "x" }]'), '"user"'],
  [history('[] + [{ role: "asistant", content: t } for t in [msg.text]]'), '"assistant"'],
  [catching('["timeout", "efect_failed"]'), '"effect_failed"'],
  [catching('["refusd"]'), '"refused"'],
  [catching('["timeuot"]', "kind k", "k()"), '"timeout"'],
];
const others = [
  [flow('http(url: "ftp://${msg.text}")'), "is not an HTTP address"],
  [flow('http(url: base + "/x")', 'const base = "shop.example"'), "is not an HTTP address"],
  [flow("e.x()", 'effect e = mcp(url: "localhost:3000")'), "is not an HTTP address"],
  [get('headers: { Host: "x" }'), "cannot be set"],
  [
    get("headers: { ...shared, a: msg.text }", 'const shared = { "a b": "x" }'),
    "has a name that HTTP cannot carry",
  ],
  [get('headers: { a: "x\\n${msg.text}" }'), "holds a line break"],
  [history("turns", 'const turns = [{ role: "surfer", content: "x" }]'), "is not a role"],
];

test.each(withReplacement)("%s is an error that %s mends", (source, replacement) => {
  const { diagnostics } = compile(source);
  expect(diagnostics).toMatchObject([{ severity: "error", replacement }]);
  expect(rendered(mended(source, diagnostics[0]))).toBe("");
});

test.each(others)("%s %s", (source, message) => {
  expect(compile(source).diagnostics).toMatchObject([
    { severity: "error", message: expect.stringContaining(message) },
  ]);
});

test.each([...withReplacement, ...others])("a stored spec of %s is still sound", (source) => {
  const { spec } = compileJson(JSON.stringify(examine(source).spec));
  expect(worstCase(spec)).toHaveProperty("steps");
});

test.each([
  emit("msg.ok ?? (false && true)"),
  emit("msg.ok ?? false ? true && true : msg.n ?? 60 * 1000"),
  flow("sleep(for: 0)"),
  flow("sleep(for: 2 * wait + (msg.n ?? 0) * 1000)", "const wait = 30s"),
  `flow G(wait: int) { in any -> s  agent s = sleep(for: wait) }${flow("G(wait: 1s)", "const wait = 30")}`,
  get('method: "post"'),
  flow('http(url: "${env.BASE}/x")'),
  flow('http(url: "http${msg.text}://shop.example")'),
  flow('http(url: msg.text + "/x")'),
  catching('["LoopLimit", "refused"]'),
  catching('["auth_failed", "anything"]', "kind k", "k()"),
  catching('["anything"]', "", "fail(code: msg.text)"),
])("%s is sound", (source) => expect(rendered(source)).toBe(""));

test("a code that is like no other is a warning, since a handler may throw it", () => {
  expect(compile(catching('["rate_limited"]')).diagnostics).toMatchObject([{ code: "W-ARG" }]);
});
