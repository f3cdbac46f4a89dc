import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { connect, opened } from "../test/client.js";

const source = 'flow F {\n  in string -> a\n  agent a = emit(value: ["😀😀", mgs])\n}\n';

test.each([
  ["LF", source],
  ["CRLF", source.replaceAll("\n", "\r\n")],
  ["a byte order mark", `\uFEFF${source.replaceAll("\n", " ")}`],
])("diagnostics follow each edit, in UTF-16 positions, with %s", async (_, text) => {
  const document = await opened(text);
  expect(document.diagnostics).toMatchObject([{ code: "E-SCOPE", severity: 1 }]);
  expect(document.textOf(document.diagnostics[0].range)).toBe("mgs");
  expect(await document.edit("mgs])", "msg]")).toMatchObject([{ code: "E-PARSE-01" }]);
  expect(await document.edit("msg]", "msg])")).toEqual([]);
});

test("each quick fix mends its fault", async () => {
  for (const [text, title] of [
    [source, "Change to `msg`"],
    [source.replace("mgs])", "msg]"), "Add `)`"],
    [source.replace("mgs])", "msg]),"), "Remove `,`"],
  ]) {
    const document = await opened(text);
    const actions = await document.ask("codeAction", {
      range: document.diagnostics[0].range,
      context: { diagnostics: [] },
    });
    expect(actions).toMatchObject([{ title, kind: "quickfix" }]);
    expect(document.applied(actions[0].edit.changes[document.uri])).toBe(source.replace("mgs", "msg"));
  }
});

test("formatting keeps the line endings, and leaves broken source alone", async () => {
  const document = await opened("flow F{in int->a\r\nagent a=emit(value:1)}");
  const params = { options: { tabSize: 2, insertSpaces: true } };
  expect(document.applied(await document.ask("formatting", params))).toBe(
    "flow F {\r\n  in int -> a\r\n  agent a = emit(value: 1)\r\n}\r\n",
  );
  await document.edit(")", "");
  expect(await document.ask("formatting", params)).toEqual([]);
});

test("a document is checked again when what it imports changes, open or on disk", async () => {
  const client = await connect();
  const main = await client.open(
    'import "./lib.flow"\nflow F { in T -> a agent a = emit(value: upper(msg)) }',
  );
  expect(main.diagnostics).toMatchObject([{ code: "E-IMPORT" }]);
  const after = async (change) => (await Promise.all([client.published("main.flow"), change()]))[0];

  expect(client.registrations).toMatchObject([
    { registerOptions: { watchers: [{ globPattern: "**/*.{flow,prompt,prompt.md}" }] } },
  ]);
  client.write("lib.flow", "type T = string");
  const changes = [{ uri: client.uriOf("lib.flow"), type: 1 }];
  expect(
    await after(() => client.connection.sendNotification("workspace/didChangeWatchedFiles", { changes })),
  ).toEqual([]);

  const lib = await client.open("type T = string", "lib.flow");
  expect(lib.diagnostics).toEqual([]);
  expect(await after(() => lib.edit("string", "int"))).toMatchObject([{ code: "E-TYPE" }]);
  expect(await after(() => lib.edit("int", "Nope"))).toMatchObject([
    { code: "E-IMPORT", range: { start: { line: 0 } }, relatedInformation: [{ location: { uri: lib.uri } }] },
  ]);
  const closing = { textDocument: { uri: lib.uri } };
  expect(await after(() => client.connection.sendNotification("textDocument/didClose", closing))).toEqual([]);
});

test("no request fails, wherever the cursor is in a flow that is being typed", async () => {
  const text = readFileSync(new URL("../../../examples/refund.flow", import.meta.url), "utf8");
  const client = await connect();
  let offered = 0;
  for (let cut = 0; cut < text.length; cut += 17) {
    const document = await client.open(
      `${text.slice(0, cut)}‸${cut % 2 ? text.slice(cut) : ""}`,
      `${cut}.flow`,
    );
    const [items] = await Promise.all(
      ["completion", "hover", "definition"].map((method) => document.ask(method)),
    );
    offered += Math.sign(items.length);
  }
  expect(offered).toBeGreaterThan(20);
});

test("`ain lsp` serves on its standard streams, and exits when told to", async () => {
  const bin = fileURLToPath(new URL("../../cli/bin/ain.js", import.meta.url));
  const server = execa(process.execPath, [bin, "lsp", "--stdio"], { buffer: { stdout: false } });
  const { open, connection } = await connect({}, [server.stdout, server.stdin]);
  expect((await open(source)).diagnostics).toMatchObject([{ code: "E-SCOPE" }]);
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
  expect(await server).toMatchObject({ exitCode: 0, stderr: "" });
});
