/** Takes the steps that are ready: each delivers a message, an outcome or an expiry to one agent. */
import { limits } from "@ain/spec/model";
import { admitQueued } from "./admission.js";
import { reviewDeadlines } from "./deadlines.js";
import { exhaust, takeStep } from "./exhaustion.js";
import { fail } from "./failing.js";
import { agentError, failureOf } from "./failure.js";
import { endAllIn, takeTurn } from "./lifecycle.js";
import type { Activation } from "./state/activation.js";
import { peek, shift } from "./state/queue.js";
import { factFor, isHeld, type Run, type Task } from "./state/run.js";
import { openState } from "./variables.js";

export function canStep(run: Run): boolean {
  return peek(run.ready) !== undefined && !isHeld(run);
}

export function ownerOf(task: Task): Activation {
  return task.is === "activation" ? task : (task.owner as Activation);
}

export function advance(run: Run): void {
  const { slice } = run.defaults;
  let steps = 0;
  do {
    for (; steps < slice && canStep(run); steps++) step(run, peek(run.ready) as Task);
    // A refused admission can send a message out of `exhausted`.
    admitQueued(run);
  } while (steps < slice && canStep(run));
  if (run.timers) reviewDeadlines(run);
}

/** Its agent has ended, or its effect is being tried again. */
export function isStale(task: Task): boolean {
  return ownerOf(task).phase === "ended" || (task.is === "effect" && task.phase !== "settled");
}

function step(run: Run, task: Task): void {
  const activation = ownerOf(task);
  if (isStale(task) || (task === activation && !isReady(run, activation))) {
    shift(run.ready);
    return;
  }
  const shortfall = takeStep(run, activation.account);
  if (shortfall) {
    // The task stays at the head of the queue, where a resume will find it.
    exhaust(run, activation, shortfall);
    return;
  }
  shift(run.ready);
  try {
    deliver(run, task, activation);
  } catch (error) {
    fail(run, activation, failureOf(error));
  }
  if (run.open > limits.openMessages && !run.failed) failCrowded(run, activation);
}

/** It fails the outermost agent, since a `race` or `supervise` further in would only try again. */
function failCrowded(run: Run, activation: Activation): void {
  let outermost = activation;
  while (outermost.parent) outermost = outermost.parent;
  if (outermost.phase === "ended") return;
  endAllIn(run, outermost);
  fail(run, outermost, {
    code: "agent_failed",
    message: `more than ${limits.openMessages} messages are being worked on at once`,
    fix: "Lower the `concurrency` of its maps, or nest fewer of `map`, `par` and `race`.",
  });
}

function isReady(run: Run, activation: Activation): boolean {
  const { facts } = activation.node.behaviour;
  if (facts && !facts(run).every((name) => factFor(run, name, activation))) return false;
  return takeTurn(activation);
}

function deliver(run: Run, task: Task, activation: Activation): void {
  const { behaviour, checkMessage, channel, flow } = activation.node;
  if (task.is === "effect") {
    task.phase = "delivered";
    task.delivery = ++run.deliveries;
    behaviour.onOutcome?.(run, activation, task);
  } else if (task.is === "timer") {
    behaviour.onTimer?.(run, activation);
  } else {
    activation.phase = "started";
    if (flow.variables && !activation.token.state) openState(activation.token, flow.variables);
    const isFromPeer = channel !== undefined && !!activation.token.conversation?.messages.length;
    const problem = isFromPeer ? undefined : checkMessage?.(activation.msg, "msg");
    if (problem) throw agentError("invalid_message", `the message is of the wrong type: ${problem}`);
    behaviour.start(run, activation);
  }
}
