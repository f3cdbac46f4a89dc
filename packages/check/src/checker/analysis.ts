/** What the checker found out, for editors and tools. It is there even when a flow has errors. */

import type { AgentSpec, Field, Operation, Type } from "@ain/spec/model";
import type { Offered } from "../kinds/kind.js";
import { fieldOfShape, shapeOfType, typeOfShape } from "../shapes/convert.js";
import { fits } from "../shapes/fits.js";
import { type Shape, variants } from "../shapes/shape.js";
import { mergeRecords } from "../shapes/union.js";
import { passesPort } from "./flows/inference.js";
import {
  type AgentNode,
  type FlowNode,
  outermost,
  type Port,
  readablePorts,
  type TypedProgram,
} from "./program.js";
import type { Path } from "./report.js";

export interface PortFacts {
  readonly name: string;
  readonly type: Type;
  /** `timeout`, `error`, `exhausted` or an optional port, which need no edge. */
  readonly failure: boolean;
}

export interface AgentFacts {
  /** What its kind's name resolves to. */
  readonly callee: "builtin" | "kind" | "effect" | "flow" | "broken";
  readonly message: Type;
  readonly ports: readonly PortFacts[];
  /** With an edge or without. */
  readonly optionalPorts: readonly Offered[];
  readonly transcript?: Offered;
  /** It may also answer on any port that is given an edge. */
  readonly open: boolean;
  /** The effects that it, its tools and all inside it are known to perform. */
  readonly effects: readonly string[];
}

export interface NameInScope {
  /** As it is written: `msg`, `lang` or `writer.out`. */
  readonly name: string;
  readonly origin: "message" | "input" | "parameter" | "state" | "const" | "port";
  readonly type: Type;
  /** A port that some path does not pass, which can be read only with `??`. */
  readonly needsDefault?: boolean;
}

export interface FlowFacts {
  /** Absent if it has neither `in` nor an `input`. */
  readonly input?: Type;
  /** Under the names that a run's `outputs` has. */
  readonly outputs: readonly { readonly name: string; readonly type: Type }[];
}

/** Agents and expressions are looked up by identity: pass the objects of the spec that was checked. */
export interface Analysis {
  /** Of an agent or a member. */
  agent(spec: AgentSpec): AgentFacts | undefined;
  /** The names that the agent's arguments can read. */
  namesInScope(spec: AgentSpec): readonly NameInScope[];
  /** After narrowing. The name of a `for` variable has its type too. */
  typeOf(expr: Operation): Type | undefined;
  flow(name: string): FlowFacts | undefined;
  /** With names and unions opened. A field that only some alternatives have is optional. */
  fieldsOf(type: Type): readonly Field[];
  /** The path of each argument that is a duration. Only the source shows whether it has a unit. */
  readonly durations: readonly Path[];
  shapeOf(type: Type): Shape;
  /** Whether every value of a shape, which may be another program's, is of this program's type. */
  accepts(type: Type, found: Shape): boolean;
}

function agentFacts({ callee, message, ports, open, needs, resolved }: AgentNode): AgentFacts {
  return {
    callee: callee.is,
    message: typeOfShape(message),
    ports: [...ports.values()].map(({ name, shape, failure }) => ({
      name,
      type: typeOfShape(shape),
      failure,
    })),
    optionalPorts: resolved.optionalPorts,
    transcript: resolved.transcript,
    open,
    effects: needs,
  };
}

function namesInScope(
  agent: AgentNode,
  { consts }: TypedProgram,
  passes: ReturnType<typeof passesPort>,
): NameInScope[] {
  const { flow } = agent;
  const named = (origin: NameInScope["origin"], shapes: Iterable<readonly [string, Shape]>): NameInScope[] =>
    [...shapes].map(([name, shape]) => ({ name, origin, type: typeOfShape(shape) }));
  const portName = (port: Port): NameInScope => ({
    name: `${port.owner.spec.name}.${port.name}`,
    origin: "port",
    type: typeOfShape(port.shape),
    needsDefault: !passes(port, outermost(agent)),
  });
  return [
    ...named("message", [["msg", agent.message]]),
    ...named("input", [["input", flow.input]]),
    ...named("parameter", flow.params),
    ...named("state", flow.state),
    ...named(
      "const",
      [...consts].filter(([name]) => !flow.params.has(name)),
    ),
    ...[...flow.agents.values()].flatMap(readablePorts).map(portName),
  ];
}

export function analysisOf(program: TypedProgram): Analysis {
  const passages = new Map<FlowNode, ReturnType<typeof passesPort>>();
  const shapeOf = (type: Type): Shape => shapeOfType(type, (name) => program.types.get(name));
  return {
    durations: [...program.durations.values()],
    agent(spec) {
      const agent = program.agents.get(spec);
      return agent && agentFacts(agent);
    },
    namesInScope(spec) {
      const agent = program.agents.get(spec);
      if (!agent) return [];
      const passes = passages.get(agent.flow) ?? passesPort(agent.flow);
      passages.set(agent.flow, passes);
      return namesInScope(agent, program, passes);
    },
    typeOf(expr) {
      const shape = program.expressions.get(expr);
      return shape && typeOfShape(shape);
    },
    flow(name) {
      const flow = program.flows.get(name);
      if (!flow) return undefined;
      const outputs = [...flow.outputs].map(([output, shape]) => ({
        name: output,
        type: typeOfShape(shape),
      }));
      return { ...(flow.entries.length > 0 && { input: typeOfShape(flow.input) }), outputs };
    },
    shapeOf,
    accepts: (type, found) => fits(found, shapeOf(type)),
    fieldsOf(type) {
      const all = variants(shapeOf(type));
      const records = all.filter((variant) => variant.is === "record");
      const partial = records.length < all.length;
      return [...mergeRecords(records).fields].map(([name, field]) =>
        fieldOfShape(name, { ...field, optional: field.optional || partial }),
      );
    },
  };
}
