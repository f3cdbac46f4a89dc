/** One turn's tool calls. They run side by side, and their results go back in the order of the calls. */
import { asText, type ChatMessage, type ToolCall } from "@ain/spec/model";
import { type Effect, perform } from "../../effects/effect.js";
import type { Activation } from "../../state/activation.js";
import { agentError, failureOf } from "../../state/failure.js";
import type { Run } from "../../state/run.js";
import { inputOf, type Tool } from "./tools.js";

/** For each call, the index of its effect, or why it was not made. */
export type ToolTurn = readonly {
  readonly call: ToolCall;
  readonly effect?: number;
  readonly refusal?: string;
}[];

export function startToolTurn(
  run: Run,
  self: Activation,
  tools: readonly Tool[],
  calls: readonly ToolCall[],
): ToolTurn {
  const { defaults } = run;
  return calls.map((call, position) => {
    try {
      if (position >= defaults.toolCallsPerTurn) {
        throw agentError("agent_failed", `only ${defaults.toolCallsPerTurn} tool calls are run in one turn`);
      }
      const tool = tools.find(({ offer }) => offer.name === call.name);
      if (!tool) throw agentError("agent_failed", `there is no tool \`${call.name}\``);
      const operation = run.program.operation(tool.effect);
      const request = operation.request(inputOf(tool, call.input, defaults.lenient), tool.mcpTool);
      return { call, effect: perform(run, self, operation, request).index };
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code === "undeclared_effect") throw error;
      return { call, refusal: failure.message };
    }
  });
}

/** The messages that answer the calls, once every one of them has an outcome. */
export function toolResults(self: Activation, turn: ToolTurn): ChatMessage[] | undefined {
  const effectOf = (index: number | undefined): Effect | undefined =>
    index === undefined ? undefined : self.effects?.[index];
  if (turn.some(({ effect }) => effect !== undefined && effectOf(effect)?.phase !== "delivered"))
    return undefined;
  return turn.map(({ call: { id, name }, effect, refusal = "" }) => {
    const outcome = effectOf(effect)?.outcome ?? { error: { message: refusal } };
    const body =
      "error" in outcome
        ? { content: outcome.error.message, is_error: true }
        : { content: asText(outcome.value) };
    return Object.freeze({ role: "tool", id, name, ...body });
  });
}
