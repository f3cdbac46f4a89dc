/** Runs that more than one process worked on, or that use the rarer events. Each gives its journal's events. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readEvents } from "@ain/journal";
import { cancel, resume, run } from "@ain/runtime";
import { eventsOf, specOf } from "./runs.js";

async function journalOf(write) {
  const folder = mkdtempSync(join(tmpdir(), "trace-view-"));
  const journal = join(folder, "run.jsonl");
  try {
    await write(journal);
    const events = [];
    for await (const batch of readEvents(journal)) events.push(...batch);
    return events;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const fromCheckpoint = (spec, options) =>
  journalOf(async (journal) => {
    const checkpoint = `${journal}.checkpoint`;
    await run(spec, { ...options, journal: false, checkpoint });
    await resume(checkpoint, { journal });
  });

export const twoQuestions = specOf(`flow Sign {
  in string -> both
  agent both = par {
    legal = timeout(after: 1d) { human(prompt: "Is it legal?") out bool }
    money = timeout(after: 3d) { human(prompt: "Can we afford it?") out bool }
  }
}`);

const lookups = specOf(`effect lookup idempotent cost 0.01
  flow Look { budget { lookup: { calls: 40 } }  in any -> a  agent a = lookup()  a.out -> a max 2 else out }`);

const shares = {
  faulty: specOf(`flow Share { in int -> note
    agent note = llm(model: "mock-fast", prompt: "Explain the bill.")
    agent each = emit(value: 90 / input)
    note.out -> each  each.out -> out }`),
  mended: specOf(`flow Share { in int -> ask
    agent ask = emit(value: "")
    ask.out -> each
    agent each = emit(value: 90 / max([input, 1]))
    agent tell = llm(model: "mock-strong", prompt: "Each pays \${msg}.")
    each.out -> tell  tell.out -> out }`),
};

const refund = specOf(`effect refund in { amount: number } out string approve if msg.amount > 20 within 2d
  flow Refund { in { amount: number } -> pay  agent pay = refund()  pay.out -> out }`);

const lead = specOf(`/// Translates a text.
  flow Translate { in { text: string } -> translator
    agent translator = llm(model: "mock-fast", prompt: msg.text)  translator.out -> out }
  flow Lead { in string -> lead
    state notes: string[] = []
    state turns: int = 0
    agent lead = llm(model: "mock-strong", tools: [Translate])
    lead.out -> out set { notes: notes + [msg], turns: turns + 1 } }`);

const reply = { text: "Fine.", finish: "stop", usage: { input_tokens: 9, output_tokens: 2 } };

export const histories = {
  "from a checkpoint": () => fromCheckpoint(lookups, { input: 0, stopAfter: 2, mock: true }),
  "with an unpriced model": () =>
    eventsOf(
      specOf(
        `flow Pair { in string -> a  agent a = llm(model: "mock-fast")  agent b = llm(model: "mock-strong")  a.out -> b }`,
      ),
      { input: "Hello", models: { "mock-strong": "acme/large" }, effects: { llm: () => reply } },
    ),
  "that was retried": () =>
    journalOf(async (journal) => {
      const effects = { lookup: () => Promise.reject(new Error("not yet")) };
      const { error } = await run(lookups, { input: 0, journal, effects });
      await resume(journal, { retry: [error.id], effects: { lookup: () => 1 } });
    }),
  "that was migrated": () =>
    journalOf(async (journal) => {
      await run(shares.faulty, { input: 0, journal });
      await resume(journal, { spec: shares.mended, migrate: true });
    }),
  "that was cancelled": () =>
    journalOf(async (journal) => {
      await run(twoQuestions, { input: "x", journal });
      await cancel(journal);
    }),
  "that was approved": () =>
    journalOf(async (journal) => {
      const effects = { refund: () => "sent" };
      await run(refund, { input: { amount: 50 }, journal, effects });
      await resume(journal, { effects, answers: { "0/pay:0:1": { approved: true, reason: "it broke" } } });
    }),
  "with a sub-agent": () => eventsOf(lead, { input: "Say good morning in French." }),
  "that was trimmed": () =>
    eventsOf(
      specOf(`flow Chat { budget { tokens: 12000 }  in string -> talk
        agent talk = llm(model: "mock-fast", memory: true, max_tokens: 50, prompt: input)
        talk.out -> talk max 5 else out }`),
      { input: "Some words. ".repeat(100) },
    ),
};
