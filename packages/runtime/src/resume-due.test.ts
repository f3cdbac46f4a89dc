import { fileStore, type Store } from "@ain/journal";
import { compile } from "@ain/lang";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { resumeDue, run } from "./index.js";

const { spec } = compile(`
  effect note
  flow Later {
    in string -> wait
    agent wait = sleep(for: 1h)
    agent write = note()
    wait.out -> write
    write.out -> out
  }`);

async function sleepingRuns(...runIds: string[]): Promise<Store> {
  const folder = scratchFolder();
  const store = fileStore(folder);
  for (const runId of runIds)
    await run(spec, { input: runId, journal: store, runId, effects: { note: () => 0 } });
  return store;
}

function twoHoursPass(): void {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7_200_000 });
  onTestFinished(() => void vi.useRealTimers());
}

test("resumes a run when its timer has come, and only once among several callers", async () => {
  const store = await sleepingRuns("a", "b", "c");
  const notes: string[] = [];
  const options = { effects: { note: (text: string) => notes.push(text) } };
  expect(await resumeDue(store, options)).toEqual([]);
  twoHoursPass();
  const outcomes = (await Promise.all([resumeDue(store, options), resumeDue(store, options)])).flat();
  expect(new Set(outcomes.map((outcome) => outcome.result?.status))).toEqual(new Set(["done"]));
  expect(notes.sort()).toEqual(["a", "b", "c"]);
  expect(await resumeDue(store, options)).toEqual([]);
});

test("reports each run that it cannot take up, and leaves it due", async () => {
  const store = await sleepingRuns("a", "b");
  twoHoursPass();
  const refused = { error: { code: "missing_handler" } };
  expect(await resumeDue(store, { concurrency: 1 })).toMatchObject([refused, refused]);
  expect(await resumeDue(store, { signal: AbortSignal.abort() })).toEqual([]);
  expect(await store.list({ due: true })).toHaveLength(2);
});
