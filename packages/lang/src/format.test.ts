import fc from "fast-check";
import { expect, test } from "vitest";
import { mutants } from "../test/mutations.js";
import { examples } from "../test/sources.js";
import { examine } from "./compile.js";
import { format } from "./format.js";

test.each(examples)("%s is formatted already", (_, source) => {
  expect(format(source).text).toBe(source);
});

test("a semicolon after a statement is accepted, and dropped", () => {
  const source = "const n = 1; flow F { in int -> a; agent a = emit(value: n); // one\n a.out -> out;; };";
  expect(format(source).text).toBe(
    "const n = 1\nflow F {\n  in int -> a\n  agent a = emit(value: n) // one\n  a.out -> out\n}\n",
  );
});

test("spaces, indents and blank lines are set, and each statement gets a line", () => {
  const source = `\n\n// top  \ntype T={a ?:int [ .. 3 ],b:{ } , c:- 1|"x"}  session S= ! T.( ? T.end|?int .S )


flow F (n:int) {// head

\tin T->a agent a=llm (model:"m",prompt: """
  one \${ msg . a }
    two
""",
// why
tools:[ x . y (k:- n) ] ,
)
out p :T effects{}


a . p->out . q:t max 1 else b   // tail
agent b = par{
x=emit(value:[ ! v ?1:len (v) [0]
for v in msg
if v])
out int

// last
} a<->b:S}`;
  expect(format(source).text).toBe(`// top
type T = { a?: int[..3], b: {}, c: -1 | "x" }
session S = !T . (?T . end | ?int . S)

flow F(n: int) { // head
  in T -> a
  agent a = llm(model: "m", prompt: """
    one \${ msg . a }
      two
    """,
    // why
    tools: [x.y(k: -n)],
  )
    out p: T effects { }

  a.p -> out.q : t max 1 else b // tail
  agent b = par {
    x = emit(value: [!v ? 1 : len(v)[0]
      for v in msg
      if v])
      out int

    // last
  }
  a <-> b : S
}
`);
});

test("a byte order mark and CRLF give the same text", () => {
  const [[, source]] = examples;
  expect(format(`\uFEFF${source.replaceAll("\n", "\r\n")}`).text).toBe(source);
});

test("source with a syntax error is refused, and source with other errors is not", () => {
  expect(format("flow F { agent a = emit( }", { file: "f.flow" })).toMatchObject({
    text: undefined,
    diagnostics: [{ code: "E-PARSE-01", file: "f.flow" }],
  });
  expect(format("flow F { a.out->b }").text).toBe("flow F {\n  a.out -> b\n}\n");
  expect(format(" \n").text).toBe("");
});

const gaps = fc.array(fc.constantFrom(" ", " ", "  ", "\t", "\n", "\n\n\n   ", " // a\n", "\n/// b\n"), {
  minLength: 5,
  maxLength: 40,
});

/** An example with other white space, and comments, wherever it had a space or a bracket outside a string. */
const respaced = fc.tuple(fc.constantFrom(...examples), gaps).map(([[, source], fillers]) => {
  let turn = 0;
  const filler = () => fillers[turn++ % fillers.length];
  return source.replace(/"""[\s\S]*?"""|"(?:\\.|\$\{.*?\}|[^"])*"|\/\/.*\n|(\s+|[()[\]])/g, (all, gap) =>
    gap ? gap.trim() + filler() : all,
  );
});

function commentsOf({ program: { main } }) {
  return main.tokens.comments.map((span) => main.source.slice(span).trimEnd());
}

function expectFaithful(source, text) {
  const [before, after] = [examine(source), examine(text)];
  expect(after.spec).toEqual(before.spec);
  expect(commentsOf(after)).toEqual(commentsOf(before));
  expect(format(text).text).toBe(text);
}

test("however an example is laid out, its meaning and comments stay, and a second pass changes nothing", () => {
  const property = fc.property(respaced, (source) => {
    const { text, diagnostics } = format(source);
    expect(diagnostics).toEqual([]);
    expectFaithful(source, text);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test("the same holds for each damaged example that still parses", () => {
  const property = fc.property(mutants, (source) => {
    const { text } = format(source);
    fc.pre(text !== undefined);
    expectFaithful(source, text);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
