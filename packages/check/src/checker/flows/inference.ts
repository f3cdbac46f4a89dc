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
} from "../program.js";
import { listNames } from "../report.js";
import { inferAnswers } from "./answers.js";
import { checkDelivery } from "./deliveries.js";

/** Gives a test of whether every path to an agent passes a port. */
export function passesPort(flow: FlowNode): (port: Port, agent: AgentNode) => boolean {
  return dominance<AgentNode | Port>(entryAgents(flow), (node) =>
    "owner" in node ? targetsOf(node) : [...node.ports.values(), ...partnerOf(node)],
  );
}

/** What leaves a port, once its edge's label has been checked. */
function carried({ shape, wire }: Port): Shape {
  return wire?.spec.label === undefined ? shape : refine(shape, ["tag"], wire.spec.label, true);
}

class Inference {
  private readonly problems = new Map<AgentNode, Problem[]>();
  private readonly readers = new Map<Port, Set<AgentNode>>();
  private readonly starting = new Map<AgentNode, Shape[]>();
  private readonly locals: ReadonlyMap<string, Shape>;
  private passes?: (port: Port, agent: AgentNode) => boolean;

  constructor(
    private readonly flow: FlowNode,
    private readonly program: TypedProgram,
  ) {
    this.locals = new Map([["input", flow.input], ...flow.params]);
    for (const { to, shape } of flow.entries)
      if (to && !this.starting.get(to)?.push(shape)) this.starting.set(to, [shape]);
  }

  run(): void {
    const { flow, program } = this;
    for (const group of components([...entryAgents(flow), ...flow.declared], successorsOf)) {
      if (isCycle(group, successorsOf)) this.settle(group);
      else for (const agent of group) for (const [port, shape] of this.visit(agent)) port.shape = shape;
    }
    for (const agent of flow.declared)
      for (const problem of this.problems.get(agent) ?? []) program.report.problems.push(problem);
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
  private visit(agent: AgentNode): [Port, Shape][] {
    const { flow, program, locals } = this;
    const read = (port: Port): boolean => {
      this.readers.set(port, (this.readers.get(port) ?? new Set()).add(agent));
      this.passes ??= passesPort(flow);
      return this.passes(port, agent);
    };
    const scope: Scope = { program, locals, ports: { agents: flow.agents, read } };
    const answered: [Port, Shape][] = [];
    const problems = program.report.collect(() => {
      const answers = inferAnswers(agent, this.arriving(agent), scope);
      for (const port of agent.ports.values()) answered.push([port, answers.get(port.name) ?? port.shape]);
    });
    if (problems.length > 0) this.problems.set(agent, problems);
    else this.problems.delete(agent);
    return answered;
  }

  private settle(cycle: readonly AgentNode[]): void {
    this.flow.cyclic = true;
    const within = new Set(cycle);
    const growths = new Map<Port, number>();
    // A set is visited in order, and again for what is added to it on the way.
    const pending = new Set(cycle);
    for (const agent of pending) {
      pending.delete(agent);
      for (const [port, shape] of this.visit(agent)) {
        const count = growths.get(port) ?? 0;
        const grown = isNever(port.shape) ? shape : widened(port.shape, shape, count);
        if (grown.hash === port.shape.hash) continue;
        port.shape = grown;
        growths.set(port, count + 1);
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

export function inferFlow(flow: FlowNode, program: TypedProgram): void {
  new Inference(flow, program).run();
  checkEntries(flow, program);
  for (const wire of flow.wires) checkWire(wire, program);
  for (const [output, ports] of flow.exits) flow.outputs.set(output, union(ports.map(carried)));
}
