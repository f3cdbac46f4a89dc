/** A run outlives the engine that began it. Here that engine is today's, with its words and constants changed. */
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as today from "@ain/runtime";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { flow, scratch } from "../packages/runtime/test/flows.js";

const runtime = fileURLToPath(new URL("../packages/runtime", import.meta.url));

const changes: [string | RegExp, string][] = [
  ["That answer is invalid", "Your reply cannot be used"],
  ["Review the draft.", "Go over this draft."],
  ["Question: ${", "You are asked: ${"],
  ["Searches the web.", "Looks something up."],
  ["got a value of the wrong type", "was handed the wrong thing"],
  ["gave a value of the wrong type", "returned the wrong thing"],
  ["LoopLimit: ", "Too many rounds: "],
  ["no answer came within", "nothing came in"],
  [/slice: 4096/, "slice: 7"],
  [/\brepairs: 2/, "repairs: 1"],
  [/\bretries: 3/, "retries: 1"],
  [/maxTokens: \w+/, "maxTokens: 777"],
  [/mapConcurrency: 16/, "mapConcurrency: 2"],
  [/request: 64/, "request: 1"],
  ["FIRST_BACKOFF_MS = 500", "FIRST_BACKOFF_MS = 1"],
];

let folder: string;
let other: typeof today;

beforeAll(async () => {
  const unused = new Set(changes);
  const edit = (text) =>
    changes.reduce((edited, change) => {
      const next = edited.replace(
        typeof change[0] === "string" ? new RegExp(change[0].replace(/[${}.]/g, "\\$&"), "g") : change[0],
        () => change[1],
      );
      if (next !== edited) unused.delete(change);
      return next;
    }, text);
  const cache = join(runtime, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  folder = mkdtempSync(join(cache, "engine-"));
  await build({
    entryPoints: [join(runtime, "src", "index.ts")],
    outfile: join(folder, "engine.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
    logLevel: "silent",
    plugins: [
      {
        name: "changes",
        setup(bundler) {
          bundler.onResolve({ filter: /^[^./]/ }, async ({ path, resolveDir, kind, pluginData }) => {
            if (pluginData || path.startsWith("@ain/")) return undefined;
            const found = await bundler.resolve(path, { resolveDir, kind, pluginData: true });
            return { path: found.path || path, external: true };
          });
          bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
            contents: edit(readFileSync(path, "utf8")),
            loader: "ts",
          }));
        },
      },
    ],
  });
  expect([...unused]).toEqual([]);
  other = await import(pathToFileURL(join(folder, "engine.mjs")).href);
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const asking = (declarations, agent, more = "") => `${declarations}
  flow F { ${more} in string -> a
    agent a = ${agent}
    agent ask = human(prompt: "Go on with \${msg}?") out bool
    agent last = emit(value: a.out)
    a.out -> ask  ask.out -> last  last.out -> out }`;

const lookUp = "effect order in { id: string } out { total: int } idempotent";
const replies =
  (...texts) =>
  ({ messages }) =>
    texts[messages.filter(({ role }) => role === "assistant").length];
const calling = (input) => ({ text: "", tool_calls: [{ id: "c", name: "order", input }] });

const runs = {
  "a repair": {
    source: asking("", 'llm(model: "mock-fast") out int'),
    effects: () => ({ llm: replies("many", "3") }),
  },
  "a refused tool call": {
    source: asking(lookUp, 'llm(model: "mock-fast", tools: [order, search])'),
    effects: () => ({
      llm: replies(calling({ id: [] }), calling({ id: "7" }), "12"),
      order: () => ({ total: 12 }),
      search: () => [],
    }),
  },
  "a built-in prompt": {
    source: asking("", 'critic(model: "mock-fast")'),
    effects: () => ({ llm: () => "Weak." }),
  },
  "a fallback that reads an error": {
    source: asking(lookUp, "supervise(retries: 0, fallback: error.message) { order(id: msg) }"),
    effects: () => ({ order: () => "none" }),
  },
  "a loop's limit and a timeout": {
    source: asking(
      `effect slow idempotent
       flow Spin { in string -> e  agent e = route(again: true)  e.again -> e max 20  e.else -> out }`,
      `par { spin = supervise(retries: 0, fallback: error.message) { Spin() }
             wait = supervise(retries: 0, fallback: error.message) { timeout(after: 5ms) { slow() } } }`,
    ),
    effects: () => ({ slow: () => new Promise(() => {}) }),
  },
  "a race of pure steps with an effect": {
    source: asking(
      `effect quick idempotent
       flow Count { in any -> one  agent one = emit(value: 1)  agent e = route(again: true)
         one.out -> e  e.again -> e max 3000 else out  e.else -> out }`,
      "race { steps = Count()  call = quick() }",
    ),
    effects: () => ({ quick: () => "quick" }),
  },
  "retries, and a map under a tight budget": {
    source: asking(
      "",
      'map(over: [1, 2, 3, 4, 5]) { llm(model: "mock-fast", max_tokens: 20) }',
      "budget { tokens: 200 }",
    ),
    effects() {
      let calls = 0;
      const answer = { text: "ok", usage: { input_tokens: 2, output_tokens: 1 } };
      return { llm: () => (calls++ === 0 ? Promise.reject({ code: "ECONNREFUSED" }) : answer) };
    },
  },
};

describe.each([
  ["an earlier engine began", () => [other, today]],
  ["a later engine takes up", () => [today, other]],
])("a run that %s", (_, engines) => {
  test.each(Object.entries(runs))("resumes and replays after %s", async (_, { source, effects }) => {
    const [first, second] = engines();
    const file = scratch();
    const [journal, own, killed] = [file("run.jsonl"), file("own.jsonl"), file("killed.jsonl")];
    const { waiting, error } = await first.run(flow(source), { input: "it", effects: effects(), journal });
    expect({ error, questions: waiting?.length }).toEqual({ questions: 1 });
    copyFileSync(journal, own);
    await copyWithoutSnapshots(journal, killed);

    const unused = Object.fromEntries(Object.keys(effects()).map((name) => [name, vi.fn()]));
    const options = { effects: unused, answers: { [waiting[0].id]: true } };
    const { status, state_hash, ledger, outputs } = await first.resume(own, options);
    expect(status).toBe("done");
    for (const stored of [journal, killed]) {
      expect(await second.resume(stored, options)).toMatchObject({ status, state_hash, ledger, outputs });
      expect(await second.replay(stored)).toMatchObject({ status, state_hash, ledger });
      expect(await second.replay(stored, { spec: flow(source) })).toMatchObject({ status, state_hash });
    }
    expect(Object.values(unused).flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});

test("a replay still compares what the flow says", async () => {
  const { source, effects } = runs["a repair"];
  const journal = scratch()("run.jsonl");
  await other.run(flow(source), { input: "it", effects: effects(), journal });
  const spec = flow(source.replace('"mock-fast"', '"mock-fast", system: "Be brief."'));
  expect((await today.replay(journal, { spec })).divergence).toMatchObject({ id: "0/a:0" });
});

async function copyWithoutSnapshots(from, to) {
  const { createJournal, readEvents } = await import("@ain/journal");
  const log = await createJournal(to);
  for await (const batch of readEvents(from)) for (const event of batch) log.append(event);
  await log.sync();
  await log.close();
}
