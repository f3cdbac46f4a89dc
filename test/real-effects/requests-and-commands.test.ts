import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defaults } from "@ain/spec/model";
import { expect, test } from "vitest";
import { answer, commandLine, isAlive, json, oneAgent, provider, runReal, serve, until } from "./set-up.js";

test("a large id is an error that names its field, and as text is untouched", async () => {
  const body = '{"id": 12345678901234567891}';
  const { url } = await serve((response) => response.end(body));
  expect((await runReal(oneAgent(`http(url: "${url}") out { id: int }`))).error?.message).toContain(
    "body.id",
  );
  expect((await runReal(oneAgent(`http(url: "${url}") out string`))).outputs).toEqual({ "a.out": [body] });
});

test.each([
  ["GET", 503, defaults.retries + 1],
  ["PUT", 503, 1],
  ["POST", 429, defaults.retries + 1],
  ["GET", 404, 1],
])("a %s that is answered %i is sent %i times", async (method, status, count) => {
  const { url, seen } = await serve((response) => json(response, {}, status, { "retry-after": "0" }));
  expect((await runReal(oneAgent(`http(method: "${method}", url: "${url}") out any`))).error?.code).toBe(
    "effect_failed",
  );
  expect(seen).toHaveLength(count);
});

test("a write whose connection drops is in doubt, whatever supervises it", async () => {
  const { url, seen } = await serve((response) => response.destroy());
  const result = await runReal(
    oneAgent(`supervise(retries: 3, fallback: null) { http(method: "POST", url: "${url}") }`),
  );
  expect(result).toMatchObject({ status: "waiting", error: { code: "effect_in_doubt" } });
  expect(seen).toHaveLength(1);
});

test("a write that loses a race is in doubt", async () => {
  const { url, seen } = await serve((response, { method }) => {
    if (method === "GET") void until(() => seen.length === 2).then(() => response.end());
  });
  const result = await runReal(
    oneAgent(`race { x = http(method: "POST", url: "${url}")  y = http(url: "${url}") }`),
  );
  expect(result.in_doubt).toMatchObject([{ request: { method: "POST" } }]);
});

test("data in a URL or a header stays data, and names a host only if that is allowed", async () => {
  const { url, host, seen } = await serve((response) => response.end());
  const fetchWith = (args: string, input: string, hosts: string[] = []) =>
    runReal(`flow Main { in string -> a  agent a = http(${args}) }`, { input, allow: { hosts } });
  await fetchWith(`url: "${url}/items/\${msg}/?q=\${msg}"`, "../a?b#c&d");
  expect((await fetchWith(`url: "${url}/items/\${msg}/x"`, "..")).status).toBe("failed");
  expect((await fetchWith(`url: "${url}", headers: { a: msg }`, "b\r\nc: d")).status).toBe("failed");
  expect((await fetchWith("url: msg", `${url}/whole`)).error?.code).toBe("not_allowed");
  await fetchWith("url: msg", `${url}/whole`, [host]);
  expect(seen.map((request) => request.url)).toEqual([
    "/items/..%2Fa%3Fb%23c%26d/?q=..%2Fa%3Fb%23c%26d",
    "/whole",
  ]);
});

test("a real model reads real search results", async () => {
  const searx = await serve((response) =>
    json(response, { results: [{ title: "T", url: "u", content: "a real snippet" }] }),
  );
  const { run, env, seen } = await provider((response) => answer(response, "Draft"));
  const source = oneAgent('researcher(model: "openai/m")');
  await expect(run(source)).rejects.toMatchObject({ code: "missing_api_key" });
  await run(source, { env: { ...env, SEARXNG_URL: searx.url } });
  expect(seen).toMatchObject([{ body: expect.stringContaining("a real snippet") }]);
});

test("a command's timeout ends its whole process group, and fails its agent", async () => {
  let grandchild = 0;
  // On a loaded machine a short timeout may come before the grandchild does.
  for (let after = 300; grandchild === 0; after *= 2) {
    const { ain, cwd } = commandLine(
      oneAgent(`shell(cmd: "sh", args: ["-c", "sleep 600 & echo $! > pid; wait"], timeout: ${after}ms)`),
    );
    expect(await ain("flow", "run", "main.flow", "--allow-shell", "sh")).toMatchObject({
      exit: 1,
      error: { code: "effect_failed" },
    });
    if (existsSync(join(cwd, "pid"))) grandchild = Number(readFileSync(join(cwd, "pid"), "utf8"));
  }
  await until(() => !isAlive(grandchild));
});

test.each([
  ["[msg]", "--force", undefined],
  ['["log", "${msg}.txt"]', "-o", undefined],
  ['[input == "" ? "-a" : msg]', "-f", undefined],
  ['["--", msg]', "--force", ["--", "--force"]],
  ['["--name=${msg}", "-m" + msg, msg == "" ? "-a" : "-b"]', "-f", ["--name=-f", "-m-f", "-b"]],
  ["[msg, json(0 - len(msg))]", "- item", ["- item", "-6"]],
])("in the arguments %s, the data %s is never an option", async (args, input, sent) => {
  const source = `flow Main { in string -> a  agent a = shell(cmd: "git", args: ${args})  a.out -> out }`;
  const seen = [];
  const shell = (request) => seen.push(request.args) && { status: 0, stdout: "", stderr: "" };
  const { error } = await runReal(source, { input, effects: { shell } });
  expect(seen).toEqual(sent ? [sent] : []);
  expect(error?.code).toBe(sent ? undefined : "invalid_message");
});
