import { fieldOf, type RunEvent } from "@ain/spec/model";
import { type Divergence, divergenceError } from "./driver/divergence.js";
import type { Replayer } from "./driver/replayer.js";
import { rerun } from "./driver/rerun.js";
import { isOver, resultOf } from "./engine/result.js";
import { checkSource } from "./node/check-options.js";
import { nodeTimers, sha256 } from "./node/node-world.js";
import { eventsOf, rebuild } from "./node/stored-run.js";
import type { ReplayOptions, ReplayResult, RunSource } from "./options.js";

/** Runs a stored run again on its recorded results. It performs no effect, and changes no journal. */
export async function replay(source: RunSource, options: ReplayOptions = {}): Promise<ReplayResult> {
  checkSource(source);
  const trace: RunEvent[] = [];
  const { replayer, divergence } = await rebuild(await eventsOf(source), {
    flow: () => options.spec,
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

function rerunKind(
  { run, kinds }: Replayer,
  event: RunEvent,
  options: ReplayOptions,
): Promise<Divergence | undefined> | undefined {
  if ((event.type !== "send" && event.type !== "fail") || !event.host) return undefined;
  const activation = kinds.get(event.id);
  const kind = activation && fieldOf(options.kinds, activation.node.spec.kind);
  return activation && kind && rerun(run, activation, kind, event, nodeTimers);
}
