import { checkSpec, diagnosticCatalogue } from "@ain/check";
import { constantValue, limits } from "@ain/spec/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examples, mended, rendered } from "../test/sources.js";
import { examine } from "./compile.js";
import { compile, compileJson, renderDiagnostic } from "./index.js";

const idle = "flow F { agent a = emit(value: 1) input a 1 }";

function specOf(source) {
  expect(rendered(source)).toBe("");
  return compile(source).spec;
}
const lowered = (expr) => specOf(`const c = ${expr}\n${idle}`).consts[0].value;
function evaluated(expr) {
  const spec = specOf(`const c = ${expr}\n${idle}`);
  return constantValue(spec.consts[0].value, spec);
}
const marked = (source) =>
  compile(source).diagnostics.map(({ code, line, column, end_column }) => [
    code,
    [...source.split("\n")[line - 1]].slice(column - 1, end_column - 1).join(""),
  ]);

test.each(examples)("%s compiles to plain JSON that follows the schema", (_, source) => {
  const spec = specOf(source);
  const copy = JSON.parse(JSON.stringify(spec));
  expect(copy).toStrictEqual(spec);
  expect(checkSpec(copy).problems).toEqual([]);
});

describe("the catalogue", () => {
  test.each(Object.entries(diagnosticCatalogue))("%s", (code, entry) => {
    const compiler = entry.example.startsWith("{") ? compileJson : compile;
    const options = { file: "example", readFile: () => undefined };
    const { diagnostics } = compiler(entry.example, options);
    expect(diagnostics.map((each) => each.code)).toEqual([code]);
    expect(`\n${entry.example}\n${renderDiagnostic(diagnostics[0], entry.example)}\n`).toMatchSnapshot();
    expect(compiler(entry.mended, options).diagnostics).toEqual([]);
  });
});

