import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeJournal } from "@ain/journal/codec";
import { toUsd } from "@ain/spec/model";
import { describe, expect, it } from "vitest";
import { fromCheckpoint, histories, twoQuestions } from "../../test/histories.js";
import { eventsOf, failedRun, resumedRun, specOf, specOfExample } from "../../test/runs.js";
import { allowancesOf } from "./allowances.js";
import { callsOf } from "./calls.js";
import { filtered, noFilter } from "./filter.js";
import { lanesOf } from "./lanes.js";
import { noticeOf } from "./notice.js";
import { recordingOf } from "./recording.js";
import { Search } from "./search.js";
import { showTime } from "./wording.js";

const format1 = join(import.meta.dirname, "../../../../test/fixtures/format-1");
const inputs = {
  research: undefined,
  panel: { diff: "+ eval(x)" },
  debate: { motion: "Tabs" },
  refund: { order: "7", text: "It broke" },
  "deep-research": { question: "Why?" },
};
const mockRun = (name, options = {}) =>
  eventsOf(specOfExample(`${name}.flow`), { mock: true, input: inputs[name], ...options });
const tones = (recording) =>
  lanesOf(recording).map(({ agent, bars }) => [agent, ...bars.map(({ tone }) => tone)].join(" "));

describe("a recording", () => {
  it.each(Object.keys(inputs))("of %s adds up to the engine's ledger", async (name) => {
    const { total, finish } = recordingOf(await mockRun(name));
    expect(finish.ledger).toMatchObject({
      usd: toUsd(total.nanos),
      input_tokens: total.inputTokens,
      output_tokens: total.outputTokens,
      effects: total.calls,
    });
  });

  it.each(Object.keys(histories))("of a run %s adds up to it too", async (name) => {
    const { total, finish } = recordingOf(await histories[name]());
    expect(total.unpricedCalls).toBe(finish.ledger.unpriced_calls ?? 0);
    expect(finish.ledger).toMatchObject({
      usd: toUsd(total.nanos),
      input_tokens: total.inputTokens,
      output_tokens: total.outputTokens,
      effects: total.calls,
    });
  });

  it("of every journal in format 1 adds up to each ledger in it, and explains each end but `done`", () => {
    const files = ["", "shop"].flatMap((folder) =>
      readdirSync(join(format1, folder)).map((name) => join(folder, name)),
    );
    const ends = files
      .filter((file) => file.endsWith(".jsonl"))
      .flatMap((file) => {
        const events = decodeJournal(readFileSync(join(format1, file), "utf8"), file);
        return events.flatMap(({ type }, last) =>
          type === "finish" ? [[file, events.slice(0, last + 1)]] : [],
        );
      });
    expect(ends.map(([file]) => file)).toContain("shop/from-checkpoint.jsonl");
    for (const [file, events] of ends) {
      const recording = recordingOf(events);
      const { total, finish } = recording;
      expect
        .soft(finish.ledger, file)
        .toMatchObject({ usd: toUsd(total.nanos), input_tokens: total.inputTokens, effects: total.calls });
      expect(noticeOf(recording) === undefined, file).toBe(finish.status === "done");
    }
  });

  it("adds up to the ledger from a checkpoint at any step", async () => {
    for (let stopAfter = 1; stopAfter < 7; stopAfter++) {
      const recording = recordingOf(await fromCheckpoint(specOfExample("research.flow"), { stopAfter }));
      const { usd, effects } = recording.finish.ledger;
      expect([toUsd(recording.total.nanos), recording.total.calls]).toEqual([usd, effects]);
      expect(allowancesOf(recording)).toContainEqual(expect.objectContaining({ unit: "usd", used: usd }));
    }
  });

  it("knows a question and its deadline from before a checkpoint", async () => {
    const deadlines = (events) => noticeOf(recordingOf(events)).pending.map(({ Deadline }) => Deadline);
    const events = await fromCheckpoint(twoQuestions, { input: "x" });
    const { wake_at } = events.at(-1);
    expect(deadlines(events)[0]).toBe(showTime(Date.parse(wake_at)));
    expect(tones(recordingOf(events))).toHaveLength(2);
  });

  it("can be made of a journal cut after any event", async () => {
    const events = await mockRun("deep-research");
    for (let length = 1; length < events.length; length++) {
      const recording = recordingOf(events.slice(0, length));
      expect(recording.finish).toBeUndefined();
      expect(recording.opening).toBe(length - 1);
      expect(lanesOf(recording).every(({ from, to }) => from <= to && to < length)).toBe(true);
    }
  });

  it("opens on the effect whose failure rose through the scopes", async () => {
    const recording = recordingOf(await failedRun());
    expect(recording.events[recording.opening]).toMatchObject({
      type: "error",
      id: "0/all/1/supervise/lookup:0",
    });
    expect(allowancesOf(recording)).toContainEqual({
      name: "Orders · lookup",
      unit: "calls",
      used: 2,
      limit: 10,
    });
  });

  it("does not blame a failure that was absorbed", async () => {
    const spec = specOf(`flow F { in any -> a
      agent a = supervise(retries: 1, backoff: 1s, fallback: 0) { fail(message: "absorbed") }
      agent b = fail(message: "fatal")
      a.out -> b }`);
    const recording = recordingOf(await eventsOf(spec, { input: 0, mock: true }));
    expect(recording.events[recording.opening]).toMatchObject({ type: "fail", agent: "b" });
    expect(tones(recording)).toEqual(["a wait"]);
  });

  it("shows the loser of a race as cancelled", async () => {
    expect(tones(recordingOf(await mockRun("panel")))).toContain("reviews/style/second cancelled");
  });

  it("shows a retry as two attempts and a wait, in one lane", async () => {
    expect(tones(recordingOf(await resumedRun()))).toEqual([
      "fetch error wait effect",
      "ask wait",
      "write model",
    ]);
  });

  it("folds two days of waiting into a small part of the width", async () => {
    const { axis } = recordingOf(await resumedRun());
    const fold = axis.folds.find(({ ms }) => ms >= 2 * 86_400_000);
    expect(fold.to - fold.from).toBeLessThan(0.2);
    expect(axis.places).toEqual(axis.places.toSorted((a, b) => a - b));
  });

  it("measures against the operator's budget", async () => {
    expect(recordingOf(await mockRun("research", { budget: { usd: 5 } })).budget).toMatchObject({
      usd: 5,
      steps: 100,
    });
  });
});

describe("a filter", () => {
  it("takes an agent with all that is inside it, and a text literally, in either case", async () => {
    const events = await mockRun("panel");
    const passing = (filter) =>
      filtered(
        events,
        { ...noFilter, ...filter },
        filter.text && new Search(filter.text, callsOf(events)),
      ).map((position) => events[position].agent);
    expect(passing({ agent: "reviews/style", families: ["effect"] })).toEqual([
      "reviews/style/first",
      "reviews/style/second",
    ]);
    expect(passing({ agent: "review" })).toEqual([]);
    expect(passing({ text: "FAULTS:\n+ eval(", families: ["effect"] })).toEqual(["reviews/security"]);
  });
});
