import { describe, expect, test } from "vitest";
import { example, programOf, reduce, seeded, unary } from "../../test/nets.js";
import { compileNet, netDiagnosticCatalogue, netLimits, reduceNet } from "../index.js";

const found = (source) =>
  compileNet(source).diagnostics.map(
    ({ code, line, column, message }) => `${code} ${line}:${column} ${message}`,
  );

test.each(Object.entries(netDiagnosticCatalogue))(
  "%s: the example gives it, and the mended one runs",
  (code, entry) => {
    expect(compileNet(entry.example).diagnostics.map((each) => each.code)).toEqual([code]);
    expect(reduce(entry.mended).interactions).toBeGreaterThan(0);
  },
);

test("one pass finds every error, and no echo of one", () => {
  expect(
    found(`cell Z
cell S(pred)
cell Add(result, other
cell Twice(result)
rule Add(r, y) ~ Z { r ~ y }
rule Twice(r) ~ Z { r ~ S(Z, Z) }
rule Twice(r) ~ S(n) { r ~ S(S(x), Twice(x) ~ n }
rule Z ~ Twice(r) { r ~ Z }
rule Twice(r) ~ int n { r ~ Cons(x, Cons(x, x)) }
rul Twice(r) ~ Nil { r ~ Nil }
net main(result) { Twice(resutl) ~ S(Zero) }`),
  ).toEqual([
    "E-PARSE-01 3:23 expected `)` or `,` before the declaration ends",
    "E-NET-ARITY 6:25 `S` has 1 port, but is given 2",
    "E-PARSE-01 7:28 missing `)` to close `S(`",
    "E-NET-DUP-RULE 8:6 `Z ~ Twice(result)` has a rule already, on line 6",
    "E-NET-WIRE 9:45 wire `x` is named 3 times, but a wire has two ends",
    "E-PARSE-01 10:1 expected `cell`, `rule` or `net`, found `rul`",
    "E-NET-WIRE 11:26 wire `resutl` is named once, but a wire has two ends",
    "E-NET-CELL 11:38 `Zero` is not a declared cell",
  ]);
});

