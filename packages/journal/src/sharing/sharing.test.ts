import type { Json, RunEvent } from "@ain/spec/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice.js";
import { conversation } from "../../test/conversation.js";
import { noise, placed, send, start } from "../../test/events.js";
import { decodeJournal, encodeJournal, JournalReader, LineCodec } from "../codec.js";

const sends = (values: Json[]) => [start(), ...values.map((value, n) => send(value, n + 1))];
const valuesOf = (events: RunEvent[]) => events.flatMap((event) => ("value" in event ? [event.value] : []));
const turns = (count: number) => Array.from({ length: count }, (_, n) => n);

/** Checks that the values come back to the letter, and gives the journal's length. */
function storedLength(values: Json[]): number {
  const text = encodeJournal(sends(values));
  const read = valuesOf(decodeJournal(text));
  expect(read.length).toBe(values.length);
  expect(values.findIndex((value, i) => JSON.stringify(value) !== JSON.stringify(read[i]))).toBe(-1);
  return text.length;
}

describe("every value survives", () => {
  const pad = noise(0, 250);
  const awkward = [
    "",
    "~",
    "~~",
    "~1",
    "~*",
    "~*1:0:1",
    "~q1",
    "\0",
    "\ud83d",
    "\ude00x",
    "\u2028\r\n",
    "__proto__",
  ];

  test("strings and keys that are awkward or look like markers, in plain and packed lines", () => {
    const values = awkward.flatMap((text) => {
      const record = JSON.parse(
        `{${JSON.stringify(text)}:${JSON.stringify([text, { "~": [text] }, { "~": 0 }])}}`,
      );
      return [text, record, { pad, record, text }, text + pad + text, [text, pad], { pad, ...record }];
    });
    expect(storedLength(values)).toBeGreaterThan(0);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });

  test("keys keep their order, though an earlier record has the same fields", () => {
    expect(
      storedLength([{ a: pad, b: 1 }, { b: 1, a: pad }, { b: 1, 7: 0, a: pad }, { a: pad }]),
    ).toBeLessThan(900);
  });

  test("a field that is undefined is left out, as in JSON", () => {
    const values = [
      { pad, a: 1 },
      { pad, a: undefined },
      { pad, a: undefined, b: 2 },
      { pad, a: 1 },
    ] as Json[];
    expect(storedLength(values)).toBeLessThan(900);
  });

  test("times that are fractional or go backward", () => {
    const events = [0.1, 0.3, 5, 2, 2, 1e15].map((at) => ({ type: "tick", at }) as const);
    expect(decodeJournal(encodeJournal([start(), ...events])).slice(1)).toEqual(events);
  });

  test("any JSON beside a large value", () => {
    fc.assert(
      fc.property(fc.array(fc.jsonValue({ stringUnit: "binary" })), (values) => {
        storedLength(values.map((value) => ({ pad, value }) as Json));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test.each(turns(20))(
    "values made by editing earlier ones, with a new owner now and then (seed %i)",
    (seed) => {
      const roll = new Dice(seed).below;
      const pool: Json[] = [...awkward, 0, null, [], {}, `${pad}\n"😀`];
      const pick = () => pool[roll(2) ? roll(pool.length) : pool.length - 1 - roll(8)];
      const events = [start()];
      for (let n = 1; n < 300; n++) {
        const value = edited(pick(), pick(), roll);
        if (JSON.stringify(value).length < 20_000) pool.push(value);
        const state = roll(3) ? {} : { state: pick() };
        events.push(placed("send", `0/a${roll(2)}.${n >> 1}`, { port: "out", value, ...state }));
      }
      const text = writtenByOwners(events, 70);
      expect(JSON.stringify(valuesOf(decodeJournal(text)))).toBe(JSON.stringify(valuesOf(events)));
      expect(decodeJournal(text)).toEqual(events);
    },
  );
});

function edited(value: Json, other: Json, roll: (below: number) => number): Json {
  if (roll(6) === 0)
    return [structuredClone(value), JSON.stringify(value), [value, other], { a: value }][roll(4)];
  if (typeof value === "string") {
    const cut = roll(value.length + 1);
    const insert = typeof other === "string" ? other : noise(roll(1000), roll(300));
    return value.slice(roll(2) * roll(9), cut) + insert + value.slice(cut + roll(9));
  }
  if (Array.isArray(value)) return value.toSpliced(roll(value.length + 2), roll(2), ...[other].flat(roll(2)));
  const entries = Object.entries(value ?? {});
  const key = ["a", "b", "c", "~", "3", "__proto__"][roll(6)];
  return Object.fromEntries(entries.toSpliced(roll(entries.length + 2), roll(2), [key, other]));
}

/** Each owner reads what is there, and then appends copies of the events, as a resumed run does. */
function writtenByOwners(events: RunEvent[], eventsEach: number): string {
  let text = "";
  for (let i = 0; i < events.length; i += eventsEach) {
    const reader = new JournalReader("journal");
    reader.push(Buffer.from(text));
    for (const event of structuredClone(events.slice(i, i + eventsEach))) text += reader.codec.encode(event);
  }
  return text;
}

describe("each large value is stored once", () => {
  test.each(["strings", "messages"] as const)(
    "2,000 turns of 1 KB as %s take under 1.5 times their text",
    (shape) => {
      const [half, whole] = [1000, 2000].map((count) => encodeJournal(conversation(count, shape)).length);
      expect(whole / (2000 * 1024)).toBeLessThan(1.5);
      expect(whole / half).toBeCloseTo(2, 1);
    },
  );

  test("a conversation that is resumed at every turn is no larger for it", () => {
    const events = [...conversation(60, "messages")];
    const text = writtenByOwners(events, 5);
    expect(decodeJournal(text)).toEqual(events);
    expect(text.length).toBeLessThan(encodeJournal(events).length * 1.02);
  });

  const texts = turns(200).map((n) => noise(n));
  const prose = texts.map((text) => text.replace(/(.{60})../g, '$1\n"'));
  const filler = turns(200).map((n) => `turn ${n} `.padEnd(1024, "x"));
  const upTo = (n: number, list = texts) => list.slice(0, n + 1);
  const growing: Record<string, (n: number) => Json> = {
    "a transcript": (n) => upTo(n).join("\n"),
    "a prompt with a changing head and tail": (n) => `Turn ${n}:\n${upTo(n).join("\n")}\nAnswer ${n}.`,
    "such a prompt of repetitive text": (n) => `Turn ${n}:\n${upTo(n, filler).join("\n")}\nAnswer ${n}.`,
    "a prompt that quotes a list as JSON": (n) => [
      upTo(n, prose),
      `So far: ${JSON.stringify(upTo(n, prose))}`,
    ],
    "a window of text": (n) => upTo(n).slice(-20).join(" "),
    "a window of messages": (n) => upTo(n).slice(-50),
    "a history between instructions": (n) => ["Be brief.", ...upTo(n), `This is turn ${n}.`],
    "a history with the newest first": (n) => upTo(n).reverse(),
    "a history of fresh copies": (n) => upTo(n).map((content) => ({ role: "user", content })),
    "a record that gains keys": (n) => Object.fromEntries(upTo(n).map((text, i) => [`k${i}`, text])),
    "a list with an item changed in place": (n) => texts.map((text, i) => ({ text, done: i < n })),
    "ten conversations at once": (n) => upTo(n).filter((_, i) => i % 10 === n % 10),
  };

  test.each(Object.keys(growing))("%s", (name) => {
    expect(storedLength(turns(200).map(growing[name])) / (200 * 1024)).toBeLessThan(1.25);
  });

  test("the reader shares what the lines share, and freezes it", () => {
    const history = [{ content: noise(1) }];
    const [first, second] = valuesOf(decodeJournal(encodeJournal(sends([history, [...history, "more"]]))));
    expect(second[0]).toBe(first[0]);
    expect([first, first[0], second].every(Object.isFrozen)).toBe(true);
  });

  test("a value in use is remembered for ever, and one that is not is forgotten", () => {
    const [kept, dropped] = [noise(1), noise(2)];
    const codec = new LineCodec();
    const reader = new JournalReader("journal");
    const pass = (value: Json) => {
      const line = codec.encode(send(value));
      expect(JSON.stringify(valuesOf(reader.push(Buffer.from(line)))) === JSON.stringify([value])).toBe(true);
      return line;
    };
    const zeros = new Array(20_000).fill(0);
    pass([kept, dropped]);
    const lines = turns(300).map((n) => pass([kept, ...zeros, n]));
    expect(lines.some((line) => line.includes(kept))).toBe(false);
    expect(pass([dropped])).toContain(dropped);
  });

  test("lines with only small values are plain JSON", () => {
    const line = encodeJournal(sends([{ n: 1 }, { n: 1 }])).split("\n")[2];
    expect(JSON.parse(line)).toMatchObject({ type: "send", id: "0/a.2", port: "out", value: { n: 1 } });
  });
});
