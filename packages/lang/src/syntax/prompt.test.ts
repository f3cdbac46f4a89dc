import { expect, test } from "vitest";
import { format } from "../format.js";
import { compile } from "../index.js";

const asking = (name, path) => `agent ${name} = llm(model: "mock-fast", prompt: include("${path}"))`;
const flow = (path) => `flow F {\n  in { topic: string } -> a\n  ${asking("a", path)}\n}\n`;
const compiled = (files, source = flow("./task.prompt")) =>
  compile(source, { file: "app/main.flow", readFile: (path) => files[path] });
const promptOf = (text) => compiled({ "app/task.prompt": text }).spec.flows[0].agents[0].args.prompt;
const places = ({ diagnostics }) =>
  diagnostics.map(({ code, file, line, column }) => `${code} ${file}:${line}:${column}`);
const topic = { op: "field", of: { op: "name", name: "msg" }, name: "topic" };

test.each([
  ["", ""],
  ["Plain.\n", "Plain."],
  ['  """ \\n C:\\x // # {a} \\${b}\n\n', '  """ \\n C:\\x // # {a} ${b}\n'],
  ["${msg.topic}", { op: "template", parts: [topic] }],
  ['On "${\n  msg.topic\n}",\n${"}"}.\n', { op: "template", parts: ['On "', topic, '",\n', "}", "."] }],
])("the file %j is compiled in, whatever its line endings", (text, prompt) => {
  expect(promptOf(text)).toEqual(prompt);
  expect(promptOf(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(prompt);
});

test.each([
  ["One.\n😀 ${msg.topci}", "E-TYPE app/task.prompt:2:9"],
  ["One.\n${nope}", "E-SCOPE app/task.prompt:2:3"],
  ["One.\n${1 +} it's", "E-PARSE-01 app/task.prompt:2:6"],
  ["One.\n ${msg.topic and it's over", "E-PARSE-01 app/task.prompt:2:2"],
  ["One.\n${}", "E-PARSE-01 app/task.prompt:2:1"],
  ['${include("./task.prompt")}', "E-PARSE-01 app/task.prompt:1:3"],
  ["About {{msg.topic}}", "W-PLACEHOLDER app/main.flow:3:45"],
])("a fault in %j is shown at its place", (text, place) => {
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    expect(places(compiled({ "app/task.prompt": saved }))).toEqual([place]);
  }
});

test("a prompt is checked for each agent that has it, and a fault is shown once", () => {
  const source = `flow F { in { n: int } -> a  ${["a", "b", "c"].map((name) => asking(name, "p.prompt")).join(" ")}  a.out -> b  b.out -> c }`;
  expect(places(compiled({ "app/p.prompt": "${msg.n}" }, source))).toEqual(["E-TYPE app/p.prompt:1:7"]);
});

test("a path starts from the file that names it", () => {
  const files = { "app/lib/sub.flow": flow("../task.prompt.md"), "app/task.prompt.md": "Hi" };
  const { spec } = compiled(
    files,
    'import "./lib/sub.flow" flow G { in { topic: string } -> f  agent f = F() }',
  );
  expect(spec.flows[0].agents[0].args.prompt).toBe("Hi");
});

test.each(["./missing.prompt", "./.env", "./notes.md"])("%s is not included", (path) => {
  const files = { "app/.env": "KEY=1", "app/notes.md": "Mine" };
  expect(places(compiled(files, flow(path)))).toEqual(["E-IMPORT app/main.flow:3:53"]);
});

test("a path is a plain string, and the formatter does not read it", () => {
  expect(places(compiled({}, flow("./${msg.topic}.prompt")))).toEqual(["E-PARSE-01 app/main.flow:3:52"]);
  expect(format(flow("./missing.prompt")).text).toBe(flow("./missing.prompt"));
});
