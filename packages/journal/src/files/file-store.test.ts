import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";
import { storeConformance, stored } from "../../test/conformance.js";
import { finish, send } from "../../test/events.js";
import { fileStore, journalAt } from "./file-store.js";

storeConformance(async () => {
  const folder = join(scratchFolder(), "not/there/yet");
  return [fileStore(folder), fileStore(folder)];
});

test("finds a journal that bears its run's id as it is, as those in .ain/runs do", async () => {
  const folder = scratchFolder();
  await stored(journalAt(join(folder, "Order%207.jsonl")).store, "Order 7");
  const store = fileStore(folder);
  expect(await store.list()).toMatchObject([{ run_id: "Order 7" }]);
  await expect(store.create("Order 7")).rejects.toMatchObject({ code: "journal_exists" });
  await store.delete("Order 7");
  expect(readdirSync(folder)).toEqual([]);
});

test("does not take another run's file for an id that reads like its name", async () => {
  const folder = scratchFolder();
  await stored(journalAt(join(folder, "Order%207.jsonl")).store, "Order 7");
  const store = fileStore(folder);
  await stored(store, "Order%207");
  await stored(journalAt(join(folder, "été 1.jsonl")).store, "any");
  expect((await store.list()).map((run) => run.run_id)).toEqual(["Order 7", "Order%207", "été 1"]);
});

test("lists a damaged journal as failed, and passes over other files", async () => {
  const folder = scratchFolder();
  const store = fileStore(folder);
  for (const id of ["bad", "good"]) await stored(store, id, send("abc"), finish("done"));
  const path = join(folder, "bad.jsonl");
  writeFileSync(path, readFileSync(path, "utf8").replace("abc", "abd"));
  writeFileSync(join(folder, "inputs.jsonl"), '{"n":1}\n');
  expect(await store.list()).toMatchObject([
    { run_id: "bad", status: "failed", error: { code: "journal_corrupt" } },
    { run_id: "good", status: "done" },
  ]);
});
