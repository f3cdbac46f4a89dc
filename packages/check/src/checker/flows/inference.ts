/** Carries shapes along the edges of a flow, and round each cycle until they settle. */

import { isOperation, type Problem } from "@ain/spec/model";
import { components, isCycle } from "../../graph/components.js";
import { dominance } from "../../graph/dominators.js";
import { showShape } from "../../shapes/convert.js";
import { fits } from "../../shapes/fits.js";
import { refine } from "../../shapes/refine.js";
import { isNever, type Shape, variants } from "../../shapes/shape.js";
import { union } from "../../shapes/union.js";
import { valueFits } from "../../shapes/values.js";
import { widened } from "../../shapes/widen.js";
import { blame } from "../expressions/blame.js";
import type { Scope } from "../expressions/scope.js";
import {
  type AgentNode,
  entryAgents,
  type FlowNode,
  type Port,
  partnerOf,
  successorsOf,
  type TypedProgram,
  targetsOf,
  type Wire,
  withMembers,
} from "../program.js";
import { listNames } from "../report.js";
import { inferAnswers } from "./answers.js";
import { checkDelivery } from "./deliveries.js";
import {
  afterCrossing,
  atEntry,
  common,
  isSame,
  leaving,
  type Narrowed,
  nothingNarrowed,
} from "./narrowing.js";
import { checkCrossing } from "./state.js";

/** Gives a test of whether every path to an agent passes a port. */
export function passesPort(flow: FlowNode): (port: Port, agent: AgentNode) => boolean {
  const passes = dominance<AgentNode | Port>(entryAgents(flow), (node) =>
    "owner" in node ? targetsOf(node) : [...node.ports.values(), ...partnerOf(node)],
  );
  return (port, agent) =>
    port === port.owner.transcript ? port.owner !== agent && passes(port.owner, agent) : passes(port, agent);
}

/** What leaves a port, once its edge's label has been checked. */
function carried({ shape, wire }: Port): Shape {
  return wire?.spec.label === undefined ? shape : refine(shape, ["tag"], wire.spec.label, true);
}

/** How often what is narrowed at a port on a cycle may change, before it is given up. */
const narrowingPatience = 40;

class Inference {
  /** Whether a route has narrowed more than `msg`. */
  hasNarrowed = false;
  private readonly narrowed = new Map<Port, Narrowed>();
  private readonly problems = new Map<AgentNode, Problem[]>();
  private readonly readers = new Map<Port, Set<AgentNode>>();
  private readonly starting = new Map<AgentNode, Shape[]>();
  private readonly locals: ReadonlyMap<string, Shape>;
  private passes?: (port: Port, agent: AgentNode) => boolean;

  constructor(
    private readonly flow: FlowNode,
    private readonly program: TypedProgram,
    private readonly narrows: boolean,
  ) {
    this.locals = new Map([["input", flow.input], ...flow.params, ...flow.state]);
    for (const { to, shape } of flow.entries)
      if (to && !this.starting.get(to)?.push(shape)) this.starting.set(to, [shape]);
  }

  run(): Problem[] {
    const { flow } = this;
    for (const group of components([...entryAgents(flow), ...flow.declared], successorsOf)) {
      if (isCycle(group, successorsOf)) this.settle(group);
      else {
        for (const { port, shape, narrowed } of group.flatMap((agent) => this.visit(agent))) {
          port.shape = shape;
          if (narrowed) this.narrowed.set(port, narrowed);
        }
      }
    }
    const onEdges = this.program.report.collect(() => {
      for (const wire of flow.wires)
        if (wire.spec.set || wire.spec.max !== undefined) checkCrossing(wire, this.scopeOn(wire));
    });
    return [...flow.declared.flatMap((agent) => this.problems.get(agent) ?? []), ...onEdges];
  }

  /** State has declared types, so nothing waits for what an edge's expressions turn out to be. */
  private scopeOn({ port: leaving }: Wire): Scope {
    const { flow, program } = this;
    const narrowed = this.narrowed.get(leaving)?.shapes ?? [];
    const locals = new Map([...this.locals, ...narrowed, ["msg", carried(leaving)]]);
    const read = (port: Port): boolean => {
      this.passes ??= passesPort(flow);
      return (
        port === leaving ||
        (port === leaving.owner.transcript && !leaving.failure) ||
        this.passes(port, leaving.owner)
      );
    };
    return { program, locals, ports: { agents: flow.agents, read } };
  }

  /** A port on a cycle that has not been reached yet takes nothing away. */
  private narrowedAt(agent: AgentNode): Narrowed | undefined {
    if (!this.narrows) return undefined;
    const ways = agent.incoming.flatMap((wire) => {
      const narrowed = this.narrowed.get(wire.port);
      return narrowed ? afterCrossing(narrowed, wire) : [];
    });
    if (this.starting.has(agent)) ways.push(atEntry);
    return ways.length > 0 || agent.incoming.length === 0 ? common(ways) : undefined;
  }

  private arriving(agent: AgentNode): Shape {
    const opening = agent.channel?.right === agent ? (agent.channel.start?.branches ?? []) : [];
    const wired = agent.incoming.map(({ port }) => carried(port));
    return union(
      wired.concat(
        this.starting.get(agent) ?? [],
        opening.map(({ shape }) => shape),
      ),
    );
  }

