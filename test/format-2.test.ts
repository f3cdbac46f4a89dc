/** What format 2 stored, in each state that a run can rest in. It is never recorded again. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readEvents } from "@ain/journal";
import { compileFile } from "@ain/lang";
import { replay, resume } from "@ain/runtime";
import { renderTraceView } from "@ain/trace-view";
import { expect, test } from "vitest";
import { appsOn, said } from "../packages/server/test/apps.js";
import { executeSql } from "../packages/server/test/sqlite.js";
import { shop } from "./format-2/shop.js";
import { scratchFolder } from "./support/scratch.js";

const stored = (name) => fileURLToPath(new URL(`fixtures/format-2/${name}`, import.meta.url));
const hashes = JSON.parse(readFileSync(stored("hashes.json"), "utf8"));

function copyOf(name) {
  const folder = scratchFolder();
  cpSync(stored(name), folder, { recursive: true });
  return folder;
}

const PAYMENT = "0/front:1/Settle/clerk:3";
const approved = { answers: { [`${PAYMENT}:1`]: { approved: true } } };

test.each(Object.keys(hashes))("%s replays to its hash, and opens in the viewer", async (name) => {
  const { divergence, state_hash } = await replay(stored(`runs/${name}`));
  expect({ divergence, state_hash }).toEqual({ state_hash: hashes[name] });
  expect(await renderTraceView(readEvents(stored(`runs/${name}`)))).toContain("Shop");
});

test.each([
  ["waiting.jsonl", approved, ["pay", "llm", "notify"], "sent paid-a of 1 for a"],
  ["waiting.checkpoint.json", approved, ["pay", "llm", "notify"], "sent paid-a of 1 for a"],
  ["migrated.jsonl", approved, ["pay", "llm", "notify"], "sent paid-a of 1 on a"],
  ["failed.jsonl", { retry: ["0/mail"] }, ["notify"], "sent paid-a of 1 for a"],
  ["in-doubt.jsonl", { answers: { [PAYMENT]: { id: "found" } } }, ["llm", "notify"], "sent found of 1 for a"],
  ["killed.jsonl", {}, ["llm", "notify"], "sent paid-a of 1 for a"],
  ["done.jsonl", {}, [], "sent paid-a of 1 for a"],
])("%s goes on, and repeats nothing that it finished", async (name, options, calls, output) => {
  const { called, effects } = shop();
  const { outputs } = await resume(join(copyOf("runs"), name), { effects, ...options });
  expect([outputs, called]).toEqual([{ out: [output] }, calls]);
});

test("a cancelled run stays cancelled", async () => {
  const { called, effects } = shop();
  const { status } = await resume(join(copyOf("runs"), "cancelled.jsonl"), { effects, ...approved });
  expect([status, called]).toEqual(["cancelled", []]);
});

test("an app keeps its thread, its account and its inbox", async () => {
  const store = copyOf("app");
  executeSql(store, readFileSync(stored("app.sql"), "utf8"));
  const { called, effects } = shop();
  const app = appsOn(store)({ flows: { shop: compileFile(stored("shop.flow")).spec }, effects });
  expect((await app.spent("acme")).total_usd).toBeGreaterThan(0);
  const { questions } = await app.questions({ tags: { tenant: "acme" } });
  const [{ run_id, id }] = questions;
  await (await app.answer(run_id, { [id]: { approved: true } })).result();
  expect(said({ messages: await app.messages("t", { owner: "o" }) })).toEqual([
    "user: a",
    "assistant: sent paid-a of 1 for a",
    "user: b",
    "assistant: sent paid-b of 2 for a, b",
  ]);
  expect([questions.length, called]).toEqual([1, ["pay", "llm", "notify"]]);
});
