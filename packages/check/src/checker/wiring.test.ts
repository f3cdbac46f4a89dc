import { readFileSync } from "node:fs";
import { showType } from "@ain/spec";
import { describe, expect, test } from "vitest";
import { expectMarked, specOf } from "../../test/marked.js";
import { checkSpec } from "../index.js";

const examples = new URL("../../../../examples/", import.meta.url);
const flow = (body, declarations = "") => void expectMarked(`${declarations}\nflow F {\n${body}\n}`);
const outputsOf = (source) =>
  checkSpec(specOf(source))
    .analysis.flow("F")
    .outputs.map(({ name, type }) => `${name}: ${showType(type)}`);

test.each(["count", "debate", "deep-research", "panel", "refund", "research-guarded", "research", "revise"])(
  "%s.flow checks clean, and so does its spec when read back from JSON",
  (name) => {
    const source = readFileSync(new URL(`${name}.flow`, examples), "utf8");
    expect(checkSpec(JSON.parse(JSON.stringify(specOf(source)))).problems).toEqual([]);
  },
);

describe("edges", () => {
  const two = "in int -> first  agent first = emit(value: msg)  agent second = emit(value: msg + 1)\n";
  test.each([
    "«E-EDGE-SOURCE frist».out -> second  second.out -> out",
    "first.«E-PORT text» -> second  second.out -> out",
    "first.out -> second  «E-DUP-EDGE first.out -> out»  second.out -> out",
    "first.out -> second  second.out -> out  agent «E-DUP-AGENT first» = emit(value: 1)",
    "first.out -> second  agent «W-UNREACHABLE third» = emit(value: msg.x)",
    "first.out -> second  input «E-INPUT-TARGET third» 1",
    "first.out -> second : «W-LABEL draft»",
    "first.out -> second  agent «E-NAME msg» = emit(value: 1)",
  ])("%s", (rest) => flow(two + rest));

  test("a port may be named like a keyword", () => {
    flow(
      "in int -> r  agent r = route(in: msg > 1, max: msg > 0)  r.in -> out.in  r.max -> out  r.else -> out",
    );
  });

  test("`max` may name a const that holds a count", () => {
    const loop = (max) => `in int -> a  agent a = emit(value: msg)  a.out -> a max ${max} else out`;
    expect(specOf(`const turns = 1 + 2  flow F { ${loop("turns")} }`).flows[0].edges[0].max).toBe(3);
    flow(loop("«E-SCOPE turns»"));
    flow(loop("«E-ARG turns»"), 'const turns = "three"');
    flow(loop("«E-ARG turns»"), "const turns = 1.5");
  });

  test("every ordinary port needs an edge once one leads out", () => {
    flow("in int -> r  agent «E-LINEAR r» = route(big: msg > 1) with budget { steps: 3 }  r.big -> out");
  });

  test("a kind with no ports answers on any that has an edge", () => {
    flow("in int -> k  agent k = free()  k.yes -> out.yes  k.no -> out.no", "kind free");
  });

  test("a long input is held to its type item by item", () => {
    const rows = Array.from({ length: 600 }, (_, n) =>
      n % 2 ? `{ is: "odd", v: ${n} }` : `{ is: "even", v: "${n}" }`,
    );
    const taking = (last) =>
      `agent a = emit(value: 1) in ({ is: "odd", v: int } | { is: "even", v: string })[]  input a [${rows}, ${last}]`;
    flow(taking(""));
    flow(taking('«E-TYPE { is: "odd", v: "1" }»'));
  });

  test("a wrong input is marked at the value at fault", () => {
    flow('agent a = emit(value: 1) in { xs: { n: int }[] }  input a { xs: [{ n: 1 }, { n: «E-TYPE "2"» }] }');
  });
});

