import type { Command } from "../command.js";

export const lsp: Command = {
  name: "lsp",
  summary: "serve an editor over the Language Server Protocol, on stdin and stdout",
  options: [{ flags: "--stdio", help: "the default, accepted because editors pass it" }],
  async run() {
    const { startServer } = await import("@ain/language-server");
    await startServer();
    return { data: { ok: true } };
  },
};
