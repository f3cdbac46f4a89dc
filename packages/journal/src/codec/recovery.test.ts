import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import { CodedError } from "@ain/spec/model";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice.js";
import { commit } from "../../test/conformance.js";
import { conversation } from "../../test/conversation.js";
import { all, sampleRun, send } from "../../test/events.js";
import { LossyDisk } from "../../test/lossy-disk.js";
import { decodeJournal, encodeJournal, LineCodec } from "../codec.js";
import { openLog } from "../log.js";
import { checksum, SEAL_LENGTH, sealOf } from "./seal.js";

const events = sampleRun();
const text = encodeJournal(events);
const lines = text.split(/(?<=\n)/);
const holed = (line: string) => line.slice(0, 9) + "\0".repeat(20) + line.slice(29);

function outcomeOf(journal: string | Uint8Array) {
  try {
    return decodeJournal(journal);
  } catch (error) {
    if (!(error instanceof CodedError) || error.code !== "journal_corrupt") throw error;
    return error.details;
  }
}

test.each([
  ["as written", text],
  ["with a BOM and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
])("a journal %s, cut at any byte, takes more events and reads back", async (_, whole) => {
  const bytes = Buffer.from(whole);
  const ends = [...bytes.toString("latin1").matchAll(/\}\r?\n/g)].map((match) => match.index + 1);
  for (let cut = ends[0]; cut <= bytes.length; cut++) {
    const kept = events.slice(0, ends.filter((end) => end <= cut).length);
    const disk = new LossyDisk(new Dice(cut).below, bytes.subarray(0, cut));
    const log = openLog(disk);
    expect(await all(log.events())).toEqual(kept);
    await commit(log, [events[4]]);
    expect(decodeJournal(disk.cached)).toEqual([...kept, events[4]]);
  }
});

test("a journal cut inside its first line holds no run", () => {
  for (let cut = 0; cut < lines[0].length - 1; cut++) {
    expect(outcomeOf(text.slice(0, cut))).toEqual({ reason: "no_run" });
    expect(outcomeOf(text.slice(0, cut).padEnd(512, "\0"))).toEqual({ reason: "no_run" });
  }
});

test.each([
  ["NULs after the end", text + "\0".repeat(5000), 6],
  ["NULs for the last newline", `${text.slice(0, -1)}\0\0`, 5],
  ["a hole in the last line", lines.with(5, holed(lines[5])).join(""), 5],
  ["a torn line to which an editor added a newline", `${text}{"type":"se\n`, 6],
  [
    "a line torn just after data that looks like a checksum",
    `${text}{"type":"x","v":{"a":1,"c":"AAAAAA"}`,
    6,
  ],
  ["blank lines", `${lines.join("\n")}\n\r\n`, 6],
])("%s are mended", (_, journal, kept) => {
  expect(outcomeOf(journal)).toEqual(events.slice(0, kept));
});

test("a hole is a torn tail in the last commit, and damage in any other", () => {
  const codec = new LineCodec();
  const commits = events.map((event, i) => codec.encode(event, i === 0 || i === 3));
  expect(outcomeOf(commits.with(3, holed(commits[3])).join(""))).toEqual(events.slice(0, 3));
  expect(outcomeOf(commits.with(2, holed(commits[2])).join(""))).toEqual({ line: 3 });
});

test.each([
  ["changed", lines.with(2, lines[2].replace("0.5", "0.6")), 3],
  ["changed, though it is the last", lines.with(5, lines[5].replace("done", "dune")), 6],
  ["changed, though it is the first", lines.with(0, lines[0].replace("Demo", "Dumo")), 1],
  ["lost", lines.toSpliced(3, 1), 4],
  ["lost from the start", lines.slice(1), 1],
  ["repeated", lines.toSpliced(3, 0, lines[3]), 5],
  ["swapped", lines.toSpliced(3, 2, lines[4], lines[3]), 4],
  ["cut short", lines.with(1, lines[1].slice(0, 30)), 2],
  ["ended with CR, like all the others", lines.map((line) => line.replace("\n", "\r")), 1],
  [
    "ended with CR, like those after it",
    lines.map((line, n) => (n < 3 ? line : line.replace("\n", "\r"))),
    4,
  ],
  ["added by hand", [...lines, '{"type":"stop","at":1}\n'], 7],
])("a line that was %s is refused by its number", (_, damaged, line) => {
  expect(outcomeOf(damaged.join(""))).toEqual({ line });
  expect(() => decodeJournal(damaged.join(""))).toThrow(`line ${line}:`);
});

