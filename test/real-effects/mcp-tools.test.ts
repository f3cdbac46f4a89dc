import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { bareServer } from "../../packages/effects/test/mcp.js";
import { calling, scripted } from "../../packages/runtime/test/models.js";
import { scratchFolder } from "../support/scratch.js";
import {
  commandLine,
  isAlive,
  mcpScripts,
  models,
  oneAgent,
  providerEnv,
  runReal,
  startAimock,
  until,
} from "./set-up.js";

const servers = `
  effect files = mcp(command: "node", args: [${JSON.stringify(mcpScripts.filesystem)}, "."])
  effect everything = mcp(command: "node", args: [${JSON.stringify(mcpScripts.everything)}, "stdio"])`;
const allow = { shell: ["node"] };

test.each(models)("%s uses two real servers in one turn, and hears of each failure", async (model) => {
  const [mock, baseDir] = [await startAimock(), scratchFolder()];
  writeFileSync(join(baseDir, "note.txt"), "first line\nsecond line");
  const calls = [
    ["files_read_text_file", { path: join(baseDir, "note.txt"), head: 99 }],
    ["everything_get-sum", { a: 19, b: 23 }],
    ["files_read_text_file", { path: join(baseDir, "absent.txt") }],
    ["everything_get-sum", { a: "many" }],
    ["files_write_file", { path: join(baseDir, "note.txt"), content: "" }],
  ] as const;
  mock.on({ hasToolResult: true }, ({ messages }) => ({
    content: JSON.stringify(messages.filter(({ role }) => role === "tool").map(({ content }) => content)),
  }));
  mock.onMessage("Hello", {
    toolCalls: calls.map(([name, input]) => ({ name, arguments: JSON.stringify(input) })),
  });

  const agent = `llm(model: "${model}", tools: [files.read_text_file(head: 1), everything])`;
  const result = await runReal(oneAgent(agent, "", servers), { env: providerEnv(mock.url), baseDir, allow });

  expect(result.error).toBeUndefined();
  expect(JSON.parse(String(result.outputs["a.out"]?.[0]))).toEqual([
    '{"content":"first line"}',
    expect.stringContaining("42"),
    expect.stringContaining("ENOENT"),
    expect.stringContaining("must be number"),
    expect.stringContaining("there is no tool"),
  ]);
});

test.each([
  ["the server's declaration", ' approve if (msg.content ?? "") != ""', "files"],
  ["one tool beside its server", "", "files, files.write_file approve"],
  ["a server beside one of its tools", "", 'files approve if (msg.content ?? "") != "", files.write_file'],
])("`approve` after %s holds a write", async (_, declared, tools) => {
  const baseDir = scratchFolder();
  const [kept, denied] = ["kept", "denied"].map((content) => ({ path: join(baseDir, content), content }));
  const llm = vi.fn(
    scripted(
      calling(
        ["files.write_file", kept],
        ["files.write_file", denied],
        ["files.list_allowed_directories", {}],
      ),
    ),
  );
  const ask = vi.fn(({ request }) => ({ approved: request.input.content === "kept" }));
  const files = `effect files = mcp(command: "node", args: [${JSON.stringify(mcpScripts.filesystem)}, "."])${declared}`;
  const agent = `llm(model: "mock-fast", tools: [${tools}])`;
  const { status } = await runReal(oneAgent(agent, "", files), { baseDir, allow, effects: { llm }, ask });
  expect([status, readdirSync(baseDir)]).toEqual(["done", ["kept"]]);
  const question = [{ effect: "files", prompt: expect.stringContaining("`files.write_file`") }, {}];
  expect(ask.mock.calls).toMatchObject([question, question]);
  expect(llm.mock.calls[0][0].tools.filter(({ name }) => name === "files.write_file")).toHaveLength(1);
});

test("as an agent, a tool's isError fails the run with its text", async () => {
  const result = await runReal(oneAgent('files.read_text_file(path: "absent.txt")', "", servers), {
    baseDir: scratchFolder(),
    allow,
  });
  expect(result).toMatchObject({
    status: "failed",
    error: { code: "effect_failed", message: expect.stringContaining("ENOENT") },
  });
});

test("a tool whose name is no identifier is offered, and bound, by its quoted name", async () => {
  const mock = await startAimock();
  mock.on({ hasToolResult: true }, ({ messages, tools }) => ({
    content: `${tools.length} tool: ${messages.at(-1).content}`,
  }));
  mock.onMessage("Hello", { toolCalls: [{ name: "everything_get-sum", arguments: '{"a":19}' }] });

  const agent = `llm(model: "${models[0]}", tools: [everything["get-sum"](b: 23)])`;
  const result = await runReal(oneAgent(agent, "", servers), { env: providerEnv(mock.url), allow });

  expect(result.outputs["a.out"]).toEqual([expect.stringMatching(/^1 tool: .*42/)]);
});

test("a model gets a result's text beside its structured content, and an agent gets the content alone", async () => {
  const result = { content: [{ type: "text", text: "1. Oslo" }], structuredContent: { hits: 1 } };
  const [mock, { url }] = [await startAimock(), await bareServer({ result })];
  mock.on({ hasToolResult: true }, ({ messages }) => ({ content: messages.at(-1).content }));
  mock.onMessage("Hello", { toolCalls: [{ name: "s_work", arguments: "{}" }] });
  const answerOf = async (agent: string) => {
    const source = oneAgent(agent, "", `effect s = mcp(url: "${url}")`);
    return (await runReal(source, { env: providerEnv(mock.url) })).outputs["a.out"];
  };
  expect(await answerOf(`llm(model: "${models[1]}", tools: [s])`)).toEqual(['1. Oslo\n{"hits":1}']);
  expect(await answerOf("s.work(n: 1)")).toEqual([{ hits: 1 }]);
});

test("the rows of a batch share a server that is `shared`, and the command ends it", async () => {
  const server = `effect s = mcp(command: "node", args: [${JSON.stringify(mcpScripts.notes)}], shared: true)`;
  const { cwd, start } = commandLine(
    `${server}\nflow Main { in string -> a  agent a = s.note(text: msg)  a.out -> out }`,
  );
  writeFileSync(join(cwd, "rows.jsonl"), '"a"\n"b"\n"c"\n');
  const ended = await start(
    "flow",
    "batch",
    "main.flow",
    "--inputs",
    "rows.jsonl",
    "--out",
    "out.jsonl",
    "--workers",
    "1",
    "--allow-shell",
    "node",
  );
  expect(ended.exitCode, ended.stderr).toBe(0);
  const started = readFileSync(join(cwd, "started.log"), "utf8").trim().split("\n");
  expect(started).toHaveLength(1);
  await until(() => !isAlive(Number(started[0])));
});
