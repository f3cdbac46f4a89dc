/** Which agents of a flow read which `agent.port` values, and whether a message can get to them without one. */
import { type EdgeSpec, type Expr, isOperation, operandsOf } from "@ain/spec/model";
import { type Node, type PreparedFlow, transcriptKey } from "../engine/state/node.js";

export interface PortRead {
  readonly reader: Node;
  readonly source: Node;
  readonly port: string;
  /** It stands before a `??`. */
  readonly hasDefault: boolean;
  /** It is in a `set`, which is read as the reader answers. */
  readonly isOnEdge?: boolean;
}

const known = new WeakMap<PreparedFlow, PortRead[]>();

export function portReads(flow: PreparedFlow): PortRead[] {
  const reads = known.get(flow) ?? [
    ...[...flow.agents.values()].flatMap((reader) =>
      expressionsOf(reader).flatMap((expr) => readsIn(expr, reader, false)),
    ),
    ...(flow.spec.edges ?? []).flatMap((edge) => readsOnEdge(edge, flow.agents.get(edge.from) as Node)),
  ];
  known.set(flow, reads);
  return reads;
}

/** The port that the edge leaves holds the message that crosses. */
function readsOnEdge({ set = {}, port }: EdgeSpec, reader: Node): PortRead[] {
  return Object.values(set)
    .flatMap((expr) => readsIn(expr, reader, false))
    .filter((read) => read.source !== reader || ![port, reader.resolved.transcript?.name].includes(read.port))
    .map((read) => ({ ...read, isOnEdge: true }));
}

function expressionsOf({ spec, members }: Node): Expr[] {
  return [...Object.values(spec.args ?? {}), ...members.flatMap(expressionsOf)];
}

function readsIn(expr: Expr, reader: Node, hasDefault: boolean): PortRead[] {
  if (!isOperation(expr)) return operandsOf(expr).flatMap((operand) => readsIn(operand, reader, false));
  if (expr.op === "??")
    return [...readsIn(expr.left, reader, true), ...readsIn(expr.right, reader, hasDefault)];
  if (expr.op === "field" && isOperation(expr.of) && expr.of.op === "name") {
    const source = reader.flow.agents.get(expr.of.name);
    return source?.carriedPorts?.has(expr.name) ? [{ reader, source, port: expr.name, hasDefault }] : [];
  }
  const isAccess = expr.op === "field" || expr.op === "index";
  return operandsOf(expr).flatMap((operand) =>
    readsIn(operand, reader, hasDefault && isAccess && operand === expr.of),
  );
}

/** Whether a message at `from` can get to `to` without leaving by the port `avoided`. */
export function reachesAvoiding(from: Node, to: Node, avoided: string, hasLeft: boolean): boolean {
  const successors = (node: Node): (Node | undefined)[] => [
    transcriptKey(node) === avoided ? undefined : node.channel?.peer.node,
    ...[...node.wires.values()].flatMap((wire) =>
      wire.from === avoided || transcriptKey(node) === avoided ? [] : [wire.to.node, wire.otherwise?.node],
    ),
  ];
  const reached = new Set(hasLeft ? successors(from) : [from]);
  for (const node of reached) for (const next of node ? successors(node) : []) reached.add(next);
  return reached.has(to);
}
