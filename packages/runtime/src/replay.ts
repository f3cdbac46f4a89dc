import { type FlowSpec, fieldOf, type RunEvent } from "@ain/spec/model";
import { type Divergence, divergenceError } from "./driver/divergence.js";
import type { Replayer } from "./driver/replayer.js";
import { rerun } from "./driver/rerun.js";
import { isOver, resultOf } from "./engine/result.js";
import { checkSource } from "./node/check-options.js";
import { sha256 } from "./node/node-world.js";
import { type Batches, eventsOf, rebuild } from "./node/stored-run.js";
import type { ReplayOptions, ReplayResult, RunSource } from "./options.js";
import { nodeTimers } from "./timers/node-timers.js";

/** Runs a stored run again on its recorded results. It performs no effect, and changes no journal. */
export async function replay(source: RunSource, options: ReplayOptions = {}): Promise<ReplayResult> {
  checkSource(source);
  const trace: RunEvent[] = [];
  const last = options.spec && (await migrationsIn(await eventsOf(source)));
  const { replayer, divergence } = await rebuild(await eventsOf(source), {
    comparison: options.spec ? "budgets" : "requests",
    flow: (number) => (number === last ? (options.spec as FlowSpec) : undefined),
    onEvent(event) {
      if (options.trace !== undefined) trace.push(event);
      options.onEvent?.(event);
    },
    before: options.kinds && ((each, event) => rerunKind(each, event, options)),
  });
  if (options.trace !== undefined) await (await import("@ain/journal")).writeTrace(options.trace, trace);

  const { run, start, finish } = replayer;
  const result: ReplayResult = {
    ...resultOf(run, sha256),
    ...(!finish && !isOver(run) && { status: "stopped" }),
    run_id: start.run_id,
    ...(typeof source === "string" && { journal: source }),
  };
  return divergence
    ? { ...result, status: "failed", error: divergenceError(divergence).toJSON(), divergence }
    : result;
}

/** An edited flow stands in for the last one that the run followed. */
async function migrationsIn(batches: Batches): Promise<number> {
  let count = 0;
  for await (const batch of batches)
    count += batch.filter((event) => event.type === "resume" && event.migrate).length;
  return count;
}

function rerunKind(
  replayer: Replayer,
  event: RunEvent,
  options: ReplayOptions,
): Promise<Divergence | undefined> | undefined {
  if ((event.type !== "send" && event.type !== "fail") || !event.host) return undefined;
  const divergence = replayer.flush();
  if (divergence) return Promise.resolve(divergence);
  const activation = replayer.kinds.get(event.id);
  const kind = activation && fieldOf(options.kinds, activation.node.spec.kind);
  return activation && kind && rerun(replayer.run, activation, kind, event, nodeTimers);
}