  /** Only the problems of an agent's last visit count: by then all that can reach it is known. */
  private visit(agent: AgentNode): { port: Port; shape: Shape; narrowed?: Narrowed }[] {
    const { flow, program } = this;
    const before = this.narrowedAt(agent);
    const locals = before?.shapes.size ? new Map([...this.locals, ...before.shapes]) : this.locals;
    const read = (port: Port): boolean => {
      this.readers.set(port, (this.readers.get(port) ?? new Set()).add(agent));
      this.passes ??= passesPort(flow);
      return this.passes(port, agent);
    };
    const scope: Scope = { program, locals, ports: { agents: flow.agents, read } };
    let answers = new Map<string, Shape>();
    const problems = program.report.collect(() => {
      answers = inferAnswers(agent, this.arriving(agent), scope);
    });
    if (problems.length > 0) this.problems.set(agent, problems);
    else this.problems.delete(agent);
    const at = before && leaving(agent, before, scope);
    return [...agent.ports.values()].map((port) => {
      const { narrowed, message } = at?.(port) ?? {};
      this.hasNarrowed ||= Boolean(narrowed?.shapes.size);
      return { port, shape: message ?? answers.get(port.name) ?? port.shape, narrowed };
    });
  }

  private settle(cycle: readonly AgentNode[]): void {
    this.flow.cyclic = true;
    const within = new Set(cycle);
    const changes = new Map<Port, number>();
    const growths = new Map<Port, number>();
    // A set is visited in order, and again for what is added to it on the way.
    const pending = new Set(cycle);
    for (const agent of pending) {
      pending.delete(agent);
      for (const { port, shape, narrowed } of this.visit(agent)) {
        const count = growths.get(port) ?? 0;
        const grown = isNever(port.shape) ? shape : widened(port.shape, shape, count);
        const [earlier, changed] = [this.narrowed.get(port), changes.get(port) ?? 0];
        const known = changed < narrowingPatience ? narrowed : nothingNarrowed;
        const hasGrown = grown.hash !== port.shape.hash;
        const hasChanged = known !== undefined && !(earlier && isSame(earlier, known));
        if (!hasGrown && !hasChanged) continue;
        port.shape = grown;
        if (known) this.narrowed.set(port, known);
        growths.set(port, count + Number(hasGrown));
        changes.set(port, changed + Number(hasChanged));
        for (const next of [...targetsOf(port), ...(this.readers.get(port) ?? [])])
          if (within.has(next)) pending.add(next);
      }
    }
  }
}

function checkLabel({ spec, path, port }: Wire, label: string, { report }: TypedProgram): void {
  if (isNever(port.shape) || !isNever(carried(port))) return;
  const tags = variants(port.shape)
    .flatMap((variant) => (variant.is === "record" && variant.fields.get("tag")) || [])
    .flatMap(({ shape }) => variants(shape))
    .flatMap((tag) => (tag.is === "literal" ? [String(tag.value)] : []));
  const fix =
    tags.length > 0 ? `It sends ${listNames(tags, "or")}.` : "Remove the label, or give the message a `tag`.";
  report.add(
    "W-LABEL",
    [...path, "label"],
    `no message from \`${spec.from}.${spec.port}\` has the tag \`${label}\``,
    {
      expected: `{ tag: ${JSON.stringify(label)} }`,
      found: showShape(port.shape),
      ...report.suggest(label, tags, fix),
    },
  );
}

function checkWire(wire: Wire, program: TypedProgram): void {
  const { spec, path, port, to } = wire;
  if (spec.label !== undefined) checkLabel(wire, spec.label, program);
  const sender = `what \`${spec.from}.${spec.port}\` sends`;
  if (to?.input) checkDelivery(carried(port), to, [...path, "to"], sender, program);
  if (wire.else && wire.else !== to)
    checkDelivery(carried(port), wire.else, [...path, "else"], sender, program);
}

function checkEntries({ spec, entries }: FlowNode, program: TypedProgram): void {
  for (const [index, { to, shape, path }] of entries.entries()) {
    if (!to?.input || fits(shape, to.input)) continue;
    const input = spec.inputs?.[spec.in ? index - 1 : index];
    if (!input) {
      checkDelivery(shape, to, [...path, "to"], "the flow's input", program);
      continue;
    }
    if (isOperation(input.value) && input.value.op === "value" && valueFits(input.value.value, to.input))
      continue;
    const culprit = blame(
      input.value,
      { found: shape, expected: to.input, subject: "input", path: [...path, "value"] },
      program,
    );
    const fix = `Give a value of type \`${showShape(culprit.expected)}\`.`;
    program.report.misfit("E-TYPE", culprit.path, `\`${to.spec.name}\` cannot take this input`, {
      ...culprit,
      fix,
    });
  }
}

/**
 * Narrowing only ever helps. A flow may test again what a route has settled, or give a default for a field that the
 * route has ruled out. So where it is sound with nothing but `msg` narrowed, it is taken that way.
 */
function inferPorts(flow: FlowNode, program: TypedProgram): Problem[] {
  const ports = flow.declared.flatMap(withMembers).flatMap((agent) => [...agent.ports.values()]);
  const initial = ports.map((port) => [port, port.shape] as const);
  const attempt = (inference: Inference): Problem[] => {
    for (const [port, shape] of initial) port.shape = shape;
    return inference.run();
  };
  const isSound = (problems: readonly Problem[]): boolean =>
    problems.every(({ severity }) => severity !== "error");
  const first = new Inference(flow, program, true);
  const problems = attempt(first);
  if (!first.hasNarrowed || isSound(problems)) return problems;
  const plain = attempt(new Inference(flow, program, false));
  return isSound(plain) ? plain : attempt(new Inference(flow, program, true));
}

export function inferFlow(flow: FlowNode, program: TypedProgram): void {
  for (const problem of inferPorts(flow, program)) program.report.problems.push(problem);
  checkEntries(flow, program);
  for (const wire of flow.wires) checkWire(wire, program);
  for (const [output, ports] of flow.exits) flow.outputs.set(output, union(ports.map(carried)));
}