test.each([
  ["later_format", text.replace('"format":2', '"format":3')],
  ["later_format", encodeJournal([{ ...events[0], format: 12 } as never])],
  ["utf16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["not_a_journal", '{"type":"start"}\n{"n":2}\n'],
  ["not_a_journal", "notes"],
  ["not_a_journal", "\0\0\0\x18ftyp"],
])("a file is refused as %s", (reason, journal) => {
  expect(outcomeOf(journal)).toEqual({ reason });
});

function mutated(bytes: Buffer, roll: (below: number) => number): Buffer {
  const at = roll(bytes.length);
  const from = roll(bytes.length);
  const inserts = [[roll(256)], [], Buffer.alloc(roll(80)), bytes.subarray(from, from + roll(200)), [10]];
  const rest = bytes.subarray(at + [0, 1, roll(200)][roll(3)]);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserts[roll(5)]), rest]);
}

test("whatever is done to its bytes, a journal gives its first events or a coded error", () => {
  const expected = decodeJournal(text).map((event) => JSON.stringify(event));
  for (let seed = 0; seed < 4000; seed++) {
    const roll = new Dice(seed).below;
    const once = mutated(Buffer.from(text), roll);
    const outcome = outcomeOf(roll(2) ? once : mutated(once, roll));
    if (!Array.isArray(outcome)) continue;
    expect(outcome.map((event) => JSON.stringify(event))).toEqual(expected.slice(0, outcome.length));
  }
});

test("nonsense under a right checksum gives events or a coded error", () => {
  const bodies = encodeJournal([...conversation(3, "messages"), send("x".repeat(300)), send("x".repeat(400))])
    .trimEnd()
    .split("\n")
    .map((line) => line.slice(0, -SEAL_LENGTH));
  const tokens = [
    '"~"',
    '"~0"',
    '"~99"',
    '"~*1:9:9"',
    '"~q"',
    '"~x"',
    "null",
    "-1",
    "[]",
    '{"~":["~*2"]}',
    '"__proto__"',
  ];
  let refused = 0;
  for (let seed = 0; seed < 2000; seed++) {
    const roll = new Dice(seed).below;
    const n = roll(bodies.length);
    const changed = bodies[n].replace(/"[^"]*"|\d+/g, (token) =>
      roll(8) ? token : tokens[roll(tokens.length)],
    );
    let sum = 0;
    const sealed = bodies.with(n, changed).map((body) => {
      sum = checksum(body, true, sum);
      return `${body}${sealOf(sum, true)}\n`;
    });
    const outcome = outcomeOf(sealed.join(""));
    if (Array.isArray(outcome)) expect(outcome.every((event) => typeof event.type === "string")).toBe(true);
    else refused++;
  }
  expect(refused).toBeGreaterThan(200);
});

test("a journal of format 1 that uses every notation still reads", () => {
  const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
  expect(decodeJournal(fixture("notation.jsonl"))).toEqual(JSON.parse(fixture("notation.json")));
});

test("checksums are as the format's page says, by another CRC-32", () => {
  const codec = new LineCodec();
  let sum = 0;
  for (const [i, event] of events.entries()) {
    const [, body, key, digits] = /^(.*),"([cs])":"(.{6})"\}\n$/.exec(codec.encode(event, i % 2 === 0));
    sum = crc32(body, key === "s" ? ~sum >>> 0 : sum);
    expect(Buffer.from(`AA${digits}`, "base64url").readUIntBE(0, 6)).toBe(sum);
  }
});

test("the codec and the log bundle for a browser", async () => {
  const entryPoints = ["../codec.ts", "../log.ts"].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const options = { entryPoints, bundle: true, write: false, outdir: "out", external: ["@ain/spec"] };
  expect((await build({ ...options, platform: "browser" })).errors).toEqual([]);
});
