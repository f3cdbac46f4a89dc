import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { oneAgent, runReal } from "./set-up.js";

const env = { OPENAI_API_KEY: "sk-canary-0123456789", SHOP_TOKEN: "shop-canary", OTHER: "not-a-secret" };
const echo = `${env.OPENAI_API_KEY} ${env.SHOP_TOKEN} ${env.OTHER}`;
const scrubbed = "[redacted] [redacted] not-a-secret";

function throwing() {
  throw Object.assign(new Error(echo), { code: env.SHOP_TOKEN });
}

async function ran(declaration, options = {}) {
  const baseDir = scratchFolder();
  const journal = join(baseDir, "run.jsonl");
  writeFileSync(join(baseDir, "own.mjs"), `export const own = () => ({ said: [${JSON.stringify(echo)}] });`);
  const allow = { env: ["SHOP_TOKEN"], module: true };
  const result = await runReal(oneAgent("own()", "", declaration), {
    env,
    allow,
    baseDir,
    journal,
    ...options,
  });
  expect(readFileSync(journal, "utf8") + JSON.stringify(result)).not.toContain("canary");
  return result;
}

test.each([
  ["a handler", "effect own", { effects: { own: () => ({ said: [echo] }) } }],
  ["a module", 'effect own = module("./own.mjs")', {}],
])("no secret is left in the result of %s", async (_, declaration, options) => {
  expect((await ran(declaration, options)).outputs).toEqual({ "a.out": [{ said: [scrubbed] }] });
});

test.each([
  ["a handler", "effect own", { effects: { own: throwing } }],
  ["a kind", "kind own", { kinds: { own: throwing } }],
])("no secret is left in what %s throws", async (_, declaration, options) => {
  const { error } = await ran(declaration, options);
  expect(error).toMatchObject({ message: expect.stringContaining(scrubbed), reason: "[redacted]" });
});

test("a kind that the caller supplies needs no permission to load its module", async () => {
  const source = oneAgent(
    'par { one = own()  other = shell(cmd: "printf", args: ["2"]) out int }',
    "",
    'kind own = module("./absent.ts")',
  );
  const { outputs } = await runReal(source, { kinds: { own: () => 1 } });
  expect(outputs).toEqual({ "a.out": [{ one: 1, other: 2 }] });
  await expect(runReal(source)).rejects.toMatchObject({ code: "not_allowed" });
});