describe("inference", () => {
  const pets = 'type Pet = { tag: "cat", lives: int } | { tag: "dog", bark: string } | { tag: "fish" }';

  test("route and labels narrow the message", () => {
    expect(
      outputsOf(`${pets} flow F {
        in Pet -> r
        agent r = route(cat: msg.tag == "cat")
        agent c = emit(value: msg.lives)  agent d = emit(value: msg.bark)
        r.cat -> c  r.else -> d : dog
      }`),
    ).toEqual(["c.out: int", "d.out: string"]);
  });

  test("a condition that can fail for another reason leaves its case in `else`", () => {
    flow(
      `in Pet -> r
       agent r = route(old: msg.tag == "cat" && msg.lives < 2, fish: msg.tag == "fish")
       agent d = emit(value: msg.«E-TYPE bark»)  r.else -> d`,
      pets,
    );
  });

  test("scopes build their answers from their members", () => {
    expect(
      outputsOf(`flow F {
        in string[..4] -> s
        agent s = supervise { timeout(after: 1s) { map(limit: 3) { par {
          size = emit(value: len(msg))
          both = race(need: 2) { one = emit(value: msg)  two = emit(value: msg == "") }
        } } } }
        s.out -> out  s.timeout -> out.late  s.error -> out.failed
      }`),
    ).toEqual([
      "out: { size: int, both: (string | bool)[..2] }[..3]",
      "out.late: string[..4]",
      "out.failed: { code: string, message: string }",
    ]);
  });

  test("a list that grows round a cycle keeps its item type", () => {
    expect(
      outputsOf(`flow F {
        agent add = emit(value: { seen: msg.seen + [len(msg.seen)], pair: [1, 2] })
        input add { seen: [] }
        add.out -> add max 5 else out
      }`),
    ).toEqual(["out: { seen: int[], pair: (1 | 2)[..2] }"]);
  });

  test("a message that nests deeper on every turn still settles", () => {
    flow(
      "in int -> a  agent a = emit(value: { left: msg, right: [msg, a.out ?? 0] })  a.out -> a max 5 else out",
    );
  });

  test("what only a later turn brings is checked too, and can be read with a default", () => {
    flow("in { n: int } -> a  agent a = emit(value: { m: msg.«E-TYPE n» })  a.out -> a max 2 else out");
    flow(
      "in { n: int } -> a  agent a = emit(value: { n: msg.n, m: (msg.m ?? 0) + 1 })  a.out -> a max 2 else out",
    );
  });
});

describe("agent.port", () => {
  const diamond = (value) => `
    in int -> r  agent r = route(big: msg > 9)  agent half = emit(value: msg / 2)
    agent end = timeout(after: 1s) { emit(value: ${value}) }
    r.big -> half  half.out -> end  r.else -> end`;
  test.each([
    "«E-SCOPE half.out»",
    "«E-SCOPE r.else»",
    "«E-SCOPE end.out»",
    "half.«E-PORT big»",
    "half.out ?? r.else ?? 0",
  ])("%s after a choice", (value) => flow(diamond(value)));
});

describe("subflows", () => {
  test("can be nested only so deep", () => {
    const names = Array.from({ length: 300 }, (_, n) => (n === 200 ? "«E-SPEC S200»" : `S${n}`));
    const chain = names.map(
      (name, n) => `flow ${name} { in int -> a  agent a = ${n ? `S${n - 1}()` : "emit(value: msg)"} }`,
    );
    expectMarked(chain.join("\n"));
  });

  test("their arguments read the whole message, and not only what the subflow takes", () => {
    const sub = "flow Sub(lang: string) { in { text: string } -> e  agent e = emit(value: msg.text + lang) }";
    flow("in { text: string, lang: string } -> s  agent s = Sub(lang: msg.lang)", sub);
    flow("in { text: string, lang: int } -> s  agent s = Sub(lang: «E-ARG msg.lang»)", sub);
  });

  test("their outputs are ports", () => {
    const sub = "flow Sub { in int -> r  agent r = route(big: msg > 9)  r.big -> out.big  r.else -> out }";
    expect(outputsOf(`${sub} flow F { in int -> s  agent s = Sub() }`)).toEqual(["s.big: int", "s.out: int"]);
    flow("in string -> «E-TYPE s»  agent s = Sub()", sub);
  });

  test.each([
    ["«E-PORT Sub»", "flow Sub { in int -> r  agent r = route(big: msg > 9) }"],
    ["«E-KIND Sub»", "flow Sub { agent r = emit(value: 1)  input r 1 }"],
    ["Sub", "flow Sub { in int -> r  agent r = map(over: [1]) { «E-UNBOUNDED Sub»() } }"],
  ])("%s of %s", (call, sub) => flow(`in int -> s  agent s = ${call}()  s.out -> out`, sub));
});

