import { expect, test } from "vitest";
import { expectMarked, oneAgent, specOf } from "../../test/marked.js";
import { worstCase } from "../index.js";

const remembering = (memory) => `llm(model: "mock-fast", memory: ${memory})`;
const shared = remembering('«E-ARG "chat"»');

test.each([
  remembering('"chat"'),
  remembering("name"),
  `supervise { timeout(after: 1s) { ${remembering('"chat"')} } }`,
  `map(over: [msg]) { ${remembering("true")} }`,
  `map(over: [msg]) { ${shared} }`,
  `par { one = supervise { ${shared} } }`,
  `race { one = ${shared} }`,
  remembering('«E-ARG ""»'),
  remembering("«E-SCOPE msg»"),
])("a memory: %s", (agent) => {
  expectMarked(oneAgent("string", agent, 'const name = "chat"'));
});

const two = (value, edges) => `flow F { in string -> a
  agent a = llm(model: "mock-fast", max_tokens: 10) out yes: null  out no: null
  agent b = emit(value: ${value})
  a.yes -> b  a.no -> b  b.out -> out  ${edges} }`;

test.each([
  ["a.transcript[0].content", ""],
  ["a.unfinished ?? []", "a.unfinished -> b"],
  ["a.«E-PORT unfinished» ?? []", ""],
  ["b.«E-PORT transcript» ?? []", ""],
  ["1", "a.«E-PORT transcript» -> out"],
  ["1", "b.«E-PORT unfinished» -> out"],
])("reading %s beside the edges %j", (value, edges) => {
  expectMarked(two(value, edges));
});

test("a transcript needs a default where the model may not have answered yet", () => {
  const looping = (history) =>
    `flow F { in string -> a  agent a = llm(model: "mock-fast", history: ${history})  a.out -> a max 1 else out }`;
  expectMarked(looping("«E-SCOPE a.transcript»"));
  expectMarked(looping("a.transcript ?? []"));
});

test("the worst case counts a transcript that a model reads", () => {
  const usd = (first, history) =>
    worstCase(
      specOf(`flow F { in null -> a  agent a = llm(model: "mock-fast", prompt: "Go", max_tokens: 1000${first})
        agent b = llm(model: "mock-fast", prompt: "More", history: ${history})  a.out -> b  b.out -> out }`),
    ).usd;
  expect(usd("", "a.transcript")).toBeGreaterThan(usd("", "[]") + (1000 * 0.25) / 1e6);
  expect(usd(", tools: [search]", "a.transcript")).toBeNull();
});
