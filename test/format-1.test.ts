/** Files that format 1 stored. They are never recorded again: every later version must open them. */
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createJournal, readEvents } from "@ain/journal";
import { replay, resume, run } from "@ain/runtime";
import { expect, test, vi } from "vitest";
import { scratch } from "../packages/runtime/test/flows.js";

const stored = (name) => fileURLToPath(new URL(`fixtures/format-1/${name}`, import.meta.url));
const json = (name) => JSON.parse(readFileSync(stored(name), "utf8"));
const hashes = json("hashes.json");

function copyOf(name) {
  const copy = scratch()(name);
  copyFileSync(stored(name), copy);
  return copy;
}

test.each(readdirSync(stored("")).filter((name) => name.endsWith(".jsonl")))(
  "%s replays to its hash",
  async (name) => {
    const { divergence, state_hash } = await replay(stored(name));
    expect({ divergence, state_hash }).toEqual({ state_hash: hashes[name] });
  },
);

test("a journal with one result altered does not", async () => {
  const altered = scratch()("altered.jsonl");
  const log = await createJournal(altered);
  for await (const batch of readEvents(stored("research.jsonl"))) {
    for (const event of batch)
      log.append(event.type === "result" && event.id === "0/researcher:0" ? { ...event, value: [] } : event);
  }
  await log.sync();
  await log.close();
  expect((await replay(altered)).divergence.id).toBe("0/researcher:1");
});

test("journals that wait go on", async () => {
  const handlers = { kinds: { tally: vi.fn() }, effects: { fetch: vi.fn(), pay: vi.fn() } };
  const answers = { "0/approve:0": true };
  expect((await resume(copyOf("eventful.jsonl"), { ...handlers, answers })).outputs).toEqual({ out: [true] });
  const settled = await resume(copyOf("in-doubt.jsonl"), {
    ...handlers,
    answers: { "0/charge:0": "by hand" },
  });
  expect(settled.waiting).toMatchObject([{ prompt: "Keep by hand?" }]);
  expect(
    [handlers.kinds.tally, ...Object.values(handlers.effects)].flatMap(({ mock }) => mock.calls),
  ).toEqual([]);
});

test.each(["research", "deep-research", "debate", "refund"])(
  "the checkpoint of %s opens whole, and goes on",
  async (name) => {
    const { step, state_hash, ledger } = json(`${name}.checkpoint.json`);
    const checkpoint = stored(`${name}.checkpoint.json`);
    expect(await resume(checkpoint, { stopAfter: step })).toMatchObject({
      status: "stopped",
      state_hash,
      ledger,
    });
    expect((await resume(checkpoint)).status).toBe("done");
  },
);

test("a stored FlowSpec checks and runs", async () => {
  const { status } = await run(json("deep-research.spec.json"), { input: { question: "Why?" }, mock: true });
  expect(status).toBe("done");
});

// Of its four calls one had answered, one was refused, one is a write in doubt, and one was cut off.
test("a journal goes on among its tool calls, under their ids and keys", async () => {
  const llm = ({ messages }) =>
    messages
      .slice(2)
      .map(({ content }) => content)
      .join();
  const [pay, look] = ["paid", "found"].map((result) => vi.fn((_input, _context) => result));
  const { outputs, steps, run_id } = await resume(copyOf("tool-calls.jsonl"), {
    effects: { llm, pay, look },
    retry: ["0/s/a:2"],
  });
  expect({ outputs, steps }).toEqual({
    outputs: { out: ["seen,there is no tool `nothing`,paid,found"] },
    steps: 7,
  });
  expect([...pay.mock.calls, ...look.mock.calls].map(([, { key }]) => key)).toEqual([
    `${run_id}:0/s/a:2`,
    `${run_id}:0/s/a:3:1726r2h`,
  ]);
});

test("a checkpoint that was taken among tool calls ends where format 1 ended it", async () => {
  expect(await resume(copyOf("tool-calls.checkpoint.json"))).toMatchObject({
    steps: 19,
    state_hash: "d874c7b83517fadb9d80701c15347de6e290fcfa99b2daead828c3cc604860af",
  });
});
