/** The journals in a batch's folder: what each row has done, and what they have spent together. */
import { existsSync } from "node:fs";
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { CodedError, type FlowSpec, type RunEvent, type RunResult, type StartEvent } from "@ain/spec/model";
import { eventsOf, rebuild } from "../node/stored-run.js";
import { add } from "./shared-limits.js";
import { type Line, TOTAL_BUDGET } from "./total-budget.js";

export class StoredRow {
  start: StartEvent | undefined;
  /** Its result, if it ran to its end. */
  done: RunResult | undefined;
  /** For each effect, the attempts that the batch's gate did not turn away. */
  readonly #attempts = new Map<string, { effect: string; sent: number }>();

  constructor(private readonly path: string) {}

  readonly add = (event: RunEvent): void => {
    if (event.type === "start") this.start = event;
    else if (event.type === "effect") this.#count(event.id, 1, event.effect);
    else if (event.type === "error" && event.error.reason === TOTAL_BUDGET && !event.error.usage)
      this.#count(event.id, -1);
    else if (event.type === "finish" && event.status === "done") {
      const { type: _type, at: _at, ...result } = event;
      this.done = { ...result, run_id: this.start?.run_id, journal: this.path };
    }
  };

  /** The ids of the effects that count as calls. */
  calls(of?: string): string[] {
    return [...this.#attempts].flatMap(([id, { effect, sent }]) =>
      sent > 0 && effect === (of ?? effect) ? id : [],
    );
  }

  #count(id: string, change: number, effect = ""): void {
    const known = this.#attempts.get(id) ?? { effect, sent: 0 };
    known.sent += change;
    this.#attempts.set(id, known);
  }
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
  const row = new StoredRow(path);
  try {
    for await (const events of await eventsOf(path)) events.forEach(row.add);
  } catch (error) {
    unlessUnwritten(error);
  }
  return row.start && row;
}

/** A call with an intent and no result is booked at its reservation, as its row will book it. */
export async function spentIn(folder: string, lines: readonly Line[]): Promise<number[]> {
  const spent = lines.map(() => 0);
  if (!existsSync(folder)) return spent;
  const specs = new Map<string, FlowSpec>();
  const shared = (_: number, spec: FlowSpec): FlowSpec => {
    const text = JSON.stringify(spec);
    if (!specs.has(text)) specs.set(text, spec);
    return specs.get(text) ?? spec;
  };
  const { default: pMap } = await import("p-map");
  const count = async ({ name }: { name: string }): Promise<void> => {
    if (!name.endsWith(".jsonl")) return;
    const row = new StoredRow(join(folder, name));
    const events = await eventsOf(join(folder, name));
    const rebuilt = await rebuild(events, { comparison: "places", flow: shared, onEvent: row.add }).catch(
      unlessUnwritten,
    );
    if (!rebuilt) return;
    const { account } = rebuilt.replayer.run;
    const amounts = lines.map(({ unit, effect }) => {
      if (unit === "calls") return row.calls(effect).length;
      if (unit === "tokens") return account.tokens + account.heldTokens;
      const tally = effect === undefined ? account : account.byEffect?.get(effect);
      return tally ? tally.nanos + tally.heldNanos : 0;
    });
    add(spent, amounts, 1);
  };
  await pMap(await opendir(folder), count, { concurrency: 16 });
  return spent;
}
