import { expect, test } from "vitest";
import { expectMarked, specOf } from "../../test/marked.js";
import { worstCase } from "../index.js";

const inFlow = (body) => `const limit = 3
  flow F { in { rounds: int, some: int(1..4), share: number, text: string } -> a
  agent a = emit(value: input.text)\n${body}\n}`;

test.each([
  'state n: int = «E-TYPE "one"»  a.out -> out',
  "state n: string = «E-SCOPE msg»  a.out -> out",
  "state n: int = 0  state m: int = «E-SCOPE n»  a.out -> out",
  "state n: int = 0  state «E-NAME n»: int = 1  a.out -> out",
  "state «E-NAME limit»: int = 0  a.out -> out",
  "state «E-NAME input»: int = 0  a.out -> out",
  "state count: int = 0  a.out -> out set { «E-SCOPE cuont»: 1 }",
  "state n: int = 0  a.out -> out set { n: «E-TYPE msg» }",
  'state n: "x" | "y" = "x"  a.out -> out set { n: «E-TYPE "z"» }',
  'state s: string = ""  agent b = emit(value: msg)  a.out -> b set { s: «E-SCOPE b.out» }  b.out -> out',
  'state s: string = ""  agent b = emit(value: s)  a.out -> b set { s: a.out }  b.out -> out set { s: a.out + msg }',
  'state a: string = ""  a.out -> out set { a: a + msg }',
  "a.out -> a max input.rounds else out",
  "a.out -> a max limit * 2 else out",
  "a.out -> a max «E-ARG input.share» else out",
  "a.out -> a max «E-ARG limit - 4» else out",
  "a.out -> a max «E-SCOPE len(msg)» else out",
  "state n: int = 1  a.out -> a max «E-SCOPE n» else out set { n: n + 1 }",
])("%s", (body) => void expectMarked(inFlow(body)));

test("a route narrows a variable until an edge sets it", () => {
  const source = (set, read) =>
    inFlow(`state best: string | null = null
      agent has = route(yes: best != null)  agent use = emit(value: upper(${read}))
      a.out -> has set { best: input.rounds > 1 ? msg : null }  has.yes -> use ${set}  has.else -> out  use.out -> out`);
  expectMarked(source("", "best"));
  expectMarked(source("set { best: null }", "«E-TYPE best»"));
});

test("the worst case takes a bound from its declared range, and says where there is none", () => {
  const steps = (max) => worstCase(specOf(inFlow(`a.out -> a max ${max} else out`)));
  const bounds = ["input.some", "limit * 2", "input.some - 1", "min([input.rounds, 9])"];
  expect(bounds.map((max) => steps(max).steps)).toEqual([5, 7, 4, 10]);
  expect(steps("input.rounds")).toMatchObject({
    steps: null,
    open: [{ message: "`F.a.out -> a` takes its `max` from data" }],
  });
});

test("the worst case follows the size of what a model reads from the state", () => {
  const usd = (set) =>
    worstCase(
      specOf(`flow F { in int -> a  state text: string = ""
        agent a = llm(model: "mock-fast", prompt: text, max_tokens: 100)
        a.out -> a max 3 else out set { text: ${set} } }`),
    ).usd;
  expect(usd(`"${"long ".repeat(500)}"`)).toBeGreaterThan(usd('"short"'));
  expect(usd("text + msg")).toBeNull();
});
