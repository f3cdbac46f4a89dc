import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "../command.js";
import { writeText } from "../files/write.js";

const flow = `// A writer drafts a post. An editor accepts it or sends it back, twice at most.
const model = "mock-fast"

type Brief = { topic: string, notes?: string }

flow Post {
  budget { usd: 1.00 }

  in Brief -> writer

  agent writer = llm(
    model: model,
    prompt: "Write a short post about \${input.topic}. Notes: \${msg.notes ?? "none"}",
  )

  agent editor = llm(model: model, prompt: "Is this ready to publish?\\n\${msg}")
    out ready: { score: int }
    out revise: Brief

  agent publish = emit(value: { text: writer.out })

  writer.out -> editor
  editor.revise -> writer max 2 else publish
  editor.ready -> publish
  publish.out -> out
}
`;

const files = {
  "main.flow": flow,
  "input.json": '{ "topic": "durable workflows" }\n',
  ".env.example": "# Copy this file to .env, and fill in a key.\nOPENAI_API_KEY=\nANTHROPIC_API_KEY=\n",
  ".gitignore": "# Journals hold every prompt and answer.\n.ain/\n.env\n",
};

export const init: Command = {
  name: "init",
  summary: "write a first project, which runs with no key",
  operands: "[folder]",
  async run(invocation) {
    const [folder = "."] = invocation.operands;
    const created: string[] = [];
    const kept: string[] = [];
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name);
      const exists = existsSync(path);
      if (!exists) writeText(path, text);
      (exists ? kept : created).push(path);
    }
    const run = (options: object): string =>
      invocation.other("flow run", [join(folder, "main.flow")], {
        input: `@${join(folder, "input.json")}`,
        ...options,
      });
    const next = run({});
    const real = run({
      model: "mock-fast=openai/gpt-4o-mini",
      realEffects: true,
      envFile: join(folder, ".env"),
    });
    const lines = [
      ...created.map((path) => `created ${path}`),
      ...kept.map((path) => `kept ${path}, which was there already`),
      `\nRun it:\n  ${next}\nWith a real model, once .env holds a key:\n  ${real}`,
    ];
    return { data: { ok: true, created, kept, next }, text: lines.join("\n") };
  },
};
