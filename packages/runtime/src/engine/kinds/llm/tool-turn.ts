/** One turn's tool calls. They run side by side, and their results go back in the order of the calls. */
import type { ChatMessage, Json, ToolCall } from "@ain/spec/model";
import { checkRow, nextNumber } from "../../effects/effect.js";
import { agentError, failureOf } from "../../failure.js";
import { end, openCall } from "../../lifecycle.js";
import { type Activation, idOf } from "../../state/activation.js";
import type { Effect } from "../../state/effect.js";
import type { Node } from "../../state/node.js";
import type { Run } from "../../state/run.js";
import type { Tool } from "./tools.js";

export interface ToolResult {
  readonly content: string;
  readonly is_error?: true;
}

/** A call that was made has the number of its activation. One that was refused has its result from the start. */
export type ToolTurn = {
  readonly call: ToolCall;
  readonly number?: number;
  readonly result?: ToolResult;
}[];

/** A tool of an MCP server is listed by its own name, or else by the server's. */
function nodeOf({ node: { tools } }: Activation, { offer, effect }: Tool): Node {
  return (tools.find(({ name }) => name === offer.name) ?? tools.find(({ name }) => name === effect)) as Node;
}

function startCall(run: Run, self: Activation, node: Node, call: ToolCall): number {
  const child = openCall(run, self, node, call.input, nextNumber(self));
  child.progress = call.name;
  try {
    node.behaviour.start(run, child);
  } catch (error) {
    end(run, child);
    throw error;
  }
  self.calls++;
  return child.item;
}

export function startToolTurn(
  run: Run,
  self: Activation,
  tools: readonly Tool[],
  calls: readonly ToolCall[],
): ToolTurn {
  const { toolCallsPerTurn } = run.defaults;
  const nodes = calls.map((call) => {
    const tool = tools.find(({ offer }) => offer.name === call.name);
    return tool && nodeOf(self, tool);
  });
  // A row is a permission, and not for the model to hear about: the agent fails before any call is made.
  for (const node of nodes) if (node?.tool?.effect) checkRow(self, node.tool.effect.name);
  return calls.map((call, position) => {
    try {
      if (position >= toolCallsPerTurn)
        throw agentError("agent_failed", `only ${toolCallsPerTurn} tool calls are run in one turn`);
      const node = nodes[position];
      if (!node) throw agentError("agent_failed", `there is no tool \`${call.name}\``);
      return { call, number: startCall(run, self, node, call) };
    } catch (error) {
      return { call, result: { content: failureOf(error).message, is_error: true } };
    }
  });
}

/** Takes the answer of a call's activation. */
export function noteResult(turn: ToolTurn, { item }: Activation, result: Json): void {
  const position = turn.findIndex(({ number }) => number === item);
  turn[position] = { ...(turn[position] as ToolTurn[number]), result: result as unknown as ToolResult };
}

/** The messages that answer the calls, once every one of them has a result. */
export function toolResults(turn: ToolTurn): ChatMessage[] | undefined {
  if (turn.some(({ result }) => !result)) return undefined;
  return turn.map(({ call: { id, name }, result }) =>
    Object.freeze({ role: "tool", id, name, ...(result as ToolResult) }),
  );
}

/** Whether any tool has been called since this request to the model. */
export function hasCalledSince(self: Activation, request: Effect): boolean {
  return request.id !== `${idOf(self)}:${nextNumber(self) - 1}`;
}
