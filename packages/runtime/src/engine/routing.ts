/** Where an agent's one answer goes next. */

import { fieldOf, isRecord, type Json, preview, seal } from "@ain/spec/model";
import { converse, expectsReply } from "./channels.js";
import { fail } from "./failing.js";
import { agentError, type Failure, failureOf } from "./failure.js";
import { end, sendTo } from "./lifecycle.js";
import { type Activation, guardedBy, placeOf, type Reader } from "./state/activation.js";
import { isOptionalPort, type Target, transcriptKey, type Wire } from "./state/node.js";
import type { Answer, Run } from "./state/run.js";
import { assign, type Changes, valuesOf } from "./variables.js";

/** Where an answer goes, and what its edge changed on the way. */
interface Crossing extends Target {
  readonly changes?: Changes;
}

/** An answer of a built-in kind. */
export function answer(run: Run, activation: Activation, port: string, value: Json, state?: Json): void {
  const sealed = value === activation.msg ? value : seal(value, "the answer");
  let target: Crossing | undefined;
  try {
    target = route(activation, port, sealed);
  } catch (error) {
    return fail(run, activation, failureOf(error), { answer: { port, value: sealed, state } });
  }
  run.record?.({
    type: "send",
    at: run.now,
    ...placeOf(activation),
    port,
    ...towards(target),
    value: sealed,
  });
  forward(run, activation, port, sealed, target, state);
}

export function sendAnswer(run: Run, activation: Activation, { port, value, state }: Answer): void {
  answer(run, activation, port, value, state);
}

/** An answer of a TypeScript kind. It is recorded even if it is refused, since replay cannot compute it. */
export function hostAnswer(run: Run, activation: Activation, port: string, value: Json, state?: Json): void {
  let target: Crossing | undefined;
  let refusal: Failure | undefined;
  try {
    target = route(activation, port, value);
  } catch (error) {
    refusal = failureOf(error);
  }
  run.record?.({
    type: "send",
    at: run.now,
    ...placeOf(activation),
    port,
    ...towards(target),
    value,
    host: true,
    ...(state !== undefined && { state }),
  });
  if (refusal) fail(run, activation, refusal);
  else forward(run, activation, port, value, target, state);
}

/** An answer that only its scope hears of. */
export function answerScope(run: Run, activation: Activation, port: string, value: Json): void {
  forward(run, activation, port, value, undefined, undefined);
}

function towards(target: Crossing | undefined): ({ to: string } & Changes) | undefined {
  return target && (target.changes ? { to: target.name, ...target.changes } : { to: target.name });
}

/** Checks an answer and finds its target. A member's has none. */
export function route(activation: Activation, port: string, value: Json): Crossing | undefined {
  const { node } = activation;
  const isReply = node.channel && (port === "peer" || expectsReply(activation));
  if (node.channel && isReply && port !== "exhausted" && !isOptionalPort(node, port)) {
    return converse(activation, node.channel, port, value);
  }
  if (node.portTypes && port !== "exhausted") checkPort(activation, node.portTypes, port, value);
  if (node.parent) return undefined;
  const wire = node.wires.get(port) ?? unwired(activation, port);
  if (wire.label !== undefined && !(isRecord(value) && fieldOf(value, "tag") === wire.label)) {
    throw agentError(
      "protocol_violation",
      `ProtocolViolation: \`${wire.from} -> ${wire.to.name}\` carries only \`tag: "${wire.label}"\`, and got ${preview(value)}`,
    );
  }
  return wire.max || wire.set ? cross(activation, wire, value) : wire.to;
}

function checkPort(
  { node }: Activation,
  types: NonNullable<Activation["node"]["portTypes"]>,
  port: string,
  value: Json,
): void {
  const check = types.get(port);
  if (!check && node.behaviour.hosted) throw noSuchPort(port, [...types.keys()]);
  const problem = check?.(value, port);
  if (problem) throw agentError("invalid_message", `the answer is of the wrong type: ${problem}`);
}

function noSuchPort(port: string, ports: readonly string[]): Error {
  const known = ports.map((name) => `\`${name}\``).join(", ");
  return agentError(
    "invalid_message",
    `there is no port \`${port}\` to answer on`,
    `Answer on one of: ${known}.`,
  );
}

function unwired({ node }: Activation, port: string): Wire {
  if (node.flow.hasOutEdges) throw noSuchPort(port, [...node.wires.keys()]);
  const from = `${node.name}.${port}`;
  const wire: Wire = {
    from,
    to: { name: from, node: undefined },
    label: undefined,
    max: undefined,
    otherwise: undefined,
    set: undefined,
  };
  if (node.resolved.ports.includes(port)) node.wires.set(port, wire);
  return wire;
}

/** All that can fail comes before the first change, so a retry finds the counter and the variables as they were. */
function cross({ node, token }: Activation, wire: Wire, msg: Json): Crossing {
  const reader = { token, msg };
  const crossed = token.crossings?.get(wire.from) ?? 0;
  const isOpen = crossed < boundOf(wire, reader);
  const target = isOpen ? wire.to : wire.otherwise;
  if (!target) {
    throw agentError(
      "loop_limit",
      `LoopLimit: \`${wire.from} -> ${wire.to.name}\` was crossed its ${boundOf(wire, reader)} times`,
    );
  }
  const changes = wire.set && assign(wire.set, reader, node.flow);
  if (wire.max && isOpen) {
    token.crossings ??= new Map();
    token.crossings.set(wire.from, crossed + 1);
  }
  return changes ? { name: target.name, node: target.node, changes } : target;
}

/** How often one message may cross the edge. */
export function boundOf({ max, from, to }: Wire, reader: Reader): number {
  if (!max) return Infinity;
  const bound = max(reader);
  if (Number.isInteger(bound)) return Math.max(0, bound as number);
  throw agentError(
    "agent_failed",
    `the \`max\` of \`${from} -> ${to.name}\` must be a whole number, and is ${preview(bound)}`,
    "Mend the expression after `max`.",
  );
}

function forward(
  run: Run,
  activation: Activation,
  port: string,
  value: Json,
  target: Target | undefined,
  state: Json | undefined,
): void {
  const { node, token, parent } = activation;
  const guarded = state === undefined ? undefined : guardedBy(activation);
  if (guarded) guarded.state = state;
  end(run, activation);
  if (node.channel && port !== "peer") token.conversation = undefined;
  if (node.carriedPorts?.has(port)) {
    token.carried ??= new Map();
    token.carried.set(`${node.name}.${port}`, value);
  }
  // The message can leave by a failure or a fallback before the model has ever answered.
  const transcript = node.carriedPorts && transcriptKey(node);
  if (transcript && !token.carried?.has(transcript))
    token.carried = new Map(token.carried).set(transcript, []);
  if (target?.node) {
    sendTo(run, target.node, token, parent, value);
  } else if (parent) {
    try {
      parent.node.behaviour.onAnswer?.(run, parent, activation, target ? target.name : port, value);
    } catch (error) {
      fail(run, parent, failureOf(error));
    }
  } else if (target) {
    const output = { name: target.name, index: token.index, value };
    run.outputs.push(token.state ? { ...output, state: valuesOf(token) } : output);
  }
}