test.each([
  ["", "E-NET-MAIN 1:1"],
  ["net main {} net main {}", "E-NET-MAIN 1:17"],
  ["net main(r) { r ~ 1 Era ~ Nil }", "E-PARSE-01 1:21"],
  ["net main(r) { r ~ 1) }", "E-PARSE-01 1:20 this `)` closes nothing"],
  ["net main(r) { r }", "E-PARSE-01 1:15 this term is joined to nothing"],
  ["net main(r) { r ~ 1 ~ 2 }", "E-PARSE-01 1:21 a link joins two terms"],
  ["net main(r) { r ~ 1.5 }", "E-PARSE-01 1:20"],
  ["net main(r) { r→s ~ 1 }", "E-PARSE-01 1:16 unexpected `→`"],
  ["net main(r) { r ~ \u001b }", "found U+001B"],
  ["cell A(r) rule A(r) ~ int n if n > 0 { r ~ 1 } net main {}", "expected `else`"],
  [
    "cell A(r) rule A(r) ~ int n if n { r ~ 1 } else { r ~ 0 } net main {}",
    "E-NET-TYPE 1:32 this is an integer",
  ],
  ["cell A(r) rule A(r) ~ int n { r ~ n > 1 } net main {}", "E-NET-TYPE 1:35 this is a condition"],
  ["cell A(int n) net main(r) { r ~ A(Nil) }", "E-NET-TYPE 1:35 this is a cell"],
  [
    "cell A(r) rule A(r) ~ int n if n > 0 { r ~ 1 } else { } net main {}",
    "E-NET-WIRE 1:18 wire `r` is named once",
  ],
  ["cell A(r) rule A(r) ~ Cons(x, Nil) { r ~ x } net main {}", "E-NET-WIRE 1:31 `Nil` is a cell's name"],
  ["cell A(r) rule A(x) ~ Text(x) { } net main {}", "E-NET-WIRE 1:28 `x` names two ports"],
  ["cell A cell A net main {}", "E-NET-CELL 1:13"],
  ["rule int a ~ int b { } net main {}", "E-NET-TYPE 1:6"],
  ["net main { x ~ Nil, x ~ True }", "E-NET-NO-RULE 1:21 no rule for `Nil ~ True`"],
  ["net main(𝑥) { 𝑥 ~ Nope }", "E-NET-CELL 1:19"],
  [`net main(r) { r ~ ${"-".repeat(5000)}1 }`, "E-NET-LIMIT 1:19"],
  [
    `cell Z cell S(n) cell A(r) rule A(r) ~ Z { r ~ ${unary(netLimits.ruleTerms)} } net main {}`,
    "E-NET-LIMIT 1:33",
  ],
  [" ".repeat(netLimits.sourceCharacters + 1), "E-NET-LIMIT 1:1"],
])("case %#: one error", (source, expected) => {
  expect(found(source)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  ["cell Copy", "cel Copy"],
  ["Step(inner, b)", "Stpe(inner, b)"],
  ["Step(inner, b)", "Step(iner, b)"],
  ["Ack(result, S", "Ack(reslt, S"],
])("the replacement mends %s written as %s", (right, wrong) => {
  const lines = example("ackermann").replace(right, wrong).split("\n");
  const { diagnostics } = compileNet(lines.join("\n"), { file: "a.net" });
  expect(diagnostics).toMatchObject([
    { severity: "error", file: "a.net", fix: expect.stringContaining("Did you mean") },
  ]);
  const [{ line, column, end_column, replacement }] = diagnostics;
  lines[line - 1] =
    lines[line - 1].slice(0, column - 1) + replacement + lines[line - 1].slice(end_column - 1);
  expect(lines.join("\n")).toBe(example("ackermann"));
});

test.each([
  ["{ a ~ m + n, b ~ n + m }", true],
  ["{ a ~ n, b ~ m }", true],
  ["if m == n { a ~ b } else { a ~ Cons(x, y), b ~ Cons(y, x), Era ~ Nil }", true],
  ["{ Dup(a, x) ~ Dup(b, y), x ~ m, y ~ n }", true],
  ["{ a ~ m - n, b ~ m - n }", false],
  ["if m < n { a ~ b } else { a ~ 0, b ~ 0 }", false],
  ["{ Dup(a, b) ~ 1 }", false],
  ["{ a ~ b, Era ~ 1 / m }", false],
])("between like cells, %s is symmetric: %s", (rest, symmetric) => {
  const { diagnostics } = compileNet(`cell A(r, int n) rule A(a, m) ~ A(b, n) ${rest} net main {}`);
  expect(diagnostics.map(({ code }) => code)).toEqual(symmetric ? [] : ["E-NET-SYMMETRY"]);
});

describe("text as people write it", () => {
  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a BOM", (text) => `\uFEFF${text}`],
  ])("%s changes neither results nor places", (_, save) => {
    expect(programOf(save(example("sort")))).toEqual(programOf(example("sort")));
    const broken = "net main(r) {\n  r ~ Nope }\nrule";
    expect(found(save(broken))).toEqual(found(broken));
  });

  test("names are of any script and either normal form, and none is reserved", () => {
    const source = `cell जोड़(नतीजा) cell Cafe\u0301 cell __proto__(cell, rule)
      rule जोड़(net) ~ int 数 { net ~ __proto__(数, Caf\u00e9) }
      net main(constructor) { जोड़(constructor) ~ 1, } // rule Not ~ This`;
    expect(reduce(source).normal_form).toBe("constructor ~ __proto__(1, Caf\u00e9)");
  });

  test("a term may be of any depth", () => {
    expect(reduce(`cell Z cell S(n) net main(r) { r ~ ${unary(20_000)} }`).value).toBe(20_000);
    expect(reduce(`net main(r) { r ~ ${"(".repeat(10_000)}1${")".repeat(10_000)} }`).value).toBe(1);
  });
});

test("a mutated file gives diagnostics within it, or a net that runs or fails with a code", () => {
  const next = seeded(2027);
  const sources = ["arithmetic", "combinators", "fibonacci", "sort"].map((name) =>
    example(name)
      .replace(/\/\/.*\n/g, "")
      .match(/\w+|\s+|./g),
  );
  const strays = [
    ..."(){},~-!/%\r\0é😀\ud800",
    "int ",
    "if ",
    "else",
    "rule ",
    "cell ",
    "net ",
    "//",
    "0",
    "9".repeat(400),
  ];
  let runs = 0;
  for (let round = 0; round < 300; round++) {
    const tokens = [...sources[next(sources.length)]];
    for (let edits = 1 + next(2); edits > 0; edits--) {
      const insertions = [[], [strays[next(strays.length)]], [tokens[next(tokens.length)]]];
      tokens.splice(next(tokens.length), next(2), ...insertions[next(3)]);
    }
    const source = tokens.join("");
    const { program, diagnostics } = compileNet(source);
    expect(diagnostics.length > 0, source).toBe(program === undefined);
    const lines = source.split(/\r\n|\r|\n/);
    for (const { line, column, end_line, end_column } of diagnostics) {
      expect(end_column, source).toBeLessThanOrEqual([...lines[end_line - 1]].length + 1);
      expect((end_line - line) * 1e6 + end_column - column, source).toBeGreaterThanOrEqual(0);
    }
    if (!program) continue;
    runs++;
    try {
      reduceNet(program, { maxInteractions: 1000, maxMemoryMb: 1, message: [2, 1, 3] });
    } catch (error) {
      expect(error.code, source).toBe("net_failed");
    }
  }
  expect(runs).toBeGreaterThan(30);
});
