/** What the `route`s on a message's way have shown of `input`, of parameters, of state and of `a.port`. */
import type { Shape } from "../../shapes/shape.js";
import { union } from "../../shapes/union.js";
import { narrow } from "../expressions/narrow.js";
import { type Scope, withLocal } from "../expressions/scope.js";
import { type AgentNode, builtinOf, type Port, type Wire } from "../program.js";

export interface Narrowed {
  /** By name, as in a scope's `locals`. The latest comes last. */
  readonly shapes: ReadonlyMap<string, Shape>;
  /** The name that is the message itself: `input`, or the port that it came from. */
  readonly message?: string;
}

/** Older ones are forgotten, so that a long chain of routes takes linear time. */
const keptShapes = 32;

export const atEntry: Narrowed = { shapes: new Map(), message: "input" };
export const nothingNarrowed: Narrowed = { shapes: new Map() };

/** What still holds once an edge's `set` has changed some of the state. */
export function afterCrossing(narrowed: Narrowed, { spec: { set } }: Wire): Narrowed {
  if (!set) return narrowed;
  return { ...narrowed, shapes: new Map([...narrowed.shapes].filter(([name]) => !Object.hasOwn(set, name))) };
}

/** What holds whichever way a message came. */
export function common(ways: readonly Narrowed[]): Narrowed {
  const [first = nothingNarrowed] = ways;
  if (ways.length < 2) return first;
  const shapes = new Map<string, Shape>();
  for (const name of first.shapes.keys()) {
    const all = ways.flatMap((way) => way.shapes.get(name) ?? []);
    if (all.length === ways.length) shapes.set(name, union(all));
  }
  return {
    shapes,
    message: ways.every(({ message }) => message === first.message) ? first.message : undefined,
  };
}

export function isSame(one: Narrowed, other: Narrowed): boolean {
  if (one.message !== other.message || one.shapes.size !== other.shapes.size) return false;
  return [...one.shapes].every(([name, shape]) => shape.hash === other.shapes.get(name)?.hash);
}

/** The scope at each port of a route whose conditions have been inferred. */
function scopesOfRoute({ spec }: AgentNode, scope: Scope): Map<string, Scope> {
  const scopes = new Map<string, Scope>();
  let rest = scope;
  for (const [port, test] of Object.entries(spec.args ?? {})) {
    const [yes, no] = narrow(test, rest);
    scopes.set(port, yes);
    rest = no;
  }
  return scopes.set("else", rest);
}

/** What is known at each port of an agent, and the shape of the message there if a condition has told more of it. */
export function leaving(
  agent: AgentNode,
  before: Narrowed,
  outer: Scope,
): (port: Port) => { narrowed: Narrowed; message?: Shape } {
  const { params, state } = agent.flow;
  const isRoute = builtinOf(agent)?.conditions;
  const scopes = isRoute ? scopesOfRoute(agent, withLocal(outer, "msg", agent.message)) : undefined;
  // A declared type hides some of what the message is.
  const alias = isRoute && !agent.input && !agent.spec.ports ? before.message : undefined;
  return (port) => {
    const own = `${agent.spec.name}.${port.name}`;
    const locals = scopes?.get(port.name)?.locals;
    if (!locals && !before.shapes.has(own)) return { narrowed: { shapes: before.shapes, message: own } };
    const shapes = new Map(before.shapes);
    const learn = (name: string, shape: Shape): void => {
      shapes.delete(name);
      shapes.set(name, shape);
    };
    const isNew = (name: string): boolean =>
      locals?.get(name)?.hash !== (name === "msg" ? agent.message : outer.locals.get(name))?.hash;
    for (const [name, shape] of locals ?? []) {
      const staysTheSame = name === "input" || name.includes(".") || params.has(name) || state.has(name);
      if (staysTheSame && isNew(name)) learn(name, shape);
    }
    const message = locals?.get("msg");
    if (alias && message && isNew("msg") && !isNew(alias)) learn(alias, message);
    shapes.delete(own);
    return {
      narrowed: { shapes: new Map([...shapes].slice(-keptShapes)), message: alias ?? own },
      message: alias && isNew(alias) && !isNew("msg") ? locals?.get(alias) : undefined,
    };
  };
}
