import fs from "node:fs";
import { dirname, join } from "node:path";
import type { Checkpoint } from "@ain/spec/model";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";
import { commit } from "../../test/conformance.js";
import { all, sampleRun, start } from "../../test/events.js";
import {
  createJournal,
  readCheckpoint,
  readEvents,
  storedKind,
  writeCheckpoint,
  writeTrace,
} from "../index.js";

const checkpoint = {
  run_id: "r",
  version: 1,
  flow: "Demo",
  step: 3,
  agents: JSON.parse('{"__proto__":{"state":"\\u0000\\ud83d é","inbox":[]}}'),
  start: start(),
} as Checkpoint;

async function written(edit: (text: string) => string | Buffer = (text) => text): Promise<string> {
  const path = join(scratchFolder(), "new/checkpoint.json");
  await writeCheckpoint(path, { ...checkpoint, step: 1 });
  await writeCheckpoint(path, checkpoint);
  fs.writeFileSync(path, edit(fs.readFileSync(path, "utf8")));
  return path;
}

test("a checkpoint replaces the last one, as a private file", async () => {
  const path = await written();
  expect(await readCheckpoint(path)).toEqual(checkpoint);
  expect(fs.statSync(path).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(dirname(path))).toEqual(["checkpoint.json"]);
  await expect(all(readEvents(path))).rejects.toThrow(/is a checkpoint/);
});

test.each(["utf8", "utf16le"] as const)(
  "a checkpoint reads the same when indented on Windows, in %s",
  async (encoding) => {
    const path = await written((text) =>
      Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`, encoding),
    );
    expect(await storedKind(path)).toBe("checkpoint");
    expect(await readCheckpoint(path)).toEqual(checkpoint);
  },
);

test.each([
  [/checksum is wrong/, (text: string) => text.replace('"step":3', '"step":4')],
  [/not one whole JSON/, (text: string) => text.slice(0, -9)],
  [/later format/, (text: string) => text.replace('"version":1', '"version":3')],
  [/no checksum/, () => '{"version":1,"main":"Demo"}'],
])("a checkpoint is refused with %s", async (message, edit) => {
  await expect(readCheckpoint(await written(edit))).rejects.toMatchObject({
    code: "journal_corrupt",
    message: expect.stringMatching(message),
  });
});

test("a trace is one document, which reads like a journal", async () => {
  const [journal, path] = ["run.jsonl", "trace.json"].map((name) => join(scratchFolder(), name));
  await (await commit(await createJournal(journal), sampleRun())).close();
  await writeTrace(path, readEvents(journal));
  expect(JSON.parse(fs.readFileSync(path, "utf8"))).toEqual({ format: 2, events: sampleRun() });
  expect([await storedKind(journal), await storedKind(path)]).toEqual(["journal", "trace"]);
  expect(await all(readEvents(path, { after: 2 }))).toEqual(sampleRun().slice(2));
  await writeTrace(path, [start(), null as never]);
  await expect(all(readEvents(path))).rejects.toThrow("events[1] is not an event");
});

test("a write that fails leaves the earlier file, and nothing else", async () => {
  const path = await written();
  await expect(writeTrace(path, [start(), 1n as never])).rejects.toMatchObject({ code: "storage_failed" });
  expect(await readCheckpoint(path)).toEqual(checkpoint);
  expect(fs.readdirSync(dirname(path))).toEqual(["checkpoint.json"]);
});

test("neither overwrites a journal, even one still empty or behind a link", async () => {
  const [path, link] = ["run.jsonl", "link.json"].map((name) => join(scratchFolder(), name));
  const log = await createJournal(path);
  fs.symlinkSync(path, link);
  await expect(writeCheckpoint(path, checkpoint)).rejects.toMatchObject({ code: "journal_exists" });
  await (await commit(log, sampleRun())).close();
  await expect(writeCheckpoint(link, checkpoint)).rejects.toMatchObject({ code: "journal_exists" });
  await expect(writeTrace(path, [start()])).rejects.toMatchObject({ code: "journal_exists" });
  expect(await all(readEvents(path))).toEqual(sampleRun());
});
