// Ainet Flow, through its public API. Each run has a synced journal of its own, as it does by default.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "@ain/lang";
import { run } from "@ain/runtime";
import { AGENTS, contend, description, lookup, prompt, system } from "./job.mjs";

const folder = mkdtempSync(join(tmpdir(), "ain-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
let runs = 0;

function agent(model, env) {
  const { spec } = compile(`
    /// ${description}
    effect lookup in { id: number } out string idempotent
    flow Help {
      in string -> a
      agent a = llm(model: "${model}", system: "${system}", tools: [lookup])
      a.out -> out
    }`);
  return async () => {
    let text = "";
    await run(spec, {
      input: prompt,
      effects: { lookup },
      realEffects: true,
      env,
      // No peer limits its calls to a provider.
      providerConcurrency: AGENTS,
      journal: join(folder, `${runs++}.jsonl`),
      onEvent(event) {
        if (event.type === "text") text += event.text;
      },
    });
    return text;
  };
}

await contend({
  chat: (baseURL) => agent("openai/m", { OPENAI_BASE_URL: baseURL }),
  responses: (baseURL) => agent("local/m", { LOCAL_BASE_URL: baseURL, LOCAL_PROTOCOL: "responses" }),
  messages: (baseURL) =>
    agent("anthropic/m", { ANTHROPIC_BASE_URL: new URL(baseURL).origin, ANTHROPIC_API_KEY: "none" }),
});
