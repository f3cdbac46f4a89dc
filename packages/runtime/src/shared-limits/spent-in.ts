/** What the journals in a folder have spent, for a total that begins after they did. */
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import type { FlowSpec, RunEvent } from "@ain/spec/model";
import { eventsOf, rebuild, unlessUnwritten } from "../node/stored-run.js";
import { type Spent, TOTAL_BUDGET } from "./total-state.js";

/** A call with an intent and no result is booked at its reservation, as its row will book it. */
export async function spentIn(folder: string): Promise<Spent[]> {
  const sums = new Map<string, { nanos: number; tokens: number; calls: number }>();
  const add = (effect: string, nanos: number, tokens: number, calls: number): void => {
    const sum = sums.get(effect) ?? { nanos: 0, tokens: 0, calls: 0 };
    sums.set(effect, { nanos: sum.nanos + nanos, tokens: sum.tokens + tokens, calls: sum.calls + calls });
  };
  const specs = new Map<string, FlowSpec>();
  const shared = (_: number, spec: FlowSpec): FlowSpec => {
    const text = JSON.stringify(spec);
    if (!specs.has(text)) specs.set(text, spec);
    return specs.get(text) ?? spec;
  };
  const count = async ({ name }: { name: string }): Promise<void> => {
    if (!name.endsWith(".jsonl")) return;
    // The run counts a call that a total turned away, and no total should.
    const refused = new Set<string>();
    const onEvent = (event: RunEvent): void => {
      if (event.type === "effect") refused.delete(event.id);
      if (event.type === "error" && event.error.reason === TOTAL_BUDGET) refused.add(event.id);
    };
    const rebuilt = await rebuild(await eventsOf(join(folder, name)), {
      comparison: "places",
      flow: shared,
      onEvent,
    }).catch(unlessUnwritten);
    if (!rebuilt) return;
    const { account, effects } = rebuilt.replayer.run;
    add("", 0, account.tokens + account.heldTokens, 0);
    for (const [effect, { nanos, heldNanos, calls }] of account.byEffect ?? [])
      add(effect, nanos + heldNanos, 0, calls);
    for (const { id, name } of effects?.values() ?? []) if (refused.has(id)) add(name, 0, 0, -1);
  };
  const { default: pMap } = await import("p-map");
  await pMap(await opendir(folder), count, { concurrency: 16 });
  return [...sums].map(([effect, { nanos, tokens, calls }]) => ({
    effect,
    cost: { nanos, usage: { input_tokens: tokens, output_tokens: 0 } },
    calls,
  }));
}
