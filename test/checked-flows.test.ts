/** What the checker promises of a flow, held against what the engine does with it. */

import { worstCase } from "@ain/check";
import { compile } from "@ain/lang";
import { run } from "@ain/runtime";
import type { FlowSpec } from "@ain/spec";
import fc from "fast-check";
import { expect, test } from "vitest";

const declarations = `
  type Item = { tag: "item", n: int, text: string }
  type Stop = { tag: "stop" }
  session Talk = !Item . (?Stop . end | ?Item . Talk)
  effect paid in Item out Item cost 0.001 idempotent
  effect guarded in Item out Item cost 0.001 approve if msg.n > 1 within 1h
  flow Expert(tone: string) {
    in Item -> think
    agent think = llm(model: "mock-fast", max_tokens: 200, system: tone, tools: [guarded], max_turns: 2)
    think.out -> out
  }
  flow Dig(turns: int) {
    in Item -> dig
    agent dig = llm(model: "mock-fast", max_tokens: 200, tools: [paid], max_turns: turns) out Item
    agent sum = llm(model: "mock-fast", max_tokens: 200, history: dig.transcript, prompt: "Sum up") out Item
    dig.out -> sum  dig.unfinished -> sum  sum.out -> out
  }
  flow Measure {
    in Item -> vectors
    state kept: Item = input
    agent vectors = embed(model: "mock-embed", text: ["on \${msg.text}", "x"], dimensions: 8)
    agent done = emit(value: kept)
    vectors.out -> done set { kept: { ...kept, n: round(similarity(msg[0], msg[1])) } }
    done.out -> out
  }
  flow Rate {
    in Item -> rate
    agent rate = llm(model: "mock-fast", max_tokens: 200) out { by: { [string]: number(0..1) }, top: int(1..5)[1..] }
    agent best = emit(value: { ...input, n: sort(unique([i + len(k) for i, k in keys(msg.by)] + [msg.top[0]]))[0] })
    rate.out -> best  best.out -> out
  }
  flow Print {
    in Item -> print
    agent print = shell(cmd: "echo", args: [msg.text], timeout: 1s)
    agent done = emit(value: { ...input, text: msg.stdout })
    print.out -> done  print.killed -> done  done.out -> out
  }
  flow Twice(by: int) {
    in Item -> add
    agent add = emit(value: { tag: "item", n: msg.n + by, text: msg.text })
    add.out -> add max 1 else out
  }`;

const model = 'model: "mock-fast", max_tokens: 200';
const item = (n: string, text = '"x"'): string => `{ tag: "item", n: ${n}, text: ${text} }`;

// Most take and give an Item. The rest make many of the flows ill-typed, for the checker to refuse.
const leaves = fc.constantFrom(
  `emit(value: ${item("msg.n % 7 + 1", "msg.text")})`,
  `emit(value: ${item("len(json(msg))")})`,
  `emit(value: ${item("len(json(a0.out ?? input))", "upper(input.text)")})`,
  `emit(value: msg.tag == "item" ? ${item("msg.n % 2")} : { tag: "stop" })`,
  `llm(${model}, prompt: "Go on from \${msg}") out Item`,
  `llm(${model}, tools: [paid], max_turns: 3) out Item`,
  `llm(${model}) out Item | Stop`,
  `llm(${model}, tools: [Twice(by: msg.n), Expert(tone: input.text, n: 2) approve if msg.n < 9], max_turns: 2) out Item`,
  `llm(${model}, memory: "chat", prompt: input.text) out Item`,
  `llm(${model}, history: a0.transcript ?? [], prompt: "Again") out Item`,
  "Dig(turns: 1)",
  "Dig(turns: 2)",
  "emit(value: last)",
  `llm(${model}, prompt: { last: last, texts: texts }) out Item`,
  "Measure()",
  "Rate()",
  "Print()",
  `emit(value: ${item('abs(len(split(msg.text, " ")) - len(range(0, 3)))', 'replace(msg.text, "x", "y")')})`,
  `emit(value: starts_with(msg.text, "x") || ends_with(msg.text, "x") ? msg : input)`,
  "paid()",
  "guarded()",
  "Twice(by: 2)",
  "sleep(for: 2s)",
  'fail(code: "planned")',
  "emit(value: msg.n)",
  "emit(value: [msg])",
);

