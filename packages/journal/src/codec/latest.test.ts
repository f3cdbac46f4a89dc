import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice.js";
import { commit } from "../../test/conformance.js";
import { all, finish, noise, send, start } from "../../test/events.js";
import { LossyDisk } from "../../test/lossy-disk.js";
import { decodeJournal, encodeJournal, LineCodec } from "../codec.js";
import { createLog, openLog } from "../log.js";
import { checksum, sealOf } from "./seal.js";

const diskOf = (text) => new LossyDisk(new Dice(1).below, Buffer.from(text));
const valuesOf = (events) => JSON.stringify(events.map(({ type, value }) => [type, value]));
const restartsIn = (text) => String(text).split('\n{"type":"snapshot","restart":').length - 1;

/** Lists that grow, slide, change in place and hold each other. */
function changed({ history, rows }, { below }: Dice) {
  const item = () => ({ n: below(1000), text: noise(below(50), below(3) ? 20 : 250) });
  const at = below(rows.length + 1);
  const row = below(6) ? { ...rows[at], n: below(9) } : { n: 0, history: history.slice(below(3)) };
  return {
    history: below(8)
      ? [...history, ...Array.from({ length: below(9) }, item)].slice(-90)
      : history.slice(below(20)),
    rows: rows.toSpliced(at, below(2), ...Array(below(4) ? 1 : 12).fill(row)).slice(0, 40),
  };
}

test("after any power cut, the last snapshot and its events agree with the whole journal", async () => {
  let restarts = 0;
  for (let seed = 0; seed < 12; seed++) {
    const dice = new Dice(seed);
    let disk = new LossyDisk(dice.below);
    await commit(createLog(disk), [start()]);
    let [written, safe] = [[start()], 1];
    const states = new Map();
    for (let owner = 0; owner < 14; owner++) {
      const whole = decodeJournal(disk.cached);
      const log = openLog(disk);
      const { snapshot, events } = await log.latest();
      expect(await all(events)).toEqual(whole.slice(snapshot?.events ?? 1));
      expect(valuesOf(whole)).toBe(valuesOf(written.slice(0, Math.max(safe, whole.length))));
      expect(JSON.stringify(snapshot?.state)).toBe(states.get(snapshot?.events));
      // A snapshot comes before each finish.
      expect(whole.findLastIndex(({ type }) => type === "finish")).toBeLessThanOrEqual(snapshot?.events ?? 0);
      [written, safe] = [whole, whole.length];
      let state = snapshot?.state ?? { history: [], rows: [] };
      for (let turns = 1 + dice.below(5); turns > 0; turns--) {
        if (dice.percent(60)) safe = await log.sync().then(() => written.length);
        state = changed(state, dice);
        const said = send({ history: state.history, filler: noise(dice.below(1e9), 3000) });
        log.append(said);
        log.snapshot(state);
        states.set(written.push(said), JSON.stringify(state));
        written.push(finish("waiting"));
        log.append(written.at(-1));
      }
      log.write();
      if (dice.percent(50)) disk = disk.afterPowerCut();
    }
    restarts += restartsIn(disk.cached);
  }
  expect(restarts).toBeGreaterThan(12);
});

/** Each turn is a commit of an event, a snapshot and a finish. */
function chat(turns, stateAt) {
  const codec = new LineCodec();
  const lines = [codec.encode(start(), true)];
  for (let n = 1; n <= turns; n++) {
    const state = stateAt(n);
    lines.push(
      codec.encode(send(state, n), true),
      codec.encodeSnapshot(state),
      codec.encode(finish("waiting")),
    );
  }
  return lines;
}

const counter = (n) => ({ n, note: noise(n, 100) });

test.each([
  ["as written", (text) => text],
  ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["before reserved space", (text) => text + "\0".repeat(65_536)],
])("of a long journal %s, only the end is read", async (_, saved) => {
  const disk = diskOf(saved(chat(5000, counter).join("")));
  const read = disk.read.bind(disk);
  let bytes = 0;
  disk.read = async (position) => {
    const chunk = await read(position);
    bytes += chunk.length;
    return chunk;
  };
  const { snapshot, events } = await openLog(disk).latest();
  expect([snapshot, await all(events)]).toEqual([
    { state: counter(5000), events: 10_000 },
    [finish("waiting")],
  ]);
  expect(bytes).toBeLessThan(disk.cached.length / 8);
});

test("snapshots of a conversation add little to each turn", () => {
  const history = Array.from({ length: 1000 }, (_, n) => ({ role: "user", content: noise(n) }));
  const rows = (n) =>
    Array.from({ length: 20 }, (_, id) => ({ id, phase: "open", label: `agent ${id}`, seen: id ? 0 : n }));
  const lines = chat(1000, (n) => ({ rows: rows(n), history: history.slice(0, n) }));
  const snapshots = lines.filter((line) => line.startsWith('{"type":"snapshot"'));
  expect(snapshots.join("").length / 1000).toBeLessThan(80);
});

test("damage after the last restart point is refused, with its line's number", async () => {
  const lines = chat(300, counter);
  const restart = lines.findLastIndex((line) => line.includes('"restart"'));
  expect(restart).toBeGreaterThan(0);
  for (const at of [0, restart, restart + 1, restart + 3, lines.length - 2]) {
    const damaged = lines.with(at, lines[at].replace(/\d(?=\D*,"[cs]":)|(?<="at":)1/, "7 ")).join("");
    const disk = diskOf(damaged);
    const opening = openLog(disk)
      .latest()
      .then(({ events }) => all(events));
    await expect(opening).rejects.toMatchObject({ code: "journal_corrupt", details: { line: at + 1 } });
    expect(String(disk.cached)).toBe(damaged);
  }
});

test("a restart point that follows a hole in the last commit is cut off with it", async () => {
  const lines = chat(300, counter);
  const restart = lines.findLastIndex((line) => line.includes('"restart"'));
  const hole = `${"\0".repeat(30)}${lines[restart - 1].slice(30)}`;
  const disk = diskOf(
    lines
      .slice(0, restart + 2)
      .with(restart - 1, hole)
      .join(""),
  );
  const { snapshot, events } = await openLog(disk).latest();
  await all(events);
  expect([snapshot?.state.n, String(disk.cached)]).toEqual([
    (restart - 2) / 3,
    lines.slice(0, restart - 1).join(""),
  ]);
});

test("a run that a later format has fenced is refused as that", () => {
  const first = encodeJournal([start()]);
  const fence = '{"format":3';
  const sum = checksum(fence, true, checksum(first.slice(0, first.lastIndexOf(',"s":')), true, 0));
  expect(() => decodeJournal(`${first}${fence}${sealOf(sum, true)}\n`)).toThrow("later format");
});
