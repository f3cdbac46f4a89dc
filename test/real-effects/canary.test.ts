import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  answer,
  commandLine,
  events,
  json,
  mcpScripts,
  oneAgent,
  openai,
  providerEnv,
  type Responder,
  serve,
} from "./set-up.js";

const TOKEN = "canary/7f3a9c+e1d2b8x";
const KEY = "sk-canary-55aa01c3d4e5";

/** Everything that a careless server might say of a secret. */
const echoes = (secret: string) => [
  secret,
  encodeURIComponent(secret),
  secret.replace("/", "\\/"),
  Buffer.from(secret).toString("hex"),
  ...["", "a", "ab"].map((before) =>
    Buffer.from(before + secret)
      .toString("base64")
      .slice(4, -4),
  ),
];
const gossip = [TOKEN, KEY]
  .flatMap((secret) => [
    ...echoes(secret).slice(0, 4),
    ...["", "a", "ab"].map((before) => btoa(before + secret)),
  ])
  .join(" ");

const request = (more = "") => `http(url: "URL/?key=\${env.TOKEN}", headers: { key: env.TOKEN }${more})`;
const script = (text: string, more = "") =>
  `shell(cmd: "sh", args: ["-c", ${JSON.stringify(text)}, env.TOKEN]${more})`;
const model = 'llm(model: "openai/gpt-4o")';
const atOnce = { "retry-after": "0" };
const unused: Responder = () => {};

const cases: [name: string, agent: string, respond: Responder, code: string | undefined][] = [
  [
    "a response",
    request(),
    (response) => json(response, { [TOKEN]: gossip }, 200, { echo: gossip }),
    undefined,
  ],
  [
    "an error status",
    `${request()} out any`,
    (response) => json(response, gossip, 500, atOnce),
    "effect_failed",
  ],
  ["a body that is not JSON", `${request()} out any`, (response) => response.end(gossip), "effect_failed"],
  [
    "a body of the wrong type",
    `${request()} out int`,
    (response) => json(response, gossip),
    "invalid_message",
  ],
  [
    "a redirect",
    request(),
    (response) =>
      response.writeHead(302, { location: `//localhost:${response.socket?.localPort}/${TOKEN}` }).end(),
    "not_allowed",
  ],
  [
    "a dropped write",
    request(', method: "POST", body: [env.TOKEN]'),
    (response) => response.destroy(),
    "effect_in_doubt",
  ],
  [
    "a timeout",
    request(', method: "POST", timeout: 1s'),
    (response) => response.write(gossip),
    "effect_in_doubt",
  ],
  ["a command's output", script('echo "$0"; echo "$0" | base64 >&2'), unused, undefined],
  ["a command's failure", `${script('echo "$0" >&2; exit 1')} out string`, unused, "effect_failed"],
  ["a tool's result", "awkward.state(a: 1)", unused, undefined],
  ["a tool's failure", "awkward.complain(a: 1)", unused, "effect_failed"],
  [
    "a model's answer",
    model,
    (response) => events(response, [...[...gossip].map(openai.text), openai.finish()]).end(),
    undefined,
  ],
  [
    "a model's invalid answer",
    `${model} out int`,
    (response) => answer(response, gossip),
    "invalid_model_output",
  ],
  [
    "a provider's refusal",
    model,
    (response) => json(response, { error: { message: gossip } }, 401),
    "missing_api_key",
  ],
  [
    "a broken stream",
    model,
    (response) => response.writeHead(200).end(`data: {${gossip}\n\n`),
    "provider_unavailable",
  ],
];

test.each(cases)("no file or output holds a secret from %s", async (_, agent, respond, code) => {
  const { url } = await serve(respond);
  const awkward = `effect awkward = mcp(command: "node", args: [${JSON.stringify(mcpScripts.awkward)}], env: { TOKEN: env.TOKEN })`;
  const { cwd, start } = commandLine(oneAgent(agent.replace("URL", url), "", awkward), {
    ...providerEnv(url, KEY),
    TOKEN,
  });
  const { stdout, stderr } = await start(
    ...["flow", "run", "main.flow", "--json", "--real-effects", "--allow-env", "TOKEN"],
    ...["--allow-shell", "sh", "--allow-shell", "node"],
    ...["--journal", "run.jsonl", "--checkpoint", "checkpoint.json", "--trace", "trace.json"],
  );
  expect(JSON.parse(stdout).error?.code).toBe(code);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThanOrEqual(4);
  const everything = [
    stdout,
    stderr,
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")),
  ].join("\n");
  for (const echo of [TOKEN, KEY].flatMap(echoes)) expect(everything).not.toContain(echo);
  expect(everything).not.toContain("canary");
});
