import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";
import { storeConformance, stored } from "../../test/conformance.js";
import { finish, send } from "../../test/events.js";
import { fileStore } from "./file-store.js";

storeConformance(async () => {
  const folder = join(scratchFolder(), "not/there/yet");
  return [fileStore(folder), fileStore(folder)];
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
