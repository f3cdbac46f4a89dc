import { existsSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client;

function ainCommand() {
  const name = process.platform === "win32" ? "ain.cmd" : "ain";
  const local = (workspace.workspaceFolders ?? []).map(({ uri }) =>
    join(uri.fsPath, "node_modules", ".bin", name),
  );
  return workspace.getConfiguration("ainetFlow").get("command") || local.find(existsSync) || name;
}

function start() {
  const command = ainCommand();
  // Windows runs a .cmd file only through its shell.
  const shell = command.endsWith(".cmd");
  const server = { command: shell ? `"${command}"` : command, args: ["lsp"], options: { shell } };
  client = new LanguageClient("ainetFlow", "Ainet Flow", server, {
    documentSelector: [{ language: "ainet-flow" }],
  });
  return client.start();
}

export async function activate(context) {
  // The command may come from the workspace, so it waits for trust.
  if (workspace.isTrusted) await start();
  else context.subscriptions.push(workspace.onDidGrantWorkspaceTrust(start));
}

export function deactivate() {
  return client?.stop();
}