const { agent } = fc.letrec((tie) => {
  const around = (write: (inner: unknown) => string) => tie("agent").map(write);
  const pair = (kind: string) =>
    fc.tuple(tie("agent"), tie("agent")).map(([one, two]) => `${kind} { one = ${one}  two = ${two} }`);
  return {
    agent: fc.oneof(
      { maxDepth: 3 },
      { weight: 6, arbitrary: leaves },
      pair("par"),
      pair("race"),
      around((inner) => `map(over: [msg, input, input], concurrency: 2) { ${inner} }`),
      around((inner) => `timeout(after: 1s, fallback: ${item("0")}) { ${inner} }`),
      around(
        (inner) => `supervise(retries: 1, backoff: 1s, fallback: ${item("len(error.code)")}) { ${inner} }`,
      ),
    ),
  };
});

const edge = fc.record({
  to: fc.nat(5),
  max: fc.option(fc.constantFrom(0, 1, 2, 3, "input.n", "input.n * 2 - 1"), { freq: 4 }),
  set: fc.constantFrom("", "", "", "set { last: msg }", "set { texts: texts + [json(msg)], last: input }"),
});
const stage = fc.record({
  agent,
  edge,
  branch: fc.option(edge, { freq: 2 }),
  talks: fc.nat(9).map((n) => n === 0),
});

const flows = fc
  .tuple(
    fc.array(stage, { minLength: 1, maxLength: 4 }),
    fc.constantFrom("", "", "steps: 40", "usd: 0.01", "llm: { calls: 4 }", "tokens: 9000"),
  )
  .map(([stages, budget]) => {
    const target = (index: number): string => (index < stages.length ? `a${index}` : "out");
    const leading = ({ to, max, set }, from: number): string =>
      to > from
        ? `${target(from + 1)} ${set}`
        : `${target(to)}${max === null ? "" : ` max ${max} else ${target(from + 1)}`} ${set}`;
    const lines = stages.flatMap(({ agent, edge, branch, talks }, i) => [
      talks
        ? `agent a${i} = llm(${model}) out Item  agent p${i} = llm(${model})  a${i} <-> p${i} : Talk max 6`
        : `agent a${i} = ${agent}`,
      branch
        ? `a${i}.out -> r${i}  agent r${i} = route(odd: len(json(msg)) % 2 == 1)  r${i}.odd -> ${leading(branch, i)}  r${i}.else -> ${leading(edge, i)}`
        : `a${i}.out -> ${leading(edge, i)}`,
    ]);
    return `${declarations}\nflow F {\nbudget { ${budget} }\nstate last: Item = input\nstate texts: string[] = []\ninput a0 ${item("1")}\ninput a0 ${item("2", '"Ünï \\"q\\""')}\n${lines.join("\n")}\n}`;
  });

async function holdToPromises(spec: FlowSpec, source: string): Promise<string> {
  const { status, error, steps, ledger } = await run(spec, { mock: true, journal: false, stopAfter: 50_000 });
  const worst = worstCase(spec);
  const calls = Object.values(worst.calls).reduce((sum: number, count) => sum + (count ?? Infinity), 0);
  const ending = error ? (error.reason ?? error.code) : status;
  // A scope that ends early leaves a write in flight in doubt.
  const doubts = /(race|timeout|par|map).*(guarded|Expert|Print)/.test(source.slice(declarations.length))
    ? ["effect_in_doubt"]
    : [];
  expect(
    ["done", "planned", "budget_exceeded", "loop_limit", ...doubts],
    `${error?.message}\n${source}`,
  ).toContain(ending);
  expect(steps, source).toBeLessThanOrEqual(worst.steps ?? Infinity);
  expect(ledger.effects, source).toBeLessThanOrEqual(calls);
  expect(ledger.usd, source).toBeLessThanOrEqual(worst.usd ?? Infinity);
  return `${ending}${steps === worst.steps ? " at the bound" : ""}`;
}

test("a flow that checks clean ends, meets no wrong type, and stays within its worst case", async () => {
  const endings: string[] = [];
  for (const source of fc.sample(flows, { seed: 21, numRuns: 300 })) {
    const { spec, diagnostics } = compile(source);
    expect(
      diagnostics.filter(({ code }) => code === "E-PARSE-01"),
      source,
    ).toEqual([]);
    endings.push(spec ? await holdToPromises(spec, source) : "refused");
  }
  const count = (ending: string): number => endings.filter((each) => each === ending).length;
  for (const ending of ["refused", "done", "done at the bound"]) expect(count(ending)).toBeGreaterThan(10);
});
