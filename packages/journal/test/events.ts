import { agentOf, type Json, type RunEvent } from "@ain/spec/model";
import { Dice } from "../../../test/support/dice.js";

export const T0 = 1_800_000_000_000;

export function start(runId = "r"): RunEvent {
  return { type: "start", format: 2, at: T0, run_id: runId, spec: { version: 1, main: "Demo", flows: [] } };
}

export function placed(type: string, id: string, fields: object, at = T0): RunEvent {
  return { type, at, id, agent: agentOf(id), ...fields } as RunEvent;
}

export function send(value: Json, n = 1): RunEvent {
  return placed("send", `0/a.${n}`, { port: "out", value }, T0 + n);
}

export function finish(status: string, fields = {}): RunEvent {
  const ledger = { input_tokens: 0, output_tokens: 0, usd: 0, effects: 0, steps: 1 };
  const result = { status, flow: "Demo", steps: 1, state_hash: "0", ledger, outputs: {}, ...fields };
  return { type: "finish", at: T0, ...result } as RunEvent;
}

/** Text that does not compress. */
export function noise(seed: number, length = 1024): string {
  const roll = new Dice(seed).below;
  return Buffer.from(Array.from({ length }, () => roll(256)))
    .toString("base64")
    .slice(0, length);
}

/** A short run with plain and packed lines, and characters of every width. */
export function sampleRun(): RunEvent[] {
  const text = `é漢😀 ${noise(1, 200)}`;
  return [
    start(),
    placed("effect", "0/a.1:0", { effect: "llm", request: { messages: [text] } }),
    placed("result", "0/a.1:0", { value: { text: `${text}!` }, usd: 0.5 }),
    send("नमस्ते", 2),
    send({ history: [text, "ok"] }, 3),
    finish("done"),
  ];
}

export async function all(batches: AsyncIterable<readonly RunEvent[]>): Promise<RunEvent[]> {
  const events: RunEvent[] = [];
  for await (const batch of batches) for (const event of batch) events.push(event);
  return events;
}
