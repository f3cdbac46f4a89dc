/** Runs a TypeScript kind again during a replay, on its recorded results, and compares its answer. */
import { type FailEvent, type Json, jsonEqual, type SendEvent } from "@ain/spec/model";
import type { Activation } from "../engine/state/activation.js";
import type { Run } from "../engine/state/run.js";
import type { Divergence } from "./divergence.js";
import { KindRun } from "./kind-run.js";
import type { KindClock } from "./kind-runner.js";
import type { Kind } from "./user-code.js";

/** How long a kind may wait for an effect that, in the record, never gave it a result. */
const PATIENCE_MS = 2000;

function answerOf(port: string, value: Json, state: Json | undefined): Json {
  return { port, value, ...(state !== undefined && { state }) };
}

export function rerun(
  run: Run,
  activation: Activation,
  kind: Kind,
  event: SendEvent | FailEvent,
  world: KindClock,
): Promise<Divergence | undefined> {
  const recorded =
    event.type === "send" ? answerOf(event.port, event.value, event.state) : { failure: event.error.message };
  return new Promise((resolve) => {
    let cancelTimer: (() => void) | undefined;
    const conclude = (divergence: Divergence | undefined): void => {
      cancelTimer?.();
      execution.abandon();
      resolve(divergence);
    };
    const compare = (replayed: Json): void =>
      conclude(jsonEqual(recorded, replayed) ? undefined : { id: event.id, recorded, replayed });
    const execution = new KindRun(
      {
        run,
        world,
        performed: () => undefined,
        answered: (_, port, value, state) => compare(answerOf(port, value, state)),
        failed: (_, { message }) => compare({ failure: message }),
        diverged: conclude,
        workChanged: () => cancelTimer?.(),
        blocked() {
          cancelTimer = world.setTimer(PATIENCE_MS, () => compare(null));
        },
      },
      activation,
    );
    execution.start(kind);
  });
}
