import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileFile } from "@ain/lang";
import { run } from "@ain/runtime";
import { expect, test } from "vitest";
import { Dice } from "../packages/effects/src/mock/dice.js";
import { sample } from "../packages/effects/src/mock/sample.js";
import { anthropic, commandLine, events, provider } from "../test/real-effects/set-up.js";

const folder = fileURLToPath(new URL(".", import.meta.url));
const read = (name) => readFileSync(join(folder, name), "utf8");

const MODEL = "anthropic/claude-sonnet-5-5";
const THOUGHT_TOKENS = 5000;

/** As with every provider, its reasoning counts towards the output limit, and is billed. */
const reasoningModel = () =>
  provider((response, { body }, index) => {
    const { max_tokens, output_config, tools = [] } = JSON.parse(body);
    const schema =
      output_config?.format?.schema ?? tools.find(({ name }) => name === "final_answer")?.input_schema;
    const text = schema ? JSON.stringify(sample(schema, new Dice(`${index}`), false)) : "An answer.";
    const wanted = THOUGHT_TOKENS + text.length;
    const stream = wanted > max_tokens ? anthropic("", "max_tokens") : anthropic(text);
    stream.find(({ type }) => type === "message_delta").usage.output_tokens = Math.min(wanted, max_tokens);
    events(response, stream).end();
  });

function inputOf(name) {
  const [, literal, file] = read("README.md").match(
    `\`ain flow run examples/${name}[^\`]*?(?:--input (?:'(.*)'|@examples/(.*)))?\``,
  );
  const text = file ? read(file) : literal;
  return text && JSON.parse(text);
}

const withModels = readdirSync(folder).filter(
  (name) => name.endsWith(".flow") && read(name).includes("mock-"),
);

test.each(withModels)("%s finishes on a model that thinks for thousands of tokens", async (name) => {
  const { env } = await reasoningModel();
  const { error, status, ledger } = await run(compileFile(join(folder, name)).spec, {
    input: inputOf(name),
    models: { "mock-fast": MODEL, "mock-strong": MODEL },
    effects: {
      search: () => [],
      shell: () => ({ status: 0, stdout: "", stderr: "" }),
      run_tests: () => ({ status: 1, stdout: "", stderr: "It fails." }),
      faq: () => "No pets.",
      change_seat: () => "Done.",
      order: () => ({ total: 5, delivered: true }),
      refund: () => ({ id: "r1" }),
    },
    // An empty reply ends a chat.
    ask: async ({ schema }) => (schema.type === "string" ? "" : { approved: true }),
    allow: { module: true },
    realEffects: true,
    journal: false,
    baseDir: folder,
    env,
  });
  expect([error, status]).toEqual([undefined, "done"]);
  expect(ledger.output_tokens).toBeGreaterThan(THOUGHT_TOKENS);
});

test("so does the flow of `ain init`", async () => {
  const { ain } = commandLine("", (await reasoningModel()).env);
  await ain("init", "new");
  const flags = ["--input", "@new/input.json", "--real-effects", "--model", `mock-fast=${MODEL}`];
  const { exit, ledger } = await ain("flow", "run", "new/main.flow", ...flags);
  expect(exit).toBe(0);
  expect(ledger.output_tokens).toBeGreaterThan(2 * THOUGHT_TOKENS);
});
