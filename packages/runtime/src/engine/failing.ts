/** Where a failure goes: to the first scope that catches it, or nowhere, and then it holds the run. */

import { type Failure, failureOf } from "./failure.js";
import { end, suspend } from "./lifecycle.js";
import { type Activation, idOf, outwards, pathOf, placeOf } from "./state/activation.js";
import type { Answer, Run } from "./state/run.js";

interface Circumstances {
  /** A TypeScript kind threw. */
  readonly host?: true;
  readonly answer?: Answer;
}

export function fail(
  run: Run,
  activation: Activation,
  cause: Failure,
  { host, answer }: Circumstances = {},
): void {
  const { agent = pathOf(activation), ...error } = asRecorded(run, activation, cause);
  const failure = { ...error, agent };
  run.record?.({ type: "fail", at: run.now, ...placeOf(activation), error, ...(host && { host }) });
  const { parent } = activation;
  if (!parent || !isCaught(run, parent, failure)) {
    run.failed ??= new Map();
    run.failed.set(activation, { failure, answer });
    suspend(run, run, { sparingWrites: true });
    return;
  }
  end(run, activation);
  const { onFailure } = parent.node.behaviour;
  try {
    if (onFailure) onFailure(run, parent, failure);
    else fail(run, parent, failure);
  } catch (thrown) {
    fail(run, parent, failureOf(thrown));
  }
}

/** A fallback can read a failure's message, so in a replay the engine's words are those of the day. */
function asRecorded(run: Run, activation: Activation, cause: Failure): Failure {
  if (!run.recorded || cause.agent !== undefined || activation.node.behaviour.failsOnPurpose) return cause;
  const recorded = run.recorded.failures.get(idOf(activation))?.error;
  return recorded?.code === cause.code ? { ...cause, message: recorded.message } : cause;
}

function isCaught(run: Run, innermost: Activation, failure: Failure): boolean {
  try {
    return [...outwards(innermost)].some((scope) => scope.node.behaviour.catches?.(run, scope, failure));
  } catch (thrown) {
    // A scope's own argument is at fault, and it will say so when the failure reaches it.
    return failureOf(thrown) !== undefined;
  }
}