describe("a cycle", () => {
  const llm = 'llm(model: "mock-fast")';
  const cycle = (budget, agent, edge) =>
    flow(
      `budget { ${budget} }  in string -> a  agent a = ${agent}  ${edge}`,
      `effect paid cost 0.1  effect gratis  kind own effects { llm }
       flow Always { in any -> m  agent m = ${llm} }
       flow Sometimes { in any -> r  agent r = route(go: msg == "")  agent m = ${llm}  r.go -> m  m.out -> out  r.else -> out }`,
    );

  test.each([
    ["steps: 9", "emit(value: msg)"],
    ["usd: 1", llm],
    ["tokens: 9", `supervise { ${llm} }`],
    ["time: 1m", "sleep(for: 1s)"],
    ["usd: 1", "paid()"],
    ["gratis: { calls: 3 }", "gratis()"],
    ["usd: 1", "Always()"],
    ["", `${llm} with budget { usd: 1 }`],
  ])("is ended by { %s } round %s", (budget, agent) => cycle(budget, agent, "a.out -> a"));

  test.each([
    ["", llm],
    ["usd: 1", "emit(value: msg)"],
    ["usd: 1", "gratis()"],
    ["usd: 1", "own()"],
    ["usd: 1", 'llm(model: "openai/local", price: { input: 0, output: 0 })'],
    ["search: { calls: 3 }", llm],
    ["time: 1m", "human()"],
    ["usd: 1", `map(over: []) { ${llm} }`],
    ["usd: 1", `supervise(fallback: "") { ${llm} }`],
    ["usd: 1", "Sometimes()"],
  ])("is not ended by { %s } round %s", (budget, agent) => cycle(budget, agent, "«E-UNBOUNDED a.out -> a»"));

  test("is not ended by a max whose else stays on it, nor by a budget that it outlives", () => {
    cycle("", llm, "«E-UNBOUNDED a.out -> out max 1 else a»");
    cycle("", `${llm} with budget { usd: 1 }`, "«E-UNBOUNDED a.exhausted -> a»");
  });

  test("is reported beside a wrong budget, unless that was meant to end it", () => {
    cycle("usd: «E-BUDGET-01 -1»", "emit(value: msg)", "«E-UNBOUNDED a.out -> a»");
    cycle("«E-BUDGET-01 step»: 9", "emit(value: msg)", "a.out -> a");
  });

  test("in a subflow is ended by a budget that all its callers have", () => {
    const sub = (edge) => `flow Sub { in string -> a  agent a = ${llm}  ${edge}  }`;
    flow("budget { usd: 1 }  in string -> s  agent s = Sub()", sub("a.out -> a"));
    flow(
      "in string -> s  agent s = par { x = Sub() with budget { usd: 1 }  y = Sub() }",
      sub("«E-UNBOUNDED a.out -> a»"),
    );
  });
});

describe("sessions", () => {
  const messages = 'type A = { tag: "a" }  type B = { tag: "b" }  type C = { tag: "c" }\n';
  const model = 'llm(model: "mock-fast")';
  const talk = (
    declarations,
    { left = model, right = model, rest = "l <-> r : S max 9  l.out -> out" } = {},
  ) => flow(`in string -> l  agent l = ${left}  agent r = ${right}\n${rest}`, messages + declarations);
  const looping = "session S = !A . (?B . end | ?C . S)\n";

  test.each([
    "session «E-SESSION S» = !A . ?B . S",
    "session «E-SESSION S» = T  session T = S",
    "session S = !A . «E-SESSION Nothing»",
    "session S = !A . «E-SESSION !B . end»",
    "session S = !A . (?B . end | ?«E-SESSION B» . S)",
    "session S = !A . (?B . end | ?«E-SESSION string» . S)",
    "session S = !A . (?B . end | «E-SESSION !C . end»)",
    "session S = !A . (?B . end | ?«E-TYPE D» . S)",
  ])("%s", (session) => talk(session));

  test("a kind must follow the protocol on the left, and its dual on the right", () => {
    const kinds = `${looping} session Dual = ?A . (!C . ?A . (!B . end | !C . Dual) | !B . end)  kind asks session S  kind tells session Dual`;
    talk(kinds, { left: "asks()", right: "tells()" });
    talk(kinds, {
      left: "tells()",
      right: "asks()",
      rest: "«E-SESSION l» <-> «E-SESSION r» : S max 9  l.out -> out",
    });
  });

  test("only the side that can get the last message has ports", () => {
    talk("session S = !A . end", { rest: "l <-> r : S  r.out -> out" });
    talk("session S = !A . end", { rest: "l <-> r : S  r.out -> out  l.«E-PORT out» -> out" });
  });

  test("a prompt reads the opening message, and any other argument the message of each turn", () => {
    talk(looping, { left: 'llm(model: "mock-fast", prompt: upper(msg), system: upper(«E-TYPE msg»))' });
  });

  test("a channel is misused", () => {
    talk(looping, { rest: "«E-UNBOUNDED l <-> r : S»  l.out -> out" });
    talk(looping, { rest: "l <-> r : S max 9  l.out -> «E-SESSION r»" });
    talk(looping, { right: "emit(value: 1)", rest: "l <-> «E-SESSION r» : S max 9  l.out -> out" });
    talk("session S = ?A . end", { rest: "l <-> r : «E-SESSION S»  l.out -> out" });
  });
});
