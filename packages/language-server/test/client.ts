import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { createConnection } from "vscode-languageserver";
import { createProtocolConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { serve } from "../src/index.js";

function inProcess() {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const watchDog = { shutdownReceived: false, initialize() {}, exit() {} };
  serve(createConnection((logger) => createProtocolConnection(up, down, logger), watchDog));
  return [down, up];
}

/** A protocol client, on a workspace folder that holds `files`. */
export async function connect(files = {}, [input, output] = inProcess()) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ain lsp-")));
  const uriOf = (name) => pathToFileURL(join(folder, name)).href;
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const connection = createProtocolConnection(input, output);
  const waiting = new Map();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) =>
    waiting.get(uri)?.(diagnostics),
  );
  const registration = new Promise((resolve) => connection.onRequest("client/registerCapability", resolve));
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    rmSync(folder, { recursive: true });
  });
  const workspaceFolders = [{ uri: uriOf(""), name: "test" }];
  const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  await connection.sendRequest("initialize", { capabilities, workspaceFolders });
  await connection.sendNotification("initialized", {});
  const { registrations } = await registration;
  const published = (name) => new Promise((resolve) => waiting.set(uriOf(name), resolve));

  /** Opens a document. A `‸` in its text is the cursor. */
  async function open(marked, name = "main.flow") {
    const uri = uriOf(name);
    const document = TextDocument.create(uri, "ainet-flow", 1, marked.replace("‸", ""));
    const position = document.positionAt(marked.indexOf("‸"));
    const first = published(name);
    await connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "ainet-flow", version: 1, text: document.getText() },
    });
    return {
      uri,
      diagnostics: await first,
      textOf: (range) => document.getText(range),
      applied: (edits) => TextDocument.applyEdits(document, edits),
      ask: (method, params = {}) =>
        connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, position, ...params }),
      /** Replaces a piece of the text, and gives the diagnostics that follow. */
      async edit(old, text) {
        const start = document.getText().indexOf(old);
        const contentChanges = [
          {
            range: { start: document.positionAt(start), end: document.positionAt(start + old.length) },
            text,
          },
        ];
        const next = published(name);
        TextDocument.update(document, contentChanges, document.version + 1);
        await connection.sendNotification("textDocument/didChange", {
          textDocument: { uri, version: document.version },
          contentChanges,
        });
        return next;
      },
    };
  }
  return { connection, registrations, open, published, uriOf, write };
}

export const opened = async (marked, files = {}) => (await connect(files)).open(marked);
