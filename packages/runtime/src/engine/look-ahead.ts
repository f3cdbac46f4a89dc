/** Where an answer would lead, worked out with no change to the run. A mock uses it to leave a loop. */
import { portOfOutput } from "@ain/check/resolve";
import { constantValue, type Expr, type FlowSpec, isOperation, type Json, operandsOf } from "@ain/spec/model";
import { failureOf } from "./failure.js";
import { route } from "./routing.js";
import { type Activation, outwards, type Token } from "./state/activation.js";
import type { Node, PreparedFlow } from "./state/node.js";
import type { Answer } from "./state/run.js";
import { openState, valuesOf } from "./variables.js";

/** An `else` or a failure's port is a way out only when there is no other. */
const LAST_RESORT = 1000;
/** A loop of `emit` and `route` alone is followed no further. */
const MOST_HOPS = 64;

function exitsOf({ wires, resolved, channel }: Node): [to: Node | undefined, length: number][] {
  const exits: [Node | undefined, number][] = channel ? [[channel.peer.node, 1]] : [];
  for (const [port, { to, otherwise }] of wires) {
    exits.push([to.node, resolved.ports.includes(port) ? 1 : LAST_RESORT]);
    if (otherwise) exits.push([otherwise.node, LAST_RESORT]);
  }
  return resolved.ports.some((port) => !wires.has(port)) ? [...exits, [undefined, 1]] : exits;
}

/** The length of the shortest way from an agent to each other, and to an output, which is `undefined`. */
function distancesFrom(start: Node): Map<Node | undefined, number> {
  const distances = new Map<Node | undefined, number>();
  const pending = new Set([start]);
  for (const node of pending) {
    pending.delete(node);
    const here = node === start ? 0 : (distances.get(node) ?? 0);
    for (const [to, length] of node.resolved.builtin === "fail" ? [] : exitsOf(node)) {
      if (here + length >= (distances.get(to) ?? Infinity)) continue;
      distances.set(to, here + length);
      if (to && to !== start) pending.add(to);
    }
  }
  return distances;
}

const knownDistances = new WeakMap<Node, Map<Node | undefined, number>>();

function distance(from: Node, to: Node | undefined): number {
  const distances = knownDistances.get(from) ?? distancesFrom(from);
  knownDistances.set(from, distances);
  return distances.get(to) ?? Infinity;
}

/** The innermost agent round an activation that a message can come back to. */
export function loopRound(activation: Activation): Node | undefined {
  for (const { node } of outwards(activation))
    if (!node.parent && distance(node, node) < Infinity) return node;
  return undefined;
}

function literalsIn(expr: Expr, spec: FlowSpec): Json[] {
  const value = constantValue(expr, spec);
  if (value !== undefined) return [value].flat();
  const operands = isOperation(expr) && "left" in expr ? [expr.left, expr.right] : operandsOf(expr);
  return operands.flatMap((operand) => literalsIn(operand, spec));
}

const knownLiterals = new WeakMap<PreparedFlow, (string | number)[]>();

/** The texts and numbers that a flow's routes compare with. */
export function literalsOfRoutes(flow: PreparedFlow, spec: FlowSpec): readonly (string | number)[] {
  let literals = knownLiterals.get(flow);
  if (!literals) {
    const routes = [...flow.agents.values()].filter(({ resolved }) => resolved.builtin === "route");
    const all = routes.flatMap((node) => literalsIn(Object.values(node.spec.args ?? {}), spec));
    literals = [...new Set(all)].filter((value) => typeof value === "string" || typeof value === "number");
    knownLiterals.set(flow, literals);
  }
  return literals;
}

function copyOf(token: Token, { variables }: PreparedFlow): Token {
  const copy = { ...token, carried: new Map(token.carried), crossings: new Map(token.crossings) };
  if (variables) openState(copy, variables, valuesOf(token));
  return copy;
}

/** What a scope would answer, as far as this one member's answer tells. */
function answerOfScope(scope: Activation, member: Node, { port, value }: Answer): Answer | undefined {
  const { behaviour, resolved } = scope.node;
  if (behaviour.transparent) return { port, value };
  const own = resolved.ports[0] ?? "out";
  if (resolved.builtin === "map") return { port: own, value: [value] };
  if (resolved.builtin === "race") return { port: own, value };
  if (resolved.builtin !== "par") return undefined;
  const answers = scope.progress as Json[];
  const fields = scope.node.members.map((each) => [
    each.name,
    each === member ? value : (answers[each.index] ?? null),
  ]);
  return { port: own, value: Object.fromEntries(fields) };
}

/** Follows one answer through scopes, `emit`s and `route`s, to the first agent that has work to do. */
class Walk {
  /** Whether another answer could have gone another way. */
  hasChoice = false;
  private hops = 0;

  constructor(private readonly loop: Node) {}

  from(self: Activation, answer: Answer | undefined): number {
    const { node, parent } = self;
    if (!answer || node.channel || this.hops++ > MOST_HOPS) return LAST_RESORT;
    this.hasChoice ||= node.resolved.ports.length > 1;
    if (node.parent && parent) return this.from(parent, answerOfScope(parent, node, answer));
    const token = copyOf(self.token, node.flow);
    const target = route({ ...self, token }, answer.port, answer.value);
    token.carried?.set(`${node.name}.${answer.port}`, answer.value);
    const next = target?.node;
    if (next?.behaviour.answerAtOnce) {
      const arrived = { ...self, node: next, token, msg: answer.value };
      return this.from(arrived, next.behaviour.answerAtOnce(arrived));
    }
    if (next) return this.wayOn(next, token);
    if (!parent || !target || node.flow === this.loop.flow) return 0;
    return this.from(parent, { port: portOfOutput(target.name), value: answer.value });
  }

  /** Each visit that has been made counts against a way, so that one which only seems short is given up. */
  private wayOn(next: Node, { visits }: Token): number {
    const toOutput = distance(next, undefined);
    const hasLeft = next.flow === this.loop.flow && distance(next, this.loop) === Infinity;
    return hasLeft && toOutput < Infinity ? 0 : toOutput + (visits[next.index] ?? 0);
  }
}

/** How far from leaving the loop an effect's result would leave the message. It is undefined where no choice turns on it. */
export function wayOut(self: Activation, loop: Node, result: Json): number | undefined {
  const walk = new Walk(loop);
  try {
    const length = walk.from(self, self.node.behaviour.answerFor?.(self, result));
    return walk.hasChoice ? length : undefined;
  } catch (error) {
    return failureOf(error) && walk.hasChoice ? Infinity : undefined;
  }
}
