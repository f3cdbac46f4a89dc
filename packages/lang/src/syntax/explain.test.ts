import { describe, expect, test } from "vitest";
import { examples, mended, rendered } from "../../test/sources.js";
import { compile } from "../index.js";
import { Source } from "../text/source.js";
import { parse } from "./parse.js";

const flow = (...lines) => `flow F {\n  in any -> a\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const [b, wiring] = ["agent b = emit(value: msg)", "a.out -> b\n  b.out -> out"];
const withA = (body) => flow(`agent a = ${body}`, b, wiring);
const withLine = (line) => flow("agent a = emit(value: 1)", b, line, "b.out -> out");
const after = (declaration, use = "1") => `${declaration}\n${withA(`emit(value: ${use})`)}`;

/** Each has one fault, and its replacement mends it. */
const mendable = {
  "a missing ) before the next agent": withA('llm(model: "mock-fast"'),
  "a missing ) before a clause": withA('llm(model: "mock-fast" out { n: int }'),
  "a missing ) before an edge": flow(b, "agent a = emit(value: 1", wiring),
  "a missing ) before the end of the flow": flow("agent a = emit(value: 1"),
  "a missing ) in a member": withA("par {\n    x = emit(value: 1\n    y = emit(value: 2)\n  }"),
  "a missing ]": withA("emit(value: [1, 2)"),
  "a missing } in a record": withA("emit(value: { n: 1)"),
  "a missing } after a budget": flow("budget { usd: 1", "agent a = emit(value: 1)"),
  "a missing } after members": withA("par {\n    x = emit(value: 1)"),
  "a missing } after a flow": "flow F {\n  in any -> a\n  agent a = emit(value: 1)\n",
  "a missing } before the next flow":
    "flow E {\n  in any -> a\n  agent a = emit(value: 1)\n\nflow F { in any -> a agent a = E() }",
  "a ) too many": withA("emit(value: 1))"),
  "a } too many": withA("emit(value: 1) }"),
  "curly quotes": withA("llm(model: “mock-fast”)"),
  "single quotes": withA("llm(model: 'mock-fast')"),
  backticks: withA("emit(value: `Hi ${msg}`)"),
  "a comma after a statement": withA("emit(value: 1),"),
  "a semicolon in a type": after("type T = { a: int; b: int }"),
  "a comma between statements": withLine("a.out -> b,"),
  "two commas": withA("emit(value: [1,, 2])"),
  "a missing comma": withA('llm(\n    model: "mock-fast"\n    prompt: "Hi",\n  )'),
  "a missing comma between fields": after("type T = {\n  a: int\n  b: int\n}"),
  "a # comment": after("# it's a note"),
  "= for :": withA("emit(value = 1)"),
  ": for =": flow("agent a: emit(value: 1)"),
  "= for ==": withA("emit(value: msg = 1)"),
  "===": withA("emit(value: msg === 1)"),
  and: withA("emit(value: msg.x and msg.y)"),
  "?.": withA("emit(value: msg?.x)"),
  "a fat arrow": withLine("a.out => b"),
  "a typeset arrow": withLine("a.out → b"),
  "a full-width bracket": withA("emit（value: 1)"),
  "an edge with no port": withLine("a -> b"),
  "a misspelt keyword": flow("agent a = emit(value: 1)", "agnet b = emit(value: 1)", wiring),
  "a missing agent keyword": flow("agent a = emit(value: 1)", "b = emit(value: 1)", wiring),
  "a misspelt clause": withA('llm(model: "mock-fast")\n    efects { llm }'),
  "a misspelt max": withLine("a.out -> b mx 3"),
  "a misspelt flow": "flwo F {\n  in any -> a\n  agent a = emit(value: 1)\n}",
  "a misspelt declaration": after("cosnt n = 1", "n"),
  "agent before a member": withA("par {\n    agent x = emit(value: 1)\n  }"),
  "a field with no value": withA("emit(value: { msg })"),
  "a unit apart from its number": withA("sleep(for: 2 days)"),
  "a map with other keys": after("type T = { [int]: int }"),
  "an unknown escape": withA('emit(value: "C:\\data")'),
  "an integer past 2^53": withA("emit(value: 9007199254740993)"),
};

/** Each has one fault, with no one way to mend it. */
const others = {
  "an open string": withA('llm(model: "mock-fast)'),
  "a string of two lines": withA('emit(value: "one\n two")'),
  "an open block": withA('emit(value: """\n  text\n  )'),
  "an open hole": withA('emit(value: "Hi ${msg.name")'),
  "an open hole in a block": withA('emit(value: """\n  Hi ${msg.name\n  """)'),
  "an empty hole": withA('emit(value: "Hi ${}")'),
  "a block comment": after("/* a\n note */"),
  "an invisible character": withA("emit(value:\u200b 1)"),
  "a missing value": withA("emit(value: )"),
  "a missing kind": withA(""),
  "a missing type": withA("emit(value: 1) out"),
  "a missing target": withLine("a.out ->"),
  "a missing name": flow("agent a = emit(value: 1)", "agent = emit(value: 1)"),
  "an argument with no name": withA("emit(1)"),
  "a method": withA("emit(value: msg.text.trim())"),
  "an unknown unit": withA("sleep(for: 5sec)"),
  "a leading zero": withA("emit(value: 007)"),
  "a duration for a count": withLine("a.out -> b max 5m"),
  "a duration for tokens": flow("budget { tokens: 5m }", "agent a = emit(value: 1)"),
  "a key twice": withA("emit(value: { n: 1, n: 2 })"),
  "an argument twice": withA("emit(value: 1, value: 2)"),
  "a clause twice": withA("emit(value: 1) in any in any"),
  "a clause of another declaration": withA("emit(value: 1) idempotent"),
  "two budgets": flow("budget { usd: 1 }", "budget { usd: 2 }", "agent a = emit(value: 1)"),
  "two entries": flow("agent a = emit(value: 1)", "in any -> b", b),
  "a type inside a flow": flow("type T = int", "agent a = emit(value: 1) out T"),
  "statements after the flow": `flow F {\n  in any -> a\n  agent a = emit(value: 1)\n  a.out -> b\n}\n${b}\nb.out -> out\n`,
  "no flow around the statements": "agent a = emit(value: 1)\ninput a 1\n",
  "a flow with no brace": "flow F\n  in any -> a\n  agent a = emit(value: 1)\n}\n",
  "a flow with no name": "flow {\n  in any -> a\n  agent a = emit(value: 1)\n}\n",
  "a broken constant that is used": after("const n = 1 +", "n"),
  "a broken type that is used": `type T = { a: }\n${withA("emit(value: 1) out T")}`,
  "a broken effect that is used": `effect e = http(url: )\n${withA("e() effects { e }")}`,
  "a broken parameter that is used": `flow G(lang) { in any -> a agent a = emit(value: lang) }\n${withA('G(lang: "x")')}`,
  "a protocol with no dot": after("session S = !string ?string . end"),
  "a choice of a name": after("session S = !string . (end | ?string . end)"),
  "a kind that is no module": after('kind k = http(url: "x")'),
  "a spread in a list": withA("emit(value: [...msg, 1])"),
  "a spread in a budget": flow("budget { ...msg }", "agent a = emit(value: 1)"),
  "a range with no type": after("type T = 1..5"),
  "a range of strings": after("type T = string(1..5)"),
  "a map as TypeScript has it": after("type T = { [key: string]: int }"),
  "an arrow function": withA("emit(value: msg.map(x => x))"),
  "a range as an index": withA("emit(value: msg[0:1])"),
  "in as an operator": withA("emit(value: 1 in msg)"),
  "if and then": withA("emit(value: if msg then 1 else 2)"),
  "if after a value": withA("emit(value: 1 if msg else 2)"),
  "two fors": withA("emit(value: [y for x in msg for y in x])"),
  "a generic type": after("type T = Array<string>"),
  "a type that ends in ?": after("type T = { a: string? }"),
  "a chain of edges": withLine("a.out -> b -> out"),
  "a broken agent whose budget ends a cycle": flow(
    "agent a = emit(value: 1) with budget { steps 9 }",
    b,
    "a.out -> b  b.out -> a  a.exhausted -> out",
  ),
  "a state with no type, that is used": flow("state n = 0", "agent a = emit(value: n)"),
  "an empty file": "",
};

describe("one fault gives one diagnostic", () => {
  test.each(Object.entries(mendable))("%s, whose replacement mends it", (_, source) => {
    const { spec, diagnostics } = compile(source);
    expect(rendered(source)).toMatchSnapshot();
    expect([spec, diagnostics.length]).toEqual([undefined, 1]);
    expect(rendered(mended(source, diagnostics[0]))).toBe("");
  });

  test.each(Object.entries(others))("%s", (_, source) => {
    const { spec, diagnostics } = compile(source);
    expect(rendered(source)).toMatchSnapshot();
    expect([spec, diagnostics.length]).toEqual([undefined, 1]);
  });
});

test.each(examples)(
  "in %s, any one missing bracket, comma, colon or arrow is one syntax error at most",
  (_, source) => {
    const { tokens } = parse(new Source(source));
    for (let at = 0; at < tokens.length; at++) {
      if (!/^([()[\]{},:=.]|->)$/.test(tokens.kind(at))) continue;
      const damaged = `${source.slice(0, tokens.start(at))} ${source.slice(tokens.end(at))}`;
      expect(parse(new Source(damaged)).faults.length, damaged).toBeLessThanOrEqual(1);
    }
  },
);

test("one pass finds every syntax error, and the other errors of the rest", () => {
  const source = flow(
    'agent a = llm(model: "mock-fast"',
    "agent b = emit(value: [1, 2)",
    "agent c = emitt(value: 1)",
    'agent d = emit(value: "open)',
    "agent e = emit(value: nothing)",
    "a.out -> b,",
    "b.out -> missing",
    "c.out d",
  );
  expect(compile(source).diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "3 E-PARSE-01",
    "4 E-PARSE-01",
    "5 E-KIND",
    "6 E-PARSE-01",
    "7 E-SCOPE",
    "8 E-PARSE-01",
    "9 E-EDGE-TARGET",
    "10 E-PARSE-01",
  ]);
});
