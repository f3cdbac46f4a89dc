/** A real llama.cpp server on loopback. Its model talks nonsense, but its protocols, grammars and counts are real. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa, execaNode } from "execa";

export const protocols = ["chat", "responses", "messages"] as const;

/**
 * Biases for a model that makes one call in each turn, where left to chance it would go on for minutes. It prefers
 * the tool whose name begins with this letter: `lookup`, or the `final_answer` that carries a typed answer.
 */
export function preferring(initial: "f" | "l"): Record<string, number> {
  return { "<|im_end|>": 12, "<tool_call>": 6, [initial]: 3, ",": -3 };
}

export interface LlamaServer {
  /** The variables by which the model `local/tiny` is this server. */
  env(protocol: string): Record<string, string>;
  /** So far, by the server's own metrics. `computed` is the input that its cache did not serve. */
  tokens(): Promise<{ computed: number; written: number }>;
  stop(): Promise<void>;
}

export async function startLlama(
  biases: Record<string, number> = {},
  flags: string[] = [],
): Promise<LlamaServer> {
  const folder = mkdtempSync(join(tmpdir(), "ain-llama-"));
  const model = join(folder, "tiny.gguf");
  await execaNode(new URL("../../test/support/tiny-model.mjs", import.meta.url), [
    model,
    JSON.stringify(biases),
  ]);
  const settings = "--offline --host 127.0.0.1 --port 0 --threads 1 --parallel 1 --seed 1 --jinja --metrics";
  const server = execa("llama-server", [...settings.split(" "), ...flags, "--model", model], {
    reject: false,
  });
  const origin = await new Promise<string>((resolve, reject) => {
    let log = "";
    server.stderr.on("data", function read(chunk) {
      log += chunk;
      const address = /server is listening on (\S+)\s/.exec(log)?.[1];
      if (!address) return;
      server.stderr.off("data", read);
      resolve(address);
    });
    server.then(({ message }) => reject(new Error(`llama-server did not start: ${message}`)));
  });
  return {
    env: (protocol) => ({ LOCAL_BASE_URL: `${origin}/v1`, LOCAL_PROTOCOL: protocol }),
    async tokens() {
      const metrics = await (await fetch(`${origin}/metrics`)).text();
      const count = (name: string): number =>
        Number(new RegExp(`^llamacpp:${name} (.+)`, "m").exec(metrics)?.[1]);
      return { computed: count("prompt_tokens_total"), written: count("tokens_predicted_total") };
    },
    async stop() {
      server.kill();
      await server;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
