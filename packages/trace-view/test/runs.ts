import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Compiled, compile, compileFile } from "@ain/lang";
import { type RunOptions, resume, run } from "@ain/runtime";
import type { FlowSpec, RunEvent } from "@ain/spec/model";

export const examples = join(import.meta.dirname, "../../../examples");

function checked({ spec, diagnostics }: Compiled): FlowSpec {
  if (!spec) throw new Error(JSON.stringify(diagnostics));
  return spec;
}

export const specOf = (source: string): FlowSpec => checked(compile(source));

export const specOfExample = (file: string): FlowSpec => checked(compileFile(join(examples, file)));

/** An `onEvent` that keeps what a journal would. */
const keeperOf =
  (events: RunEvent[]): RunOptions["onEvent"] =>
  (event) => {
    if (!["text", "partial", "withdraw"].includes(event.type)) events.push(event);
  };

export async function eventsOf(spec: FlowSpec, options: RunOptions = {}): Promise<RunEvent[]> {
  const events: RunEvent[] = [];
  await run(spec, { journal: false, ...options, onEvent: keeperOf(events) });
  return events;
}

/** Two lookups side by side, of which the one for item 1 fails for good. */
export function failedRun(): Promise<RunEvent[]> {
  const spec = specOf(`
    effect lookup in { id: int } idempotent cost 0.01
    flow Orders {
      budget { usd: 0.50, lookup: { calls: 10 } }
      in int[] -> all
      agent all = map() { supervise(on: ["timeout"]) { lookup(id: msg) } }
      all.out -> out
    }`);
  const lookup = ({ id }, { signal }) =>
    id === 1
      ? Promise.reject(new Error("no order 1"))
      : new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  return eventsOf(spec, { input: [0, 1], effects: { lookup } });
}

export const chainOf = (length: number): FlowSpec => {
  const names = Array.from({ length }, (_, i) => `a${i}`);
  const steps = names.map(
    (name, i) => `agent ${name} = emit(value: msg + 1)\n${name}.out -> ${names[i + 1] ?? "out"}`,
  );
  return specOf(`flow Chain {\nin int -> a0\n${steps.join("\n")}\n}`);
};

/** One model that remembers each of its turns. */
export const conversationOf = (turns: number): Promise<RunEvent[]> =>
  eventsOf(
    specOf(`flow Chat {
      in string -> talk
      agent talk = llm(model: "mock-fast", memory: true, prompt: "Go on from: \${msg}")
      talk.out -> talk max ${turns - 1} else out
    }`),
    { input: "the very first words", mock: true },
  );

const TWO_DAYS_MS = 2 * 86_400_000;

/** A retried effect, a question that a person answers two days later, and a model call. */
export async function resumedRun(): Promise<RunEvent[]> {
  const spec = specOf(`
    effect lookup idempotent
    flow Approve {
      in string -> fetch
      agent fetch = lookup()
      agent ask = human(prompt: "Send it?") out bool
      agent write = llm(model: "mock-fast", prompt: "Confirm \${input}")
      fetch.out -> ask  ask.out -> write  write.out -> out
    }`);
  const lookup = (_, { attempt }) => {
    if (attempt === 1) throw Object.assign(new Error("busy"), { code: "ECONNREFUSED" });
    return "found";
  };
  const folder = mkdtempSync(join(tmpdir(), "trace-view-"));
  const journal = join(folder, "run.jsonl");
  const before = await eventsOf(spec, { input: "order 7", journal, effects: { lookup } });
  const after: RunEvent[] = [];
  await resume(journal, { effects: { lookup }, answers: { "0/ask:0": true }, onEvent: keeperOf(after) });
  rmSync(folder, { recursive: true });
  return [...before, ...after.map((event) => ({ ...event, at: event.at + TWO_DAYS_MS }))];
}
