import { truncateSync } from "node:fs";
import { join } from "node:path";
import { netLimits } from "@ain/net";
import { limits } from "@ain/spec/model";
import { expect, test } from "vitest";
import { flows, project } from "../../packages/cli/test/project.js";
import { serve } from "../../packages/effects/test/servers.js";

// Each command gets 1 GB. The timeout only ends a hang: these take a few seconds at most.
const capped = { NODE_OPTIONS: "--max-old-space-size=1024" };
const killed = { timeout: 110_000, killSignal: "SIGKILL" };

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const range = (count) => JSON.stringify(Array.from({ length: count }, (_, n) => n));
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const one = (agent, input = "1") => `flow Main { agent a = ${agent}\n input a ${input} }`;
const loop = (value, input) =>
  `flow Main { agent a = emit(value: ${value})\n a.out -> a max 999 else out\n input a ${input} }`;
const taking = (name, agent) => `flow ${name} { in any -> a\n agent a = ${agent}\n a.out -> out }\n`;
const chain = (count, agent) =>
  taking("F0", "emit(value: 1)") + lines(count, (n) => taking(`F${n + 1}`, agent(`F${n}()`)));
const maps = (args) => one(`${`map(${args}) { `.repeat(3)}emit(value: 1) } } }`, range(1000));

async function expectRefusal({ json }, command, code, words) {
  const { exit, error, diagnostics = [] } = await json(command, killed);
  expect(exit).toBeGreaterThan(0);
  expect(error.code).toBe(code);
  expect(diagnostics[0]?.message ?? error.message).toContain(String(words));
}

// biome-ignore format: a table
test.each([
  ["a source too long", () => `//${"x".repeat(limits.sourceBytes)}`, "check_failed", "32 MB"],
  ["brackets too deep", () => one(`emit(value: ${nested(100_000)})`), "check_failed", limits.sourceDepth],
  ["a statement too long", () => one(`emit(value: 1${"+1".repeat(100_000)})`), "check_failed", "50000 tokens"],
  ["subflows too deep", () => chain(1000, (inner) => inner), "check_failed", "200 deep"],
  ["constants that double", () => `const c0 = [1]\n${lines(40, (n) => `const c${n + 1} = [c${n}, c${n}]`)}\n${one("emit(value: c40)")}`, "check_failed", "has no value"],
  ["a constant that takes 10^12 turns", () => `const n = ${range(1000)}\nconst c = [sum([sum([sum([1 for d in n]) for c in n]) for b in n]) for a in n]\n${one("emit(value: c)")}`, "check_failed", "has no value"],
  ["a type of 2^40 values, under mocks", () => `type T0 = int\n${lines(40, (n) => `type T${n + 1} = { a: T${n}, b: T${n} }`)}\n${one('llm(model: "mock-fast") out T40')}`, "invalid_model_output", "must be a record"],
  ["comprehensions that multiply", () => one("emit(value: [[[{ n: c } for c in msg] for b in msg] for a in msg])", range(1000)), "agent_failed", "too much"],
  ["a list that is flattened", () => one("emit(value: flatten([msg for a in msg]))", range(30_000)), "agent_failed", "too much"],
  ["text that is joined", () => one('emit(value: join(["" for a in msg], json(msg)))', range(30_000)), "agent_failed", "too much"],
  ["shared parts made into text", () => one("fail(message: json([[msg for b in msg] for a in msg]))", range(1000)), "invalid_message", limits.messageSize],
  ["text that doubles", () => loop("msg + msg", '"x"'), "invalid_message", limits.messageSize],
  ["a record that doubles", () => loop("{ a: msg, b: msg }", "1"), "invalid_message", limits.messageSize],
  ["a message that deepens", () => loop("[msg]", "1"), "invalid_message", `${limits.messageDepth} deep`],
  ["a map whose answers add up", () => one("map { emit(value: [n for n in input]) }", range(30_000)), "invalid_message", limits.messageSize],
  ["maps that multiply", () => maps("over: input"), "agent_failed", limits.nestedFanOut],
  ["maps that multiply, all at once", () => maps("over: input, concurrency: 1000"), "agent_failed", limits.openMessages],
  ["races that double in each subflow", () => chain(40, (inner) => `race { x = ${inner}  y = ${inner} }`) + one("F40()"), "agent_failed", limits.openMessages],
  ["a command that prints too much", () => one('shell(cmd: "printf", args: ["%9999999s", "x", "y"])'), "effect_failed", "16 MiB"],
])("refused: %s", async (_, source, code, words) => {
  await expectRefusal(project({ "main.flow": source() }, capped), "flow run main.flow", code, words);
});

test.each([
  ["too deep", () => nested(20_000_000), `${limits.messageDepth} deep`],
  ["too wide", () => `[${"{},".repeat(20_000_000)}1]`, limits.messageSize],
  ["too long", () => JSON.stringify("x".repeat(limits.messageSize)), limits.messageSize],
])("an input or an answer that is %s is refused", async (_, text, words) => {
  const here = project({ ...flows, "huge.json": text() }, capped);
  await expectRefusal(here, "flow run echo.flow --input @huge.json", "invalid_input", words);
  await here.json("flow run ask.flow --journal ask.jsonl");
  const before = here.read("ask.jsonl");
  await expectRefusal(here, "flow resume ask.jsonl --answer 0/boss:0=@huge.json", "invalid_input", words);
  expect(here.read("ask.jsonl")).toBe(before);
});

test("a map over too many items is refused", async () => {
  const files = {
    "main.flow": taking("Main", "map { emit(value: 1) }"),
    "items.json": range(limits.fanOut + 1),
  };
  await expectRefusal(
    project(files, capped),
    "flow run main.flow --input @items.json",
    "agent_failed",
    limits.fanOut,
  );
});

test("a file of gigabytes is refused without being read whole", async () => {
  const here = project({ ...flows, "huge.flow": "", "huge.net": "" }, capped);
  for (const name of ["huge.flow", "huge.net"]) truncateSync(join(here.cwd, name), 3 * 2 ** 30);
  await expectRefusal(here, "check huge.flow", "invalid_argument", limits.sourceBytes);
  await expectRefusal(here, "fmt huge.flow", "invalid_argument", limits.sourceBytes);
  await expectRefusal(here, "net run huge.net", "invalid_argument", netLimits.sourceCharacters);
  await expectRefusal(here, "flow run echo.flow --input @huge.flow", "invalid_input", limits.messageSize);
});

test("a spec or a trace that is too deep is refused", async () => {
  const here = project(
    { "spec.json": nested(100_000), "trace.json": `{"format":1,"events":${nested(100_000)}}` },
    capped,
  );
  await expectRefusal(here, "check spec.json", "check_failed", "1000 levels deep");
  await expectRefusal(here, "flow replay trace.json", "journal_corrupt", "1000 deep");
  await expectRefusal(here, "trace view trace.json", "journal_corrupt", "1000 deep");
});

test("imports that fork and join are each read once, and a chain too long is refused", async () => {
  const here = project(
    { "main.flow": `import "./a0.flow"\n${one("emit(value: 1)")}`, "a50.flow": "", "b50.flow": "" },
    capped,
  );
  const link = (name, n) =>
    here.write(`${name}${n}.flow`, `import "./a${n + 1}.flow"\nimport "./b${n + 1}.flow"`);
  for (let n = 0; n < 50; n++) for (const name of "ab") link(name, n);
  expect(await here.json("check main.flow", killed)).toMatchObject({ exit: 0, diagnostics: [] });
  for (let n = 0; n < 150; n++) here.write(`a${n}.flow`, `import "./a${n + 1}.flow"`);
  await expectRefusal(here, "check main.flow", "check_failed", `${limits.sourceDepth} deep`);
});

test.each([
  ["too deep", () => `net main(r) { r ~ ${"-".repeat(5000)}1 }`, "check_failed", "deep"],
  ["too long", () => " ".repeat(netLimits.sourceCharacters + 1), "check_failed", netLimits.sourceCharacters],
  [
    "growing for ever",
    () => "cell A cell B rule A ~ B { A ~ B, A ~ B } net main { A ~ B }",
    "net_failed",
    "1024 MB",
  ],
])("a net that is %s is refused", async (_, source, code, words) => {
  await expectRefusal(project({ "main.net": source() }, capped), "net run main.net", code, words);
});

test("a response that never ends is refused", async () => {
  const piece = Buffer.alloc(2 ** 20, "x");
  const { url } = await serve((response) => {
    response.on("drain", () => response.write(piece)).write(piece);
  });
  const here = project({ "main.flow": one(`http(url: "${url}")`) }, capped);
  await expectRefusal(here, "flow run main.flow --real-effects", "effect_failed", "16 MiB");
});
