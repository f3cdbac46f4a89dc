import { expect, test } from "vitest";
import { begin } from "../test/flows.js";

const model = 'llm(model: "mock-fast")';
const closedBy = (agent, condition, declared = "") => `${declared}
  flow F { in string -> a  agent a = ${agent}  agent check = route(good: ${condition})
    a.out -> check  check.else -> a max 0  check.good -> out }`;

test.each([
  [
    "whose `max` is on another agent's edge",
    `flow F { in string -> lead  agent lead = ${model} out more: string out done: string  agent work = ${model}
      lead.more -> work  work.out -> lead max 0  lead.done -> out }`,
  ],
  [
    "that only a budget ends",
    `flow F { budget { steps: 3 }  in string -> a  agent a = ${model} out again: string out done: string
      a.again -> a  a.done -> out }`,
  ],
  [
    "inside another, by the way that does not fail",
    `flow F { in string -> a  agent a = timeout(after: 1m) { ${model} out stop: null out again: null out on: null }
      agent b = ${model} out back: null out done: null  agent no = fail()  agent via = ${model}
      a.stop -> no  a.again -> via  a.on -> b  b.back -> via  via.out -> a max 0  b.done -> out }`,
  ],
  [
    "round a subflow",
    `flow Judge { in any -> j  agent j = ${model} out no: null out yes: null  j.no -> out.no  j.yes -> out.yes }
     flow F { in string -> a  agent a = Judge()  a.no -> a max 0  a.yes -> out }`,
  ],
  [
    "whose short way out is shut until the long way has been gone",
    `flow F { in string -> a  state n: int = 0  agent a = ${model} out done: null out more: null
      agent work = ${model}  agent check = route(enough: n > 0)
      a.done -> check  check.else -> a max 5  check.enough -> out  a.more -> work  work.out -> a max 5 set { n: n + 1 } }`,
  ],
  ["on a bool that must be false", closedBy(`${model} out { again: bool }`, "!msg.again")],
  ["on a score", closedBy(`${model} out { score: int, ok: bool }`, "msg.score >= 85 && msg.ok")],
  ["on a share", closedBy(`${model} out number`, "msg > 0.9 && msg <= 1")],
  ["on a choice", closedBy(`${model} out { is: "bad" | "poor" | "fine" }`, 'msg.is == "fine"')],
  ["on an empty list", closedBy(`${model} out { faults: string[] }`, "len(msg.faults) == 0")],
  ["on a person's answer", closedBy("human() out { more: bool }", "!msg.more")],
  ["on an exact number", closedBy(`${model} out int`, "msg == 4711")],
  ["on a word", closedBy(model, "contains(msg, word)", 'const word = "APPROVED"')],
  ["on an effect's result", closedBy("poll()", 'msg.state == "ready"', "effect poll out { state: string }")],
  ["on what a command prints", closedBy('shell(cmd: "make")', 'starts_with(msg.stdout, "ok")')],
  ["on a member's answer", closedBy(`par { vote = ${model} out bool }`, "!msg.vote")],
])("a mock leaves a loop %s", async (_, source) => {
  const { first, goOn } = await begin(source, { input: "go", mock: true });
  expect([first.error, Object.keys(first.outputs)]).toEqual([undefined, ["out"]]);
  await goOn();
});

test("a loop that no answer can leave still ends at its `max`", async () => {
  const { first } = await begin(closedBy(`${model} out int(1..5)`, "msg * 2 == 7"), {
    input: "go",
    mock: true,
  });
  expect(first.error.code).toBe("loop_limit");
});
