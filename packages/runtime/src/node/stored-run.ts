/** Reading a run back from where it is stored. */
import { ainError, CodedError, type FlowSpec, type RunEvent, type StartEvent } from "@ain/spec/model";
import type { Divergence } from "../driver/divergence.js";
import { Replayer } from "../driver/replayer.js";
import { Reuse } from "../driver/reuse.js";
import type { RunSource } from "../options.js";
import { sha256 } from "./node-world.js";
import { type Plan, planOf } from "./plan.js";

export type Batches = AsyncIterable<readonly RunEvent[]>;

export async function eventsOf(source: RunSource): Promise<Batches> {
  if (typeof source !== "string") return source.store.read(source.runId);
  return (await import("@ain/journal")).readEvents(source);
}

export interface Rebuilt {
  readonly plan: Plan;
  readonly replayer: Replayer;
  readonly divergence: Divergence | undefined;
}

export interface RebuildOptions {
  /** The flow to run, given the journal's first event. */
  flow(start: StartEvent): FlowSpec | undefined;
  onEvent?: ((event: RunEvent) => void) | undefined;
  /** May find a divergence of its own before an event is applied. */
  before?(replayer: Replayer, event: RunEvent): Promise<Divergence | undefined> | undefined;
}

/** Replays events up to their end, or to the first divergence. */
export async function rebuild(batches: Batches, { flow, onEvent, before }: RebuildOptions): Promise<Rebuilt> {
  let rebuilt: { plan: Plan; replayer: Replayer } | undefined;
  for await (const batch of batches) {
    for (const event of batch) {
      if (rebuilt) {
        const early = before?.(rebuilt.replayer, event);
        const divergence = (early && (await early)) ?? applied(rebuilt.replayer, event);
        if (divergence) return { ...rebuilt, divergence };
      } else if (event.type === "start") {
        const spec = flow(event);
        const plan = await (spec ? planOf(spec) : planOf(event.spec, "store"));
        rebuilt = { plan, replayer: replayerOf(plan, event) };
      }
      onEvent?.(event);
    }
  }
  if (!rebuilt) throw ainError("journal_corrupt", "the journal holds no run");
  return { ...rebuilt, divergence: undefined };
}

/** A checksum catches accidents, but a trace has none, and anyone can compute one. */
function unfit(cause: unknown, event: number): CodedError {
  if (cause instanceof CodedError) return cause;
  return ainError("journal_corrupt", `event ${event} of the stored run does not fit its flow`, {
    cause,
    fix: "Restore the file from a copy.",
  });
}

export function replayerOf({ program }: Plan, start: StartEvent): Replayer {
  try {
    return new Replayer(program, start, sha256);
  } catch (cause) {
    throw unfit(cause, 1);
  }
}

function applied(replayer: Replayer, event: RunEvent): Divergence | undefined {
  try {
    return replayer.apply(event);
  } catch (cause) {
    throw unfit(cause, replayer.events);
  }
}

export async function loadReuse(source: RunSource): Promise<Reuse> {
  const reuse = new Reuse();
  for await (const batch of await eventsOf(source)) for (const event of batch) reuse.add(event);
  reuse.refuseDoubts();
  return reuse;
}
