import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { listen } from "../../../test/support/loopback.js";
import { scratchFolder } from "../../../test/support/scratch.js";
import { bin } from "../../cli/test/project.js";

export const eventually = <T>(read: () => Promise<T> | T) => expect.poll(read, { timeout: 60_000 });

/** A scratch folder with some files, in which to start the built `ain dev`. */
export function folderOf(files: Record<string, string>, env: Record<string, string> = {}) {
  const cwd = scratchFolder();
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const ain = (...args: string[]) =>
    execa(process.execPath, [bin, ...args], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
      extendEnv: false,
      reject: false,
    });

  async function dev(...args: string[]) {
    const child = ain("dev", "--port", "0", ...args);
    const stop = () => {
      child.kill("SIGINT");
      return child;
    };
    onTestFinished(async () => void (await stop()));
    let told = "";
    const url = await new Promise<string>((resolve, reject) => {
      child.stderr.on("data", (chunk) => {
        told += chunk;
        const [found] = /http:\S+(?=\n)/.exec(told) ?? [];
        if (found) resolve(found);
      });
      void child.then(({ stdout, stderr }) => reject(new Error(stdout + stderr)));
    });
    const [origin = "", token = ""] = url.split("/#token=");
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const call = async (path: string, body?: object) =>
      (
        await fetch(origin + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })
      ).json();
    /** Gives the result, once the run has come to rest. */
    const run = async (flow: string, input?: unknown, thread?: string) => {
      const started = await call(`/api/flows/${encodeURIComponent(flow)}/runs`, { input, thread });
      return started.id ? call(`/api/runs/${started.id}/result`) : started;
    };
    return { url, origin, token, headers, call, run, stop };
  }
  return { cwd, write, ain, dev };
}

/** A model server whose replies the test writes piece by piece, and a bank that answers with `bank.status`. */
export async function outside() {
  const replies: ServerResponse[] = [];
  const bank = { status: 200, payments: 0 };
  const origin = await listen(
    createServer((request, response) => {
      request.resume();
      if (request.url?.endsWith("/chat/completions")) {
        replies.push(response.writeHead(200, { "content-type": "text/event-stream" }));
      } else if (request.url === "/pay") {
        bank.payments++;
        response.writeHead(bank.status, { "content-type": "application/json" }).end('{"receipt":"r-1"}');
      } else response.writeHead(404).end();
    }),
  );
  const send = (chunk: object) => replies.at(-1)?.write(`data: ${JSON.stringify(chunk)}\n\n`);
  return {
    origin,
    bank,
    env: { LOCAL_BASE_URL: `${origin}/v1` },
    flags: ["--real-effects", "--price", "local/poet=1000,1000"],
    asked: (count: number) => eventually(() => replies.length).toBe(count),
    say: (content: string) => send({ choices: [{ index: 0, delta: { content } }] }),
    end() {
      send({
        choices: [{ index: 0, delta: {}, finish_reason: "stop" }],
        usage: { prompt_tokens: 20, completion_tokens: 30 },
      });
      replies.at(-1)?.end("data: [DONE]\n\n");
    },
  };
}

export const flows = {
  echo: "flow Echo {\n  in string -> a\n  agent a = emit(value: msg)\n  a.out -> out\n}\n",
  poem: `flow Poem {
  budget { usd: 2 }
  in string -> poet
  agent poet = llm(model: "local/poet", max_tokens: 100)
  agent critic = llm(model: "local/poet", max_tokens: 100)
  poet.out -> critic
  critic.out -> out
}`,
  chat: `flow Desk {
  in { customer: string, text: string } -> bot
  agent bot = llm(model: "mock-fast", memory: true, prompt: msg.text)
  bot.out -> out
}`,
  ask: `flow Ask {
  in string -> boss
  agent boss = human(prompt: "How many \${msg}?") out { count: int(1..9) }
  boss.out -> out
}`,
  pay: (origin: string, approve = "") => `effect pay = http(url: "${origin}/pay", method: "POST")
  in { amount: int } out { receipt: string } ${approve}
flow Pay {
  in { amount: int } -> payer
  agent payer = pay()
  payer.out -> out
}`,
};
