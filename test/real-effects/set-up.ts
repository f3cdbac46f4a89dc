import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRetryGate } from "@ain/effects";
import { type RunOptions, run } from "@ain/runtime";
import { execa } from "execa";
import { bin } from "../../packages/cli/test/project.js";
import { providerEnv, type Responder, serve } from "../../packages/effects/test/servers.js";
import { flow } from "../../packages/runtime/test/flows.js";
import { scratchFolder } from "../support/scratch.js";

export * from "../../packages/effects/test/servers.js";
export * from "../../packages/effects/test/streams.js";

export const models = ["openai/gpt-4o", "anthropic/claude-sonnet-4-5"];

/** A flow of one agent, which starts with the message "Hello". */
export const oneAgent = (agent: string, inside = "", before = "") =>
  `${before}\nflow Main { ${inside}\n agent a = ${agent}\n input a "Hello" }`;

export function runReal(source: string, options: RunOptions = {}) {
  return run(flow(source), {
    realEffects: true,
    journal: false,
    env: {},
    retryGate: createRetryGate(),
    ...options,
  });
}

/** A model server that answers as it is told, and a way to run flows against it. */
export async function provider(respond: Responder) {
  const server = await serve(respond);
  const env = providerEnv(server.url);
  return {
    ...server,
    env,
    run: (source: string, options: RunOptions = {}) => runReal(source, { env, ...options }),
  };
}

/** A folder that holds `main.flow`, in which to run the built command with these variables and no others. */
export function commandLine(source: string, env: Record<string, string> = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "main.flow"), source);
  const start = (...args: string[]) =>
    execa(process.execPath, [bin, ...args], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
      extendEnv: false,
      stdin: "ignore",
      reject: false,
    });
  async function ain(...args: string[]) {
    const { exitCode, stdout } = await start(...args, "--json");
    return { exit: exitCode, ...JSON.parse(stdout) };
  }
  return { cwd, start, ain };
}