describe("values", () => {
  test.each([
    ["10_000", 10_000],
    ["-1.5e2", -150],
    ["-0", 0],
    ["[500ms, 1.1s, 5m, 2h, 1d,]", [500, 1100, 300_000, 7_200_000, 86_400_000]],
    ['{ type: 1, "a b": null, in: true, लेखक: 2 }', { type: 1, "a b": null, in: true, लेखक: 2 }],
    [String.raw`"\${a} $1 \u00e9\n\\ // no comment"`, "${a} $1 é\n\\ // no comment"],
    ['"a${"b${1 + 1}"}${{ n: [1] }}"', 'ab2{"n":[1]}'],
    ['"""\n    one\n      two ${1}\n\n    ${2} "three"\\n\n  """', 'one\n  two 1\n\n2 "three"\n'],
    ['"""say "hi""""', 'say "hi"'],
    ['"""\n\ta\n\t\tb\n"""', "a\n\tb"],
    ["1 + 2 * 3 - 4 % 3", 6],
    ["8 - 4 - 2", 2],
    ["8 / 4 / 2", 1],
    ["-(1 + 2) * 2", -6],
    ["1 < 2 == 2 < 3 && !false || false", true],
    ["false ? 1 : true ? 2 : 3", 2],
    ["true ? false ? 1 : 2 : 3", 2],
    ["[1][5] ?? [2][5] ?? 3", 3],
    ["[n * 2 for n in [1, 2, 3] if n != 2]", [2, 6]],
    ['len({ a: ["xy"] }.a[0])', 2],
  ])("%s", (expr, value) => expect(evaluated(expr)).toEqual(value));

  test("plain lists and records become one value", () => {
    expect(lowered("[1, { a: [] }]")).toEqual({ op: "value", value: [1, { a: [] }] });
    expect(lowered("[[1], 1 + 1]")).toEqual([
      { op: "value", value: [1] },
      { op: "+", left: 1, right: 1 },
    ]);
  });

  test("__proto__ is an ordinary key, in small and large records", () => {
    for (const padding of ["", "1,".repeat(600)]) {
      const { value } = lowered(`{ __proto__: { a: 1 }, constructor: [${padding}] }`);
      expect(Object.keys(value)).toEqual(["__proto__", "constructor"]);
    }
  });

  test("any JSON means the same as a value, whatever its size", () => {
    const text = fc
      .jsonValue({ maxDepth: 3, stringUnit: "binary" })
      .map((value) => JSON.stringify(value, (_, each) => (typeof each === "number" ? each % 1e15 : each)));
    const property = fc.property(text, fc.constantFrom(1, 30, 300), (json, copies) => {
      const list = `[${Array(copies).fill(json)}]`;
      expect(lowered(list.replaceAll("${", "\\${")).value).toStrictEqual(JSON.parse(list));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test.each(["9007199254740992", "{ a: 1, a: 2 }", "007", "0x10", '"\\q"', "1 2", ",", "nope"])(
    "%s is a fault in a large literal too",
    (item) =>
      expect(compile(`const c = [${"0, ".repeat(600)}${item}, 1]\n${idle}`).diagnostics).toHaveLength(1),
  );

  test("a long list may hold expressions, and says where it lacks a comma", () => {
    expect(evaluated(`[${"0, ".repeat(600)}1 + 1, 2s]`).slice(-2)).toEqual([2, 2000]);
    expect(rendered(`const c = [${"0, ".repeat(60)}1 2]\n${idle}`)).toContain("missing `,` before `2`");
  });
});

describe("statements", () => {
  test("may share a line, and keywords are names where no keyword fits", () => {
    const source = `type type = { type: string, input: int, out?: bool } kind kind in type out type effect effect
      const flow = 1 flow F { agent agent = kind() agent max = emit(value: flow) in any out int
      agent budget = effect() in type -> agent agent.out -> max max 2 else budget max.out -> out budget.out -> out.in }`;
    const { kinds, effects, flows } = specOf(source);
    expect([kinds[0].name, kinds[0].in, effects]).toEqual(["kind", "type", [{ name: "effect" }]]);
    expect(flows[0].in).toEqual({ type: "type", to: "agent" });
    expect(flows[0].agents.map((agent) => [agent.name, agent.in])).toEqual([
      ["agent", undefined],
      ["max", "any"],
      ["budget", undefined],
    ]);
    expect(flows[0].edges[0]).toEqual({ from: "agent", port: "out", to: "max", max: 2, else: "budget" });
  });

  test("a kind's session clause is told from a session", () => {
    const spec = specOf(`kind k session S session S = !int . (?"a" | -1 . end) kind j\n${idle}`);
    expect(spec.kinds).toEqual([{ name: "k", session: "S" }, { name: "j" }]);
    expect(spec.sessions[0].protocol.choice[0].next.choice[0].type).toEqual({
      union: [{ literal: "a" }, { literal: -1 }],
    });
  });

  test("declarations keep their clauses, tools their bound arguments, and budgets their constants", () => {
    const spec = specOf(`const cap = 2 * 0.25
      effect save = module("./tools.ts") in { id: int, tenant: string } out (int | null)[..3][] cost 0.01 idempotent
      flow F {
        budget { usd: cap, time: 1m, save: { calls: 2 } }
        agent a = llm(model: "mock-fast", tools: [save(tenant: "x")]) with budget { tokens: 9_000 } effects { llm, save }
        input a "hi"
      }`);
    expect(spec.effects[0]).toMatchObject({
      via: "module",
      args: { path: "./tools.ts" },
      out: { list: { list: { union: ["int", "null"] }, max: 3 } },
      cost: 0.01,
      idempotent: true,
    });
    expect(spec.flows[0].budget).toEqual({ usd: 0.5, time: 60_000, save: { calls: 2 } });
    expect(spec.flows[0].agents[0]).toMatchObject({
      args: { tools: [{ op: "bind", tool: { op: "name", name: "save" }, args: { tenant: "x" } }] },
      budget: { tokens: 9000 },
      effects: ["llm", "save"],
    });
  });

  test("approvals, state and a computed bound are lowered, and their keywords stay names", () => {
    const { spec, program } = examine(`const wait = 2d
      effect pay in { sum: int } approve if msg.sum > 20 within wait idempotent effect approve approve
      flow F {
        /// So far.
        state set: int = 0 state state: int[] = []
        agent within = llm(model: "mock-fast", tools: [pay(sum: 1) approve within 1h, approve approve, search])
        within.out -> within max input.n + 1 else out set { set: set + 1 } in { n: int } -> within
      }`);
    const name = (text) => ({ op: "name", name: text });
    expect(program.main.faults.filter(({ code }) => code === "E-PARSE-01")).toEqual([]);
    expect(spec.effects).toMatchObject([
      { approve: { if: { op: ">", right: 20 }, within: name("wait") }, idempotent: true },
      { name: "approve", approve: {} },
    ]);
    const [{ state, agents, edges }] = spec.flows;
    expect(state).toEqual([
      { name: "set", description: "So far.", type: "int", value: 0 },
      { name: "state", type: { list: "int" }, value: { op: "value", value: [] } },
    ]);
    expect(agents[0].args.tools).toEqual([
      { op: "approve", tool: { op: "bind", tool: name("pay"), args: { sum: 1 } }, within: 3_600_000 },
      { op: "approve", tool: name("approve") },
      name("search"),
    ]);
    expect(edges).toMatchObject([{ max: { op: "+" }, else: "out", set: { set: { left: name("set") } } }]);
  });

  test("a scope may have very many members", () => {
    const members = Array.from({ length: 6000 }, (_, n) => `m${n} = emit(value: ${n}) out int`);
    const spec = specOf(`flow F { agent a = par { ${members.join("\n")} } input a 1 }`);
    expect(spec.flows[0].agents[0].members).toHaveLength(6000);
  });

  test("descriptions go to what stands below them", () => {
    const spec = specOf(`type T = {
        a: int, /// not of b
        b: int,
      }
      /// One.
      /// Two.
      flow F {
        //// A rule, and no description.
        agent लेखक = llm(model: "mock-fast")
          /// When done.
          out done: T
        input लेखक 1
      }`);
    const [agent] = spec.flows[0].agents;
    expect(spec.types[0].type.fields[1].description).toBeUndefined();
    expect([spec.flows[0].description, agent.description]).toEqual(["One.\nTwo.", undefined]);
    expect(agent.ports[0].description).toBe("When done.");
  });

  test.each(["type T = int", "flow F(n: int) { in int -> a agent a = emit(value: n) }"])(
    "%s cannot run, but is a sound library",
    (source) => {
      expect(compile(source).diagnostics).toHaveLength(1);
      expect(compile(source, { library: true })).toEqual({ spec: undefined, diagnostics: [] });
    },
  );

  test("the last flow runs, unless another is named", () => {
    const source = `${idle}\n${idle.replace("F", "G")}`;
    expect([compile(source).spec.main, compile(source, { flow: "F" }).spec.main]).toEqual(["G", "F"]);
    expect(compile(source, { flow: "H" }).diagnostics).toMatchObject([{ code: "E-SCOPE" }]);
  });
});

describe("the checker's problems are shown at their text", () => {
  const inFlow = (text) => `type T = { n: int, value: { fields: int[] } }\nflow F {\n${text}\n}`;
  test.each([
    ['in T -> a agent a = emit(value: "😀 ${[1 + msg.nn]}")', "E-TYPE", "nn"],
    ["in T -> a agent a = emit(value: { k: [x.y for x in nope] })", "E-SCOPE", "nope"],
    ["in T -> a agent a = emit(value: 1, valeu: 2)", "E-ARG", "valeu"],
    ["in T -> a agent a = emit(value: 1) out { a: Tt[] } | int", "E-TYPE", "Tt"],
    ["in T -> a agent a = emit(value: 1) effects { llm, nope }", "E-EFFECT", "nope"],
    ["in T -> a agent a = map(over: [1]) { timeout(after: 1s) { emitt() } }", "E-KIND", "emitt"],
    ["in T -> a agent a = emit(value: 1) budget { llm: { cals: 1 } }", "E-BUDGET-01", "cals"],
    ['agent a = emit(value: 1) in T input a { n: 1, value: { fields: [1, "x"] } }', "E-TYPE", '"x"'],
    [
      `agent a = emit(value: 1) in T input a { n: 1, value: { fields: [${"1,".repeat(600)} "x"] } }`,
      "E-TYPE",
      '"x"',
    ],
  ])("case %#", (text, code, span) => expect(marked(inFlow(text))).toEqual([[code, span]]));

  test("an unknown edge target is reported from the start of its edge", () => {
    const source = "flow F {\n  agent alpha = emit(value: 1) input alpha 1\n  alpha.out -> alpah max 1\n}";
    const [diagnostic] = compile(source).diagnostics;
    expect(rendered(source)).toMatch(
      /^error\[E-EDGE-TARGET\] 3:3: edge target `alpah` is not a declared agent\n/,
    );
    expect(rendered(mended(source, diagnostic))).toBe("");
  });

  test("a warning leaves the spec", () => {
    const { spec, diagnostics } = compile("flow F { agent a = emit(value: 1) }");
    expect([spec.main, diagnostics[0].severity]).toEqual(["F", "warning"]);
  });
});

describe("limits", () => {
  const nestings = {
    lists: (n) => `const c = ${"[".repeat(n)}${"]".repeat(n)}`,
    calls: (n) => `const c = ${"trim(".repeat(n)}""${")".repeat(n)}`,
    "calls with operators": (n) => `const c = ${"len([1 + -".repeat(n / 4)}1${"])".repeat(n / 4)}`,
    groups: (n) => `const c = ${"(".repeat(n)}1${")".repeat(n)}`,
    templates: (n) => `const c = ${'"${'.repeat(n)}1${'}"'.repeat(n)}`,
    "long lists": (n) => `const d = 1 const c = ${`[${"d,".repeat(30)}`.repeat(n - 1)}${"]".repeat(n - 1)}`,
    sums: (n) => `const c = 1${" + 1".repeat(n)}`,
    negations: (n) => `const c = ${"!".repeat(n)}true`,
    conditions: (n) => `const c = ${"true ? ".repeat(n)}1${" : 2".repeat(n)}`,
    alternatives: (n) => `const c = ${"true ? 1 : ".repeat(n)}2`,
    "record types": (n) => `type T = ${"{ a: ".repeat(n)}int${" }".repeat(n)}`,
    "list types": (n) => `type T = int${"[]".repeat(n)}`,
    protocols: (n) => `session S = ${"!int . ?int . ".repeat(n / 2)}end`,
    members: (n) =>
      `flow G { in int -> a agent a = ${"par { ".repeat(n - 2)}emit(value: 1)${" }".repeat(n - 2)} }`,
  };

  test.each(Object.entries(nestings))("%s nest up to the limit, and are refused past it", (_, nested) => {
    expect(rendered(`${nested(limits.sourceDepth)}\n${idle}`)).toBe("");
    for (const depth of [limits.sourceDepth + 10, 3000]) {
      const { diagnostics } = compile(`${nested(depth)}\n${idle}`);
      expect(diagnostics.map(({ message }) => message)).toEqual(["this is nested more than 100 levels deep"]);
    }
  });

  test.each([
    "[",
    "}",
    '"',
    '"${',
    "\\",
    "#\n",
    "in ? [",
    "1",
    "é",
    "- ",
    "a.b -> ",
    "agent a = ",
    "'",
    "\0",
  ])("a file of nothing but %j gives a bounded list of diagnostics", (unit) => {
    const { spec, diagnostics } = compile(`const c = ${unit.repeat(100_001)} ${unit}`);
    expect(spec).toBeUndefined();
    expect(diagnostics.length).toBeGreaterThan(0);
    expect(diagnostics.length).toBeLessThanOrEqual(1000);
  });

  test("a file past the size limit is refused", () => {
    expect(compile(" ".repeat(limits.sourceBytes + 1)).diagnostics).toMatchObject([
      { message: "the file is larger than 32 MB" },
    ]);
  });
});
