/** The journals in a batch's folder: what each row has done, and what they have spent together. */
import { existsSync } from "node:fs";
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { CodedError, type FlowSpec, type RunEvent, type RunResult, type StartEvent } from "@ain/spec/model";
import { eventsOf, rebuild } from "../node/stored-run.js";
import { TOTAL_BUDGET, type TotalRecord } from "../shared-limits/total-state.js";

export interface StoredRow {
  readonly path: string;
  readonly start: StartEvent;
  /** The flow that it began with, and those that it was migrated to. */
  readonly flows: FlowSpec[];
  /** Unset if its last process never let go of it. */
  result?: RunResult | undefined;
}

export function journalOf(folder: string, id: string): string {
  return join(folder, `${encodeURIComponent(id)}.jsonl`);
}

/** A journal that was cut before it held a run counts as none. */
function unlessUnwritten(error: unknown): undefined {
  if (!(error instanceof CodedError && error.details.reason === "no_run")) throw error;
}

export async function readStoredRow(path: string): Promise<StoredRow | undefined> {
  if (!existsSync(path)) return undefined;
  let row: StoredRow | undefined;
  const add = (event: RunEvent): void => {
    if (event.type === "start") row ??= { path, start: event, flows: [event.spec] };
    if (!row) return;
    if (event.type === "resume" && event.migrate) row.flows.push(event.migrate.spec);
    row.result = undefined;
    if (event.type !== "finish") return;
    const { type: _type, at: _at, ...result } = event;
    row.result = { ...result, run_id: row.start.run_id, journal: path };
  };
  try {
    for await (const events of await eventsOf(path)) events.forEach(add);
  } catch (error) {
    unlessUnwritten(error);
  }
  return row;
}

/** A call with an intent and no result is booked at its reservation, as its row will book it. */
export async function spentIn(folder: string): Promise<TotalRecord[]> {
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
    type: "spent",
    effect,
    cost: { nanos, usage: { input_tokens: tokens, output_tokens: 0 } },
    calls,
  }));
}
